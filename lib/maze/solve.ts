import { type Message, message } from "../messages/message.ts";
import { DIRECTIONS, EAST_WALL, type Maze, neighbour, SOUTH_WALL } from "./maze.ts";
import { MazeRules } from "./rules/position.ts";
import { MOST_POSITIONS, shortestWin } from "./rules/search.ts";
import { exitBy, NO_CELL, sideTowards, topologyOf } from "./topology.ts";

/** In `parents`, a cell that was not reached has 0. Any other has the side that leads back, counted from 1. */
const [NORTH, EAST, SOUTH, WEST, ORIGIN] = [1, 2, 3, 4, 255];

interface Search {
  /** For each cell, the way towards the origin. Read it with `nextCell`. */
  parents: Uint8Array;
  /** The cells that were reached, nearest first. */
  reached: Int32Array;
}

function searchShaped(maze: Maze, origin: number): Search {
  const topology = topologyOf(maze);
  const parents = new Uint8Array(topology.cells);
  const queue = new Int32Array(topology.cells);
  parents[queue[0] = origin] = ORIGIN;
  let tail = 1;
  for (let head = 0; head < tail; head++) {
    for (let side = 0; side < topology.sides; side++) {
      const next = exitBy(maze, topology, queue[head], side);
      if (next === NO_CELL || parents[next] !== 0) continue;
      // The way back through a tunnel begins with its bridge.
      const beside = topology.neighbour(queue[head], side);
      parents[next] = sideTowards(topology, next, beside === next ? queue[head] : beside) + 1;
      queue[tail++] = next;
    }
  }
  return { parents, reached: queue.subarray(0, tail) };
}

/** Breadth-first search of all that can be reached from `origin`. */
export function searchFrom(maze: Maze, origin: number): Search {
  if (maze.grid) return searchShaped(maze, origin);
  const { columns, walls } = maze;
  const cells = walls.length;
  const parents = new Uint8Array(cells);
  const queue = new Int32Array(cells);
  let tail = 0;

  function reach(cell: number, wayBack: number): void {
    if (parents[cell] !== 0) return;
    parents[cell] = wayBack;
    queue[tail++] = cell;
  }

  reach(origin, ORIGIN);
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    const column = cell % columns;
    if (cell >= columns && !(walls[cell - columns] & SOUTH_WALL)) reach(cell - columns, SOUTH);
    if (column < columns - 1 && !(walls[cell] & EAST_WALL)) reach(cell + 1, WEST);
    if (cell + columns < cells && !(walls[cell] & SOUTH_WALL)) reach(cell + columns, NORTH);
    if (column > 0 && !(walls[cell - 1] & EAST_WALL)) reach(cell - 1, EAST);
  }
  return { parents, reached: queue.subarray(0, tail) };
}

/** One step nearer to a search's origin. Null at the origin, and at a cell that was not reached. */
export function nextCell(maze: Maze, parents: Uint8Array, cell: number): number | null {
  const parent = parents[cell];
  if (parent === 0 || parent === ORIGIN) return null;
  return maze.grid ? exitBy(maze, topologyOf(maze), cell, parent - 1) : neighbour(maze, cell, DIRECTIONS[parent - 1]);
}

export interface Solution {
  /** For each cell that can reach the finish, the way there. Read it with `nextCell`. */
  parents: Uint8Array;
  /** The cells of a shortest route, start and finish included. Null when there is none. */
  route: Int32Array | null;
}

/** By the walls alone. */
export function solveMaze(maze: Maze): Solution {
  const { parents, reached } = searchFrom(maze, maze.finish);
  if (parents[maze.start] === 0) return { parents, route: null };
  // The search's list is no longer needed, and no route is longer than it.
  let length = 0;
  for (let cell: number | null = maze.start; cell !== null; cell = nextCell(maze, parents, cell)) {
    reached[length++] = cell;
  }
  return { parents, route: reached.slice(0, length) };
}

export const TOO_MANY_POSITIONS: Message = message("maze.rules.tooManyPositions", { limit: MOST_POSITIONS });

/** As `shortestRoute`, but "unknown" where that throws. */
export function findRoute(maze: Maze): Int32Array | null | "unknown" {
  if (!maze.pieces) return solveMaze(maze).route;
  const win = shortestWin(new MazeRules(maze));
  return win === "unknown" ? win : win === "unwinnable" ? null : Int32Array.from(win, ({ cell }) => cell);
}

/**
 * The start, and the cell on which each move of a shortest route ends. Null when there is none. Throws a `RangeError`
 * for a maze with rules that has too many positions to search.
 */
export function shortestRoute(maze: Maze): Int32Array | null {
  const route = findRoute(maze);
  if (route === "unknown") throw Object.assign(new RangeError(TOO_MANY_POSITIONS.code), TOO_MANY_POSITIONS);
  return route;
}

export function movesAlong(route: Int32Array | null): number | null {
  return route && route.length - 1;
}

/** Null when there is no route. */
export function fewestMoves(maze: Maze): number | null {
  return movesAlong(shortestRoute(maze));
}

/** Why a maze with this many fewest moves can't be played as it is. Null when it can. */
export function routeNotice(moves: number | null): Message | null {
  if (moves === null) return message("maze.noRoute");
  return moves === 0 ? message("maze.startIsFinish") : null;
}
