// How a search looks from near. Each kind of cell has a shape of its own, so that colour is not the only sign.
import type { Point } from "../../../lib/geometry.ts";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { cellStateAt, EXPANDED, ON_FRONTIER, type SearchRecord } from "../../../lib/maze/search/methods.ts";
import { cellCorners, linePath, moveLines } from "../../../lib/maze/svg_paths.ts";
import { CELL, dotPath, type Shape } from "../art/shape.ts";

/** They are the same by day and by night. */
export const SEARCH_COLOURS = {
  expanded: "#4aa3f0",
  expandedFromAfar: "#79b6e6",
  branch: "#174f9c",
  frontier: "#ffb01a",
  route: "#d81b60",
  mud: "#8a5a2b",
  ink: "#33261f",
};

/** A search as it stood after one step. */
export interface SearchMoment {
  maze: Maze;
  mud: Uint8Array;
  search: SearchRecord | undefined;
  step: number;
}

export function showsRoute({ search, step }: SearchMoment): boolean {
  return !!search?.route && step >= search.expanded.length;
}

const PUDDLE = "m-38 2c-4-22 12-40 32-35s28-8 38 8 10 26 2 42-20 20-36 18-32-10-36-33z";
const DIAMOND = "m0-27l27 27-27 27-27-27z";
const RIPPLES = "m-24-14q6-6 12 0t12 0m2 34q6-6 12 0t12 0";

interface MarkPaths {
  floor: string;
  branches: string;
  /** Each of these two is a dot for each cell. */
  mud: string[];
  frontier: string[];
  route: string;
}

function shapesOf({ floor, branches, mud, frontier, route }: MarkPaths): Shape[] {
  const colours = SEARCH_COLOURS;
  return [
    { path: floor, fill: `${colours.expanded}a8` },
    { path: mud.map((dot) => dot + PUDDLE).join(""), fill: colours.mud },
    { path: mud.map((dot) => dot + RIPPLES).join(""), stroke: "#c79a62", width: 5 },
    { path: branches, stroke: colours.branch, width: 8 },
    { path: frontier.map((dot) => dot + DIAMOND).join(""), fill: colours.frontier, stroke: colours.ink, width: 6 },
    { path: route, stroke: "#fff", width: 34 },
    { path: route, stroke: colours.route, width: 22 },
  ];
}

type ExpandedPaths = { floor: string; branch: string };
/** Writing a cell's paths takes longer than drawing them. */
const written = new WeakMap<SearchRecord, Map<number, ExpandedPaths>>();
const MOST_WRITTEN = 10_000;

function expandedPaths(maze: Maze, search: SearchRecord, cell: number): ExpandedPaths {
  if ((written.get(search)?.size ?? Infinity) > MOST_WRITTEN) written.set(search, new Map());
  const known = written.get(search)!;
  if (!known.has(cell)) {
    known.set(cell, {
      floor: linePath(cellCorners(maze, cell), CELL),
      branch: moveLines(maze, search.parents[cell], cell).map((line) => linePath(line, CELL)).join(""),
    });
  }
  return known.get(cell)!;
}

/** A line joins each expanded cell to the one from which it was reached. The frontier is diamonds. */
export function searchShapes(moment: SearchMoment, cells: number[]): Shape[] {
  const { maze, mud, search, step } = moment;
  const paths: MarkPaths = { floor: "", branches: "", mud: [], frontier: [], route: "" };
  const dot = ({ x, y }: Point): string => dotPath(x * CELL, y * CELL);
  const withRoute = showsRoute(moment);
  for (const cell of cells) {
    const state = search && cellStateAt(search, cell, step);
    if (mud[cell]) paths.mud.push(dot(cellMiddle(maze, cell)));
    if (state === ON_FRONTIER) paths.frontier.push(dot(cellMiddle(maze, cell)));
    if (!search || state !== EXPANDED) continue;
    const { floor, branch } = expandedPaths(maze, search, cell);
    paths.floor += floor;
    paths[withRoute && search.onRoute[cell] ? "route" : "branches"] += branch;
  }
  return shapesOf(paths);
}

const BLANK: MarkPaths = { floor: "", branches: "", mud: [], frontier: [], route: "" };

/** One cell of each kind, for the key. */
export const SEARCH_KEY = {
  expanded: shapesOf({ ...BLANK, floor: "M-38-38h76v76h-76z", branches: "M-34 0H0V34M0 0V-34" }),
  frontier: shapesOf({ ...BLANK, frontier: [dotPath(0, 0)] }),
  route: shapesOf({ ...BLANK, route: "M-26 22H0V-22H26" }),
  mud: shapesOf({ ...BLANK, mud: [dotPath(0, 0)] }),
};
