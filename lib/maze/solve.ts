import { DIRECTIONS, type Maze, passage } from "./maze.ts";

const UNSEEN = -1;

/** Breadth-first search from the finish until it meets the start, so that each cell reached points the way on. */
function signposts(maze: Maze): Int32Array {
  const onward = new Int32Array(maze.walls.length).fill(UNSEEN);
  const queue = new Int32Array(maze.walls.length);
  let queued = 0;
  queue[queued++] = onward[maze.finish] = maze.finish;
  for (let head = 0; head < queued && onward[maze.start] === UNSEEN; head++) {
    const cell = queue[head];
    for (const direction of DIRECTIONS) {
      const next = passage(maze, cell, direction);
      if (next === null || onward[next] !== UNSEEN) continue;
      onward[next] = cell;
      queue[queued++] = next;
    }
  }
  return onward;
}

/** The cells of a shortest route, start and finish included. Null when there is none. */
export function shortestRoute(maze: Maze): Int32Array | null {
  const onward = signposts(maze);
  if (onward[maze.start] === UNSEEN) return null;
  let length = 1;
  for (let cell = maze.start; cell !== maze.finish; cell = onward[cell]) length++;
  const route = new Int32Array(length);
  for (let step = 0, cell = maze.start; step < length; step++, cell = onward[cell]) route[step] = cell;
  return route;
}

/** Null when there is no route. */
export function fewestMoves(maze: Maze): number | null {
  const route = shortestRoute(maze);
  return route && route.length - 1;
}

/** Why a maze with this many fewest moves can't be played as it is. Null when it can. */
export function routeNotice(moves: number | null): string | null {
  if (moves === null) return "There is no route from the start to the finish. Open one in Edit mode.";
  return moves === 0 ? "The start and the finish are on the same cell. Move one in Edit mode." : null;
}
