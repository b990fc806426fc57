// The part of the file for shapes that lists a maze's pieces.
import { type Maze, PIECES } from "../maze.ts";
import { cellBeyond, isInPassage, placedPieces, slotCell } from "./pieces.ts";

/** The last word, so that a file which was cut short is never taken for a maze with fewer pieces. */
export const END_OF_PIECES = "end";

/** A piece on a cell is followed by that cell. One in a passage has a line of its own, with the cells on both sides. */
export function pieceLines(maze: Maze): string {
  const lines = PIECES.flatMap((piece) => {
    const slots = placedPieces(maze, [piece]).map(([slot]) => slot);
    if (!isInPassage(piece)) return slots.length > 0 ? `${piece} ${slots.map(slotCell).join(" ")}` : [];
    return slots.map((slot) => {
      const [near, far] = [slotCell(slot), cellBeyond(maze, slot)];
      return piece === "back-arrow" ? `arrow ${far} ${near}` : `${piece} ${near} ${far}`;
    });
  });
  return [...lines, END_OF_PIECES, ""].join("\n");
}
