// For each search, a maze on which it does badly. Links name these, so their layouts must never change.
import { blankMaze, EAST_WALL, type Maze, SOUTH_WALL } from "../maze.ts";
import type { SearchMethod } from "./methods.ts";

const SIZE = { columns: 17, rows: 11 };

/** A column and a row. */
type Place = [number, number];
/** The cells from one corner to the other. */
type Patch = [first: Place, last: Place];

interface Layout {
  start: Place;
  finish: Place;
  /** The search to show beside it. */
  rival: SearchMethod;
  eastWalls?: Patch[];
  southWalls?: Patch[];
  mud?: Patch[];
}

const ZIGZAG = [5, 6, 7, 8, 9, 10, 11, 12, 13].map((
  column,
): Patch => [[column, 2 + column % 2], [column, 7 + column % 2]]);

const LAYOUTS: Record<SearchMethod, Layout> = {
  bfs: { start: [1, 5], finish: [15, 5], rival: "dijkstra", mud: [[[5, 3], [11, 7]], [[4, 4], [12, 6]]] },
  dfs: { start: [7, 0], finish: [10, 0], rival: "bfs" },
  greedy: {
    start: [2, 5],
    finish: [15, 5],
    rival: "astar",
    eastWalls: ZIGZAG,
    southWalls: [[[3, 1], [14, 1]], [[3, 8], [14, 8]]],
  },
  dijkstra: { start: [6, 5], finish: [16, 3], rival: "astar" },
  astar: {
    start: [15, 10],
    finish: [16, 10],
    rival: "dijkstra",
    eastWalls: [[[15, 1], [15, 10]]],
    southWalls: [[[1, 0], [15, 0]]],
  },
};

function cellAt([column, row]: Place): number {
  return row * SIZE.columns + column;
}

function cellsOf(patches: Patch[] = []): number[] {
  const cells = new Set<number>();
  for (const [[left, top], [right, bottom]] of patches) {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) cells.add(cellAt([column, row]));
    }
  }
  return [...cells];
}

export function readyMaze(method: SearchMethod): { maze: Maze; mud: number[]; methods: SearchMethod[] } {
  const { start, finish, rival, eastWalls, southWalls, mud } = LAYOUTS[method];
  const maze = { ...blankMaze(SIZE), start: cellAt(start), finish: cellAt(finish) };
  for (const cell of cellsOf(eastWalls)) maze.walls[cell] |= EAST_WALL;
  for (const cell of cellsOf(southWalls)) maze.walls[cell] |= SOUTH_WALL;
  return { maze, mud: cellsOf(mud), methods: [method, rival] };
}
