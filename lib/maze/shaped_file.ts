import type { Maze, MazeSize } from "./maze.ts";
import { pieceLines } from "./rules/file.ts";
import { RingTopology } from "./topology.ts";

// The text format of every maze that has rules, or is not a plain rectangle of squares.

export const SIGNATURE = "rainy-day-maze";
/** A maze without rules keeps the first version, which every release reads. */
export const [SHAPES_VERSION, RULES_VERSION] = [1, 2];
/** A cell's value is its place in this. */
export const CELL_SIGNS = "0123456789abx";
const NEWLINE = 10;

/** The first cell of each line, and then the number of cells. */
export function lineStarts(size: MazeSize): ArrayLike<number> {
  return size.grid === "circle"
    ? new RingTopology(size.rows / 2).firsts
    : new Int32Array(size.rows + 1).map((_, row) => row * size.columns);
}

export function writeShaped(maze: Maze): Uint8Array<ArrayBuffer> {
  const { grid = "square", columns, rows, start, finish, walls } = maze;
  const [version, pieces] = maze.pieces ? [RULES_VERSION, pieceLines(maze)] : [SHAPES_VERSION, ""];
  const header = `${SIGNATURE} ${version}\ngrid ${grid}\nsize ${columns} ${rows}\nstart ${start}\nfinish ${finish}\n`;
  const starts = lineStarts(maze);
  const bytes = new Uint8Array(header.length + walls.length + starts.length - 1 + pieces.length);
  let at = new TextEncoder().encodeInto(header, bytes).written;
  for (let line = 1, cell = 0; line < starts.length; line++) {
    while (cell < starts[line]) bytes[at++] = CELL_SIGNS.charCodeAt(walls[cell++]);
    bytes[at++] = NEWLINE;
  }
  new TextEncoder().encodeInto(pieces, bytes.subarray(at));
  return bytes;
}
