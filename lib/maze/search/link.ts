// What is being searched, and how, as a link holds it.
import * as v from "valibot";
import { makeLinkCode, parseLinkCode } from "../../link_code.ts";
import { message } from "../../messages/message.ts";
import { wholeNumber } from "../../parse.ts";
import { fail, ok, type Result } from "../../result.ts";
import { isSameJson, makeSave, parseSave, type SaveFormat } from "../../saves.ts";
import { isSeedLink } from "../address.ts";
import { type Maze, OUTSIDE, type Wall } from "../maze.ts";
import { packedMazeSchema } from "../saves.ts";
import { topologyOf } from "../topology.ts";
import { SEARCH_METHODS, type SearchMethod } from "./methods.ts";
import { readyMaze } from "./ready.ts";

export const SEARCH_PAGE = "/maze/search";

/** A ready maze; a maze's id on the site, or a seed link's query from the `?`; or a whole maze, packed. */
export type SearchedMaze = { ready: SearchMethod } | { source: string } | { name: string; packed: string };

export interface SearchEdits {
  /** The muddy cells. */
  mud: number[];
  /** The walls that differ from the maze's own, by `wallNumber`. */
  walls: number[];
}

export interface SearchSetup extends SearchEdits {
  maze: SearchedMaze;
  /** One, or two side by side. */
  methods: SearchMethod[];
}

const method = v.picklist(SEARCH_METHODS);

export function savedSearchAddress(id: string): string {
  return `${SEARCH_PAGE}?saved=${id}`;
}

/** The browser stores only those that are too much for a link. */
export const SEARCH_SETUP: SaveFormat<SearchSetup> = {
  name: "maze-search",
  schema: v.object({
    maze: v.union([
      v.object({ ready: method }),
      v.object({ source: v.string() }),
      v.object({ name: v.string(), packed: packedMazeSchema }),
    ]),
    methods: v.pipe(v.array(method), v.minLength(1), v.maxLength(2)),
    mud: v.array(wholeNumber(0)),
    walls: v.array(wholeNumber(0)),
  }),
  merge: (here, restored) => isSameJson(here, restored) ? here : undefined,
  describe: ({ maze, mud, walls }, id) => ({
    label: "name" in maze ? message("saved.namedSearch", { name: maze.name }) : message("saved.search"),
    address: mud.length + walls.length > 0 ? savedSearchAddress(id) : undefined,
  }),
};

/** A wall's bit is less than this. */
const WALLS_PER_CELL = 8;

export function wallNumber({ cell, side }: Wall): number {
  return cell * WALLS_PER_CELL + side;
}

export function numberedWall(number: number): Wall {
  return { cell: Math.floor(number / WALLS_PER_CELL), side: number % WALLS_PER_CELL };
}

export function newSetup(maze: SearchedMaze, methods: SearchMethod[] = ["bfs", "astar"]): SearchSetup {
  const ready = "ready" in maze ? readyMaze(maze.ready) : null;
  return { maze, methods: ready?.methods ?? methods, mud: ready?.mud ?? [], walls: [] };
}

/** Whether all the mud and walls have a place in `maze`. */
export function editsFit(maze: Maze, { mud, walls }: SearchEdits): boolean {
  const topology = topologyOf(maze);
  const sides = Array.from({ length: topology.sides }, (_, side) => side);
  const isInside = (cell: number): boolean => (maze.walls[cell] ?? OUTSIDE) !== OUTSIDE;
  return mud.every(isInside) &&
    walls.map(numberedWall).every(({ cell, side: bit }) =>
      isInside(cell) && bit > 0 && sides.some((side) => topology.wallBit(cell, side) === bit)
    );
}

/** Safari's addresses stop at about 80,000 characters. */
const LONGEST_LINK = 64_000;

/** Null if it is too much for a link. */
export function searchAddress(setup: SearchSetup): string | null {
  const file = makeSave(SEARCH_SETUP, setup);
  const address = file.length < LONGEST_LINK ? `${SEARCH_PAGE}#${makeLinkCode(file)}` : null;
  return address && address.length <= LONGEST_LINK ? address : null;
}

/** The maze that a link to the Maze leads to, whichever site it is on. Null for any other text. */
export function sourceOfLink(text: string): string | null {
  const [, id, query] = /\/mazes?(?:\/([^/?#\s]+?)(?:\.txt)?\/?(?:[?#]\S*)?|\/?(\?[^#\s]+))$/.exec(text.trim()) ?? [];
  try {
    return id ? decodeURIComponent(id) : query ?? null;
  } catch {
    return null;
  }
}

/** From a link that the page made, or from a query: `ready`, `maze` or a seed link's, and perhaps `methods`. */
export function readSearchAddress({ hash, searchParams }: URL): Result<SearchSetup> {
  if (hash.length > 1) {
    const file = parseLinkCode(hash.slice(1));
    return file.ok ? parseSave(SEARCH_SETUP, file.value) : file;
  }
  const query = new URLSearchParams(searchParams);
  const [ready, id, names] = [query.get("ready"), query.get("maze"), query.get("methods")?.split(",")];
  query.delete("methods");
  const maze = id ? { source: id } : isSeedLink(`${query}`) ? { source: `?${query}` } : { ready: ready ?? "greedy" };
  const typed = v.safeParse(SEARCH_SETUP.schema, { maze, methods: names ?? ["bfs"], mud: [], walls: [] });
  if (!typed.success) return fail(message("search.link.names", { choices: SEARCH_METHODS.join(", ") }));
  return ok({ ...newSetup(typed.output.maze), ...names && { methods: typed.output.methods } });
}
