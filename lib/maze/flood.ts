import { DIRECTIONS, EAST_WALL, type Maze, neighbour, SOUTH_WALL } from "./maze.ts";
import { BATCH, type Work } from "./work.ts";

/** A signpost is 0 where the flood never came, and otherwise one of these: `DIRECTIONS`, counted from 1. */
const [NORTH, EAST, SOUTH, WEST, ORIGIN] = [1, 2, 3, 4, 5];

export interface Flood {
  /** For each cell, the way towards the origin. Read it with `nextCell`. */
  signposts: Uint8Array;
  /** The cells that were reached, nearest first. */
  reached: Int32Array;
}

/** Breadth-first search of all that can be reached from `origin`. */
export function* flood({ columns, walls }: Maze, origin: number): Work<Flood> {
  const cells = walls.length;
  const signposts = new Uint8Array(cells);
  const queue = new Int32Array(cells);
  let [head, tail] = [0, 0];

  function reach(cell: number, wayBack: number): void {
    if (signposts[cell] !== 0) return;
    signposts[cell] = wayBack;
    queue[tail++] = cell;
  }

  function spread(until: number): void {
    for (; head < tail && head < until; head++) {
      const cell = queue[head];
      const column = cell % columns;
      if (cell >= columns && !(walls[cell - columns] & SOUTH_WALL)) reach(cell - columns, SOUTH);
      if (column < columns - 1 && !(walls[cell] & EAST_WALL)) reach(cell + 1, WEST);
      if (cell + columns < cells && !(walls[cell] & SOUTH_WALL)) reach(cell + columns, NORTH);
      if (column > 0 && !(walls[cell - 1] & EAST_WALL)) reach(cell - 1, EAST);
    }
  }

  reach(origin, ORIGIN);
  for (spread(BATCH); head < tail; spread(head + BATCH)) yield head / cells;
  return { signposts, reached: queue.subarray(0, tail) };
}

/** One step nearer to a flood's origin. Null at the origin, and where the flood never came. */
export function nextCell(maze: Maze, signposts: Uint8Array, cell: number): number | null {
  const signpost = signposts[cell];
  return signpost === 0 || signpost === ORIGIN ? null : neighbour(maze, cell, DIRECTIONS[signpost - NORTH]);
}
