import * as v from "valibot";
import { message } from "../messages/message.ts";
import { type Schema, wholeNumber } from "../parse.ts";
import type { Random } from "../random/mod.ts";
import { furtherCopy, isSameJson, originalId, type SaveFormat } from "../saves.ts";
import { mazeAddress } from "./address.ts";
import { BESTS, ROUTES_SEEN } from "./bests.ts";
import { EASY_WALKING, MAZE_STARS, MAZE_THEME } from "./levels.ts";
import { MAX_CELLS, type Maze } from "./maze.ts";
import { mazeFromText, mazeToText } from "./pack.ts";
import type { MazePosition } from "./rules/position.ts";
import { newWalk, RuleWalk } from "./rules/walk.ts";
import type { RatCount, Walk } from "./walk.ts";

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
  /** The maze, packed. Null for a large one that its seed link makes again. */
  maze: string | null;
  /** The cell that the player is on. */
  player: number;
  /** The cells in order, as the lengths of runs: so many not visited, so many visited, and so on. */
  trail: number[];
  /** In a maze with rules, the positions from the start to the present one. */
  history?: MazePosition[];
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
  // One tab alone writes under an id, so of two copies the later goes on from the earlier.
  merge: (here, restored) => restored.editedAt > here.editedAt ? restored : here,
  describe: ({ name, editedAt }) => ({ label: message("saved.draft", { name }), at: editedAt }),
};

function trailOf(visited: Uint8Array): number[] {
  const runs: number[] = [];
  for (let at = 0; at < visited.length;) {
    const end = visited.indexOf(runs.length % 2 === 0 ? 1 : 0, at);
    runs.push((end < 0 ? visited.length : end) - at);
    at += runs.at(-1)!;
  }
  return runs;
}

function cellCount(trail: number[]): number {
  return trail.reduce((sum, run) => sum + run, 0);
}

function visitedOf(trail: number[]): Uint8Array {
  const visited = new Uint8Array(cellCount(trail));
  trail.reduce((at, run, index) => {
    if (index % 2 === 1) visited.fill(1, at, at + run);
    return at + run;
  }, 0);
  return visited;
}

function walkGoesOnFrom(later: SavedWalk, earlier: SavedWalk): boolean {
  if (earlier.history) return isSameJson(later.history?.slice(0, earlier.history.length), earlier.history);
  if (later.moves === earlier.moves) return later.player === earlier.player && isSameJson(later.trail, earlier.trail);
  const visited = visitedOf(later.trail);
  return later.moves > earlier.moves && later.movedAt >= earlier.movedAt &&
    visitedOf(earlier.trail).every((was, cell) => was <= visited[cell]);
}

/** Version 2's trail was a second packed maze, with the visited flags for its walls and the player for its start. */
function unpackTrail(older: unknown): unknown {
  const { walls, start } = checkedMaze((older as { trail: string }).trail);
  return { ...older as object, player: start, trail: trailOf(walls) };
}

/** Each is stored under its maze's fingerprint. */
export const SAVED_WALK: SaveFormat<SavedWalk> = {
  name: "maze-walk",
  perProfile: true,
  schema: v.pipe(
    v.object({
      name: v.string(),
      source,
      movedAt: time,
      maze: v.nullable(packedMazeSchema),
      player: wholeNumber(0),
      trail: v.array(wholeNumber(0)),
      history: v.optional(
        v.array(v.object({ cell: wholeNumber(0), cat: wholeNumber(-1), used: wholeNumber(0), flipped: v.boolean() })),
      ),
      moves: wholeNumber(1),
      milliseconds: v.optional(wholeNumber(0), 0),
      helped: v.optional(v.boolean(), false),
    }),
    v.check(({ maze, source }) => maze !== null || Boolean(source?.startsWith("?")), "neither a maze nor its link"),
    v.check(({ maze, trail, player }) => {
      const cells = cellCount(trail);
      // Some grids have more cells than columns times rows.
      return player < cells && (maze === null ? cells <= 2 * MAX_CELLS : cells === checkedMaze(maze).walls.length);
    }, "a trail of another size"),
  ),
  migrations: [(walk) => ({ ...walk as object, source: null, movedAt: 0 }), unpackTrail],
  merge: furtherCopy(walkGoesOnFrom),
  describe: ({ name, source, movedAt }, id) => ({
    label: message("saved.walk", { name }),
    at: movedAt,
    // The maze itself may have changed or gone, and a second copy is not the walk that its address opens.
    address: source?.startsWith("?") && id === originalId(id) ? mazeAddress(source) : `/maze?walk=${id}`,
  }),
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

/** Up to this many cells, a maze is little more than its link, and is kept so that lists can picture it. */
const MOST_CELLS_KEPT = 2500;

/** What a walk's save holds of its maze. */
export function mazeOfWalk(maze: Maze, hasSeedLink: boolean): string | null {
  return hasSeedLink && maze.walls.length > MOST_CELLS_KEPT ? null : mazeToText(maze);
}

export function saveWalk(about: Pick<SavedWalk, "name" | "source" | "movedAt" | "maze">, walk: Walk): SavedWalk {
  const { visited, player, moves, milliseconds, helped } = walk;
  const saved = { ...about, player, trail: trailOf(visited), moves, milliseconds, helped };
  return walk instanceof RuleWalk ? { ...saved, history: walk.history } : saved;
}

export function isWalkOf({ maze: packed, trail }: SavedWalk, maze: Maze): boolean {
  return packed === null ? cellCount(trail) === maze.walls.length : packed === mazeToText(maze);
}

export function resumeWalk(saved: SavedWalk, random: Random, maze: Maze): Walk {
  const walk = newWalk(maze, random);
  walk.visited.set(visitedOf(saved.trail));
  if (walk instanceof RuleWalk) walk.resume(saved.history ?? [], saved.moves);
  else [walk.player, walk.moves] = [saved.player, saved.moves];
  walk.milliseconds = saved.milliseconds;
  walk.helped = saved.helped;
  return walk;
}
