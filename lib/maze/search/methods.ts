// The five searches that a class can watch. They are one loop, and differ in which cell of the frontier comes next.
import { CellHeap } from "../../grid/heap.ts";
import { type Maze, OUTSIDE } from "../maze.ts";
import { nextCell, searchFrom } from "../solve.ts";
import { bridgeAt, exitBy, exitsOf, NO_CELL, topologyOf } from "../topology.ts";

export const SEARCH_METHODS = ["bfs", "dfs", "greedy", "dijkstra", "astar"] as const;
export type SearchMethod = typeof SEARCH_METHODS[number];

/** What a move into mud costs. Any other move costs 1. */
export const MUD_COST = 5;

interface FrontierRule {
  /** The lowest is expanded first. `order` counts up as cells are put on the frontier. */
  priority(order: number, cost: number, estimate: number): number;
  /** Whether a new way to a cell on the frontier takes the place of the known one. */
  replaces(cost: number, known: number): boolean;
  usesEstimates?: true;
}

/** Among equal totals A* prefers the cell nearest the finish. On the largest maze it adds less than one move. */
const TIE_BREAK = 1 + 2 ** -24;

const never = (): boolean => false;
const ifCheaper = (cost: number, known: number): boolean => cost < known;

const FRONTIERS: Record<SearchMethod, FrontierRule> = {
  bfs: { priority: (order) => order, replaces: never },
  dfs: { priority: (order) => -order, replaces: () => true },
  greedy: { priority: (_order, _cost, estimate) => estimate, replaces: never, usesEstimates: true },
  dijkstra: { priority: (_order, cost) => cost, replaces: ifCheaper },
  astar: {
    priority: (_order, cost, estimate) => cost + estimate * TIE_BREAK,
    replaces: ifCheaper,
    usesEstimates: true,
  },
};

/** Later than any step. */
export const NEVER = 2 ** 31 - 1;

/** A whole search, from which any moment of it can be drawn. Step 0 has only the start seen; each step expands a cell. */
export interface SearchRecord {
  method: SearchMethod;
  /** The cell that each step expanded. The last is the finish, if there is a route. */
  expanded: Int32Array;
  /** How many cells had been seen after each step, from step 0. */
  seenCounts: Int32Array;
  /** For each cell, the step that put it on the frontier, and the step that took it off. */
  seenAt: Int32Array;
  expandedAt: Int32Array;
  /** For each cell that was seen, the cell from which it was reached in the end, and at what cost from the start. */
  parents: Int32Array;
  costs: Int32Array;
  /** Null for a method that makes none. */
  estimates: Int32Array | null;
  /** 1 for each cell of the route. */
  onRoute: Uint8Array;
  /** Null when there is none. */
  route: { moves: number; cost: number } | null;
}

/**
 * The moves from each cell to the finish if there were no walls. Walls and mud only add to that, so on every grid it is
 * never too high, and falls by at most 1 a move. On squares it is the Manhattan distance.
 */
export function estimatesOf(maze: Maze): Int32Array {
  const open = { ...maze, walls: maze.walls.map((bits, cell) => bits === OUTSIDE ? bits : bridgeAt(maze, cell)) };
  const { parents, reached } = searchFrom(open, maze.finish);
  const estimates = new Int32Array(maze.walls.length);
  for (const cell of reached.subarray(1)) estimates[cell] = estimates[nextCell(open, parents, cell)!] + 1;
  return estimates;
}

function entryCost(mud: Uint8Array, cell: number): number {
  return mud[cell] ? MUD_COST : 1;
}

function record(maze: Maze, mud: Uint8Array, method: SearchMethod, estimates: Int32Array | null): SearchRecord {
  const { priority, replaces } = FRONTIERS[method];
  const { start, finish, walls: { length: cells } } = maze;
  const topology = topologyOf(maze);
  const [expanded, parents, costs] = [new Int32Array(cells), new Int32Array(cells), new Int32Array(cells)];
  const [seenAt, expandedAt] = [new Int32Array(cells).fill(NEVER), new Int32Array(cells).fill(NEVER)];
  const seenCounts = new Int32Array(cells + 1);
  const frontier = new CellHeap();
  let [step, order, seen] = [0, 0, 1];
  [seenAt[start], parents[start], seenCounts[0]] = [0, start, 1];
  frontier.push(start, 0);

  while (frontier.size > 0 && expandedAt[finish] === NEVER) {
    const cell = frontier.pop();
    // A way that was replaced stays in the heap.
    if (expandedAt[cell] !== NEVER) continue;
    expanded[step] = cell;
    expandedAt[cell] = ++step;
    for (let side = 0; side < topology.sides && cell !== finish; side++) {
      const next = exitBy(maze, topology, cell, side);
      if (next === NO_CELL || expandedAt[next] !== NEVER) continue;
      const cost = costs[cell] + entryCost(mud, next);
      if (seenAt[next] === NEVER) {
        seenAt[next] = step;
        seen++;
      } else if (!replaces(cost, costs[next])) continue;
      parents[next] = cell;
      costs[next] = cost;
      frontier.push(next, priority(++order, cost, estimates ? estimates[next] : 0));
    }
    seenCounts[step] = seen;
  }

  const onRoute = new Uint8Array(cells);
  const route = expandedAt[finish] === NEVER ? null : { moves: -1, cost: costs[finish] };
  for (let cell = finish; route && !onRoute[cell]; cell = parents[cell], route.moves++) onRoute[cell] = 1;
  const steps = { expanded: expanded.slice(0, step), seenCounts: seenCounts.slice(0, step + 1) };
  return { method, ...steps, seenAt, expandedAt, parents, costs, estimates, onRoute, route };
}

/**
 * By the walls alone, whatever rules the maze has. `mud` has 1 for each muddy cell. An earlier record's `estimates` save
 * time, and hold however the walls and the mud have changed.
 */
export function recordSearches(
  maze: Maze,
  methods: readonly SearchMethod[],
  mud: Uint8Array = new Uint8Array(maze.walls.length),
  estimates?: Int32Array | null,
): SearchRecord[] {
  return methods.map((method) =>
    record(maze, mud, method, FRONTIERS[method].usesEstimates ? estimates ??= estimatesOf(maze) : null)
  );
}

export const [UNSEEN, ON_FRONTIER, EXPANDED] = [0, 1, 2];

export function cellStateAt({ seenAt, expandedAt }: SearchRecord, cell: number, step: number): number {
  return expandedAt[cell] <= step ? EXPANDED : seenAt[cell] <= step ? ON_FRONTIER : UNSEEN;
}

/** The cost from the start as the search knew it after `step`, which a later way may replace. Null if it is unseen. */
export function costAt(maze: Maze, mud: Uint8Array, search: SearchRecord, cell: number, step: number): number | null {
  const { method, costs, expandedAt } = search;
  if (cell === maze.start || expandedAt[cell] <= step) return costs[cell];
  return exitsOf(maze, cell)
    .filter((from) => expandedAt[from] <= step && from !== maze.finish)
    .sort((a, b) => expandedAt[a] - expandedAt[b])
    .map((from) => costs[from] + entryCost(mud, cell))
    .reduce<number | null>(
      (known, cost) => known === null || FRONTIERS[method].replaces(cost, known) ? cost : known,
      null,
    );
}
