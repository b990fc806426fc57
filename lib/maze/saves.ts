import * as v from "valibot";
import { wholeNumber } from "../parse.ts";
import type { Random } from "../random/mod.ts";
import type { SaveFormat } from "../saves.ts";
import type { Maze } from "./maze.ts";
import { mazeFromText, mazeToText } from "./pack.ts";
import type { RatCount } from "./rats.ts";
import { Walk } from "./walk.ts";

/** Edits that have not been saved as a file or a link. */
export interface Draft {
  name: string;
  /** The id, or the seed link's query, of the maze that was edited. Null for a file from this device. */
  source: string | null;
  maze: string;
}

export interface SavedWalk {
  name: string;
  /** The maze, packed. */
  maze: string;
  /** A second packed maze, with the visited flags for its walls and the player's cell for its start. */
  trail: string;
  moves: number;
  milliseconds: number;
  helped: boolean;
}

const packedMaze = v.pipe(v.string(), v.check((text) => mazeFromText(text).ok, "not a packed maze"));

export const DRAFT: SaveFormat<Draft> = {
  name: "maze-draft",
  schema: v.object({ name: v.string(), source: v.nullable(v.string()), maze: packedMaze }),
};

export const SAVED_WALK: SaveFormat<SavedWalk> = {
  name: "maze-walk",
  schema: v.pipe(
    v.object({
      name: v.string(),
      maze: packedMaze,
      trail: packedMaze,
      moves: wholeNumber(1),
      milliseconds: v.optional(wholeNumber(0), 0),
      helped: v.optional(v.boolean(), false),
    }),
    v.check(
      ({ maze, trail }) => checkedMaze(maze).walls.length === checkedMaze(trail).walls.length,
      "a trail of another size",
    ),
  ),
};

export const RAT_COUNT: SaveFormat<RatCount> = { name: "maze-rats", schema: v.picklist([0, 1, 2]) };

/** For text that a schema, or our own server, has vouched for. */
export function checkedMaze(text: string): Maze {
  const maze = mazeFromText(text);
  if (!maze.ok) throw new Error(maze.error);
  return maze.value;
}

export function saveWalk(name: string, walk: Walk): SavedWalk {
  const { maze, visited, player, moves, milliseconds, helped } = walk;
  const trail = mazeToText({ ...maze, walls: visited, start: player });
  return { name, maze: mazeToText(maze), trail, moves, milliseconds, helped };
}

export function resumeWalk(saved: SavedWalk, random: Random): Walk {
  const walk = new Walk(checkedMaze(saved.maze), random);
  const trail = checkedMaze(saved.trail);
  walk.visited.set(trail.walls);
  walk.player = trail.start;
  walk.moves = saved.moves;
  walk.milliseconds = saved.milliseconds;
  walk.helped = saved.helped;
  return walk;
}
