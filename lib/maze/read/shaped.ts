import { message } from "../../messages/message.ts";
import { fail, ok } from "../../result.ts";
import { GRIDS, MAX_CELLS, type Maze, OUTSIDE } from "../maze.ts";
import { CELL_SIGNS, lineStarts, RULES_VERSION, SHAPES_VERSION, SIGNATURE } from "../shaped_file.ts";
import { damagedCell, gridTopology, shapedSizeRefusal } from "../topology.ts";
import { readPieces } from "./pieces.ts";
import type { Reading } from "./reading.ts";
import { excerpt, Scanner, tooManyCells } from "./scanner.ts";

const HEADER = ["grid", "NAME", "size", "N", "N", "start", "N", "finish", "N"];

/** Null unless `opening`, the start of `text`, has the format's first line. */
export function readShaped(text: string, opening: string): Reading | null {
  if (!opening.includes(SIGNATURE)) return null;
  const scanner = new Scanner(text);
  while (scanner.word !== SIGNATURE) if (!scanner.next()) return null;
  if (!scanner.nextOnLine() || scanner.number(10) === null) return null;
  const hasRules = scanner.number(10) === RULES_VERSION;
  if (!hasRules && scanner.number(10) !== SHAPES_VERSION) return fail(message("mazeFile.shaped.newer"));

  let grid: Maze["grid"];
  const numbers: number[] = [];
  for (const wanted of HEADER) {
    if (!scanner.next()) return fail(message("mazeFile.shaped.endsInHeader", { line: scanner.line }));
    const word = scanner.word.toLowerCase();
    if (wanted === "NAME") grid = GRIDS.find((known) => known === word);
    if (wanted === "N") numbers.push(scanner.number(10) ?? NaN);
    if (wanted === "NAME" ? grid : wanted === "N" ? numbers.at(-1)! >= 0 : word === wanted) continue;
    const place = { line: scanner.line, found: scanner.excerpt };
    if (wanted === "N") return fail(message("mazeFile.shaped.expectedNumber", place));
    if (wanted === "NAME") {
      return fail(message("mazeFile.shaped.expectedGrid", { ...place, choices: GRIDS.join(", ") }));
    }
    return fail(message("mazeFile.shaped.expectedWord", { ...place, wanted }));
  }
  const [columns, rows, start, finish] = numbers;
  const size = { grid, columns, rows };
  // A corridor one cell wide can have rules, though it can't have a shape.
  const isCorridor = hasRules && grid === "square" && columns * rows > 0;
  const sizeRefusal = columns * rows > MAX_CELLS
    ? tooManyCells(scanner.line - 2)
    : !isCorridor && shapedSizeRefusal(size);
  if (sizeRefusal) return fail(sizeRefusal);

  const maze = { ...size, start, finish, walls: new Uint8Array(gridTopology(size).cells) };
  const starts = lineStarts(size);
  for (let line = 1, cell = 0; line < starts.length; line++) {
    if (!scanner.next()) return fail(message("mazeFile.shaped.endsInCells", { line: scanner.line }));
    const count = starts[line] - cell;
    if (scanner.length !== count) {
      return fail(message("mazeFile.shaped.rowLength", { line: scanner.line, found: scanner.length, expected: count }));
    }
    for (const sign of scanner.word) {
      const value = CELL_SIGNS.indexOf(sign.toLowerCase());
      if (value < 0) return fail(message("mazeFile.shaped.badSign", { line: scanner.line, found: excerpt(sign) }));
      maze.walls[cell++] = value;
    }
  }
  const whole = hasRules ? readPieces(scanner, maze) : ok(maze);
  if (!whole.ok) return whole;
  if (scanner.next()) return fail(message("mazeFile.shaped.surplus", { line: scanner.line }));
  const damaged = damagedCell(maze);
  if (damaged >= 0) return fail(message("mazeFile.shaped.damagedCell", { cell: damaged }));
  const lost = (["start", "finish"] as const).find((marker) => (maze.walls[maze[marker]] ?? OUTSIDE) === OUTSIDE);
  return lost
    ? fail(message("mazeFile.shaped.markerOutside", { marker: lost, cell: maze[lost] }))
    : ok({ maze: whole.value, notices: [] });
}
