import { flood, nextCell } from "./flood.ts";
import type { Maze } from "./maze.ts";
import { BATCH, complete, stage, type Work } from "./work.ts";

export interface Solution {
  /** For each cell that can reach the finish, the way there. Read it with `nextCell`. */
  signposts: Uint8Array;
  /** The cells of a shortest route, start and finish included. Null when there is none. */
  route: Int32Array | null;
}

export function* solving(maze: Maze): Work<Solution> {
  const { signposts, reached } = yield* stage(0, 0.9, flood(maze, maze.finish));
  if (signposts[maze.start] === 0) return { signposts, route: null };
  // The flood's list is no longer needed, and no route is longer than it.
  let length = 0;
  for (let cell: number | null = maze.start; cell !== null; cell = nextCell(maze, signposts, cell)) {
    reached[length++] = cell;
    if (length % BATCH === 0) yield 0.9;
  }
  return { signposts, route: reached.slice(0, length) };
}

/** The cells of a shortest route, start and finish included. Null when there is none. */
export function shortestRoute(maze: Maze): Int32Array | null {
  return complete(solving(maze)).route;
}

export function movesAlong(route: Int32Array | null): number | null {
  return route && route.length - 1;
}

/** Null when there is no route. */
export function fewestMoves(maze: Maze): number | null {
  return movesAlong(shortestRoute(maze));
}

/** Why a maze with this many fewest moves can't be played as it is. Null when it can. */
export function routeNotice(moves: number | null): string | null {
  if (moves === null) return "There is no route from the start to the finish. Open one in Edit mode.";
  return moves === 0 ? "The start and the finish are on the same cell. Move one in Edit mode." : null;
}
