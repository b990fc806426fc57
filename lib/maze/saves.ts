import * as v from "valibot";
import { type Schema, wholeNumber } from "../parse.ts";
import type { Random } from "../random/mod.ts";
import type { SaveFormat } from "../saves.ts";
import { BESTS, ROUTES_SEEN } from "./bests.ts";
import { EASY_WALKING, MAZE_STARS, MAZE_THEME } from "./levels.ts";
import type { Maze } from "./maze.ts";
import { mazeFromText, mazeToText } from "./pack.ts";
import { type RatCount, Walk } from "./walk.ts";

/** Edits that have not been saved as a file or a link. */
export interface Draft {
  name: string;
  /** The id, or the seed link's query, of the maze that was edited. Null for a file from this device. */
  source: string | null;
  maze: string;
  /** How many edits it has, and the time of the last. Both are 0 in a draft of version 1, which kept neither. */
  edits: number;
  editedAt: number;
}

export interface SavedWalk {
  name: string;
  /** As a draft's. */
  source: string | null;
  /** The time of the last move. 0 in a walk of version 1. */
  movedAt: number;
  /** The maze, packed. */
  maze: string;
  /** A second packed maze, with the visited flags for its walls and the player's cell for its start. */
  trail: string;
  moves: number;
  milliseconds: number;
  helped: boolean;
}

export const packedMazeSchema: Schema<string> = v.pipe(
  v.string(),
  v.check((text) => mazeFromText(text).ok, "not a packed maze"),
);
const source = v.nullable(v.string());
/** In milliseconds, up to the last that a `Date` can hold. */
const time = wholeNumber(0, 8.64e15);

export const DRAFT: SaveFormat<Draft> = {
  name: "maze-draft",
  schema: v.object({ name: v.string(), source, maze: packedMazeSchema, edits: wholeNumber(0), editedAt: time }),
  migrations: [(draft) => ({ ...draft as object, edits: 0, editedAt: 0 })],
  merge: (here, restored) => restored.editedAt > here.editedAt ? restored : here,
};

export function laterWalk(here: SavedWalk, other: SavedWalk): SavedWalk {
  return (other.movedAt - here.movedAt || other.moves - here.moves) > 0 ? other : here;
}

/** Each is stored under its maze's fingerprint. Version 1 had one for all mazes, with no id. */
export const SAVED_WALK: SaveFormat<SavedWalk> = {
  name: "maze-walk",
  schema: v.pipe(
    v.object({
      name: v.string(),
      source,
      movedAt: time,
      maze: packedMazeSchema,
      trail: packedMazeSchema,
      moves: wholeNumber(1),
      milliseconds: v.optional(wholeNumber(0), 0),
      helped: v.optional(v.boolean(), false),
    }),
    v.check(
      ({ maze, trail }) => checkedMaze(maze).walls.length === checkedMaze(trail).walls.length,
      "a trail of another size",
    ),
  ),
  migrations: [(walk) => ({ ...walk as object, source: null, movedAt: 0 })],
  merge: laterWalk,
};

export const RAT_COUNT: SaveFormat<RatCount> = { name: "maze-rats", schema: v.picklist([0, 1, 2]) };

/** All that the Maze keeps in a browser. */
export const MAZE_SAVES: SaveFormat<unknown>[] = [
  BESTS,
  ROUTES_SEEN,
  DRAFT,
  SAVED_WALK,
  RAT_COUNT,
  MAZE_STARS,
  MAZE_THEME,
  EASY_WALKING,
];

/** For text that a schema, or our own server, has vouched for. */
export function checkedMaze(text: string): Maze {
  const maze = mazeFromText(text);
  if (!maze.ok) throw new Error(maze.error.code);
  return maze.value;
}

export function saveWalk(about: Pick<SavedWalk, "name" | "source" | "movedAt">, walk: Walk): SavedWalk {
  const { maze, visited, player, moves, milliseconds, helped } = walk;
  const trail = mazeToText({ ...maze, walls: visited, start: player });
  return { ...about, maze: mazeToText(maze), trail, moves, milliseconds, helped };
}

export function resumeWalk(saved: SavedWalk, random: Random, maze: Maze = checkedMaze(saved.maze)): Walk {
  const walk = new Walk(maze, random);
  const trail = checkedMaze(saved.trail);
  walk.visited.set(trail.walls);
  walk.player = trail.start;
  walk.moves = saved.moves;
  walk.milliseconds = saved.milliseconds;
  walk.helped = saved.helped;
  return walk;
}
