import { columnOf, EAST_WALL, type Maze, rowOf, SOUTH_WALL } from "./maze.ts";
import { complete, inBatches, type Work } from "./work.ts";

const [ZERO, ONE, SPACE, NEWLINE] = new TextEncoder().encode("01 \n");

/** `writeMaze`, as work that can be paused. */
export function* writingMaze(maze: Maze): Work<Uint8Array<ArrayBuffer>> {
  const { columns, rows, walls } = maze;
  const positions = [maze.start, maze.finish].flatMap((cell) => [columnOf(maze, cell), rowOf(maze, cell)]);
  const header = new TextEncoder().encode(`${columns} ${rows}\n${positions.join(" ")}\n`);
  const bytes = new Uint8Array(header.length + walls.length * 3);
  bytes.set(header);
  yield* inBatches(walls.length, (from, to) => {
    for (let cell = from, at = header.length + from * 3; cell < to; cell++) {
      bytes[at++] = walls[cell] & EAST_WALL ? ONE : ZERO;
      bytes[at++] = walls[cell] & SOUTH_WALL ? ONE : ZERO;
      bytes[at++] = (cell + 1) % columns === 0 ? NEWLINE : SPACE;
    }
  });
  return bytes;
}

/** The maze as a native file. */
export function writeMaze(maze: Maze): Uint8Array<ArrayBuffer> {
  return complete(writingMaze(maze));
}
