import { message } from "../messages/message.ts";
import { fail, ok, type Result } from "../result.ts";
import { columnOf, EAST_WALL, MAX_FILE_BYTES, type Maze, rowOf, SOUTH_WALL } from "./maze.ts";
import { writeShaped } from "./shaped_file.ts";

const [ZERO, ONE, SPACE, NEWLINE] = new TextEncoder().encode("01 \n");

/** The maze as a native file, or in the format for shapes if it has rules or is not a plain rectangle of squares. */
export function writeMaze(maze: Maze): Uint8Array<ArrayBuffer> {
  if (maze.grid || maze.pieces) return writeShaped(maze);
  const { columns, rows, walls } = maze;
  const positions = [maze.start, maze.finish].flatMap((cell) => [columnOf(maze, cell), rowOf(maze, cell)]);
  const header = new TextEncoder().encode(`${columns} ${rows}\n${positions.join(" ")}\n`);
  const bytes = new Uint8Array(header.length + walls.length * 3);
  bytes.set(header);
  for (let cell = 0, at = header.length; cell < walls.length; cell++) {
    bytes[at++] = walls[cell] & EAST_WALL ? ONE : ZERO;
    bytes[at++] = walls[cell] & SOUTH_WALL ? ONE : ZERO;
    bytes[at++] = (cell + 1) % columns === 0 ? NEWLINE : SPACE;
  }
  return bytes;
}

const [POST, DASH, BAR, START, GOAL] = new TextEncoder().encode("o-|SG");
const PITCH = 4;

/** The maze as a micromouse drawing. Refused if that would be past the limit for a file, as for a very thin maze. */
export function micromouseDrawing(maze: Maze): Result<Uint8Array<ArrayBuffer>> {
  if (maze.pieces) return fail(message("mazeMaker.export.drawingHasNoRules"));
  if (maze.grid) return fail(message("mazeMaker.export.drawingNeedsSquares"));
  const { columns, rows, walls, start, finish } = maze;
  const line = columns * PITCH + 2;
  const length = line * (rows * 2 + 1);
  if (length > MAX_FILE_BYTES) return fail(message("mazeMaker.export.drawingTooLarge"));
  const bytes = new Uint8Array(length).fill(SPACE);
  /** Where a cell's top left post is. */
  const corner = (cell: number): number => rowOf(maze, cell) * 2 * line + columnOf(maze, cell) * PITCH;

  function drawEdge(at: number, walled: boolean): void {
    bytes[at] = bytes[at + PITCH] = POST;
    if (walled) bytes[at + 1] = bytes[at + 2] = bytes[at + 3] = DASH;
  }

  for (let cell = 0; cell < walls.length; cell++) {
    const at = corner(cell);
    if (cell < columns) drawEdge(at, true);
    drawEdge(at + 2 * line, (walls[cell] & SOUTH_WALL) !== 0);
    if (walls[cell] & EAST_WALL) bytes[at + line + PITCH] = BAR;
    if (cell % columns > 0) continue;
    bytes[at + line] = BAR;
    bytes[at + line - 1] = bytes[at + 2 * line - 1] = bytes[at + 3 * line - 1] = NEWLINE;
  }
  bytes[corner(start) + line + 2] = START;
  bytes[corner(finish) + line + (start === finish ? 3 : 2)] = GOAL;
  return ok(bytes);
}
