import { fail, ok, type Result } from "../result.ts";
import { columnOf, EAST_WALL, MAX_FILE_BYTES, type Maze, rowOf, SOUTH_WALL } from "./maze.ts";
import { complete, inBatches, type Work } from "./work.ts";

const [POST, DASH, BAR, SPACE, NEWLINE, START, GOAL] = new TextEncoder().encode("o-| \nSG");
const PITCH = 4;

type Drawing = Result<Uint8Array<ArrayBuffer>>;

/** `writeDrawing`, as work that can be paused. */
export function* writingDrawing(maze: Maze): Work<Drawing> {
  const { columns, rows, walls, start, finish } = maze;
  const line = columns * PITCH + 2;
  const length = line * (rows * 2 + 1);
  if (length > MAX_FILE_BYTES) return fail("A drawing of this maze would be too large to load again.");
  const bytes = new Uint8Array(length).fill(SPACE);
  /** Where a cell's top left post is. */
  const corner = (cell: number): number => rowOf(maze, cell) * 2 * line + columnOf(maze, cell) * PITCH;

  function drawEdge(at: number, walled: boolean): void {
    bytes[at] = bytes[at + PITCH] = POST;
    if (walled) bytes[at + 1] = bytes[at + 2] = bytes[at + 3] = DASH;
  }

  yield* inBatches(walls.length, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      const at = corner(cell);
      if (cell < columns) drawEdge(at, true);
      drawEdge(at + 2 * line, (walls[cell] & SOUTH_WALL) !== 0);
      if (walls[cell] & EAST_WALL) bytes[at + line + PITCH] = BAR;
      if (cell % columns > 0) continue;
      bytes[at + line] = BAR;
      bytes[at + line - 1] = bytes[at + 2 * line - 1] = bytes[at + 3 * line - 1] = NEWLINE;
    }
  });
  bytes[corner(start) + line + 2] = START;
  bytes[corner(finish) + line + (start === finish ? 3 : 2)] = GOAL;
  return ok(bytes);
}

/** The maze as a micromouse drawing. Refused if that would be past the limit for a file, as for a very thin maze. */
export function writeDrawing(maze: Maze): Drawing {
  return complete(writingDrawing(maze));
}
