import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { blankMaze, type Maze, OUTSIDE, type Piece, PIECES } from "../maze.ts";
import { END_OF_PIECES } from "../rules/file.ts";
import { isInPassage, pieceFits, rulesRefusal, slotBetween, slotOnCell } from "../rules/pieces.ts";
import { isLegalMove } from "../topology.ts";
import type { Scanner } from "./scanner.ts";

/** An arrow's cells say which way it points. */
const WORDS: Piece[] = PIECES.filter((piece) => piece !== "back-arrow");

/** A whole rectangle is a plain maze, as it was before it had rules, in which a walled-in cell is a bush. */
function plainIfWhole(maze: Maze): Maze {
  if (maze.walls.includes(OUTSIDE)) return maze;
  const { grid: _, ...plain } = maze;
  return { ...plain, walls: blankMaze(maze).walls.map((edge, cell) => edge | maze.walls[cell]) };
}

/** `maze` with the pieces that are listed after its cells. */
export function readPieces(scanner: Scanner, maze: Maze): Result<Maze> {
  const unsuited = rulesRefusal(maze);
  if (unsuited) return fail(unsuited);
  const pieces = new Map<number, Piece>();
  let more = scanner.next();
  while (more && scanner.word.toLowerCase() !== END_OF_PIECES) {
    const { line, excerpt: found } = scanner;
    const piece = WORDS.find((known) => known === scanner.word.toLowerCase());
    if (!piece) return fail(message("mazeFile.rules.unknownPiece", { line, found, choices: WORDS.join(", ") }));
    const cells: number[] = [];
    while ((more = scanner.next()) && scanner.number(10) !== null && cells.length <= maze.walls.length * 4) {
      cells.push(scanner.number(10)!);
    }
    if (!more) break;
    const inPassage = isInPassage(piece);
    const misplaced = message(inPassage ? "mazeFile.rules.notInPassage" : "mazeFile.rules.notOnCell", { line, found });
    if (cells.length === 0) return fail(misplaced);
    for (let at = 0; at < cells.length; at += inPassage ? 2 : 1) {
      const [cell, other] = [cells[at], cells[at + 1]];
      const slot = inPassage ? slotBetween(maze, cell, other) : slotOnCell(piece, cell);
      if (inPassage ? !isLegalMove(maze, cell, other) : !pieceFits(maze, slot, piece)) return fail(misplaced);
      if (pieces.has(slot)) return fail(message("mazeFile.rules.placeTaken", { line, cell }));
      pieces.set(slot, piece === "arrow" && other < cell ? "back-arrow" : piece);
    }
  }
  if (!more) return fail(message("mazeFile.rules.noEnd", { line: scanner.line }));
  const ruled = { ...plainIfWhole(maze), ...pieces.size > 0 && { pieces } };
  const refusal = rulesRefusal(ruled);
  return refusal ? fail(refusal) : ok(ruled);
}
