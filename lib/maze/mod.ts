// What outside programs use. It words refusals in English, so no page imports it.
import { english, type EnglishResult, inEnglish } from "../messages/english.ts";
import type { Message } from "../messages/message.ts";
import { ok } from "../result.ts";
import { buildMaze } from "./generate.ts";
import type { Maze } from "./maze.ts";
import { type ParsedMaze, parseMaze } from "./read.ts";
import { readRecipe, type Recipe } from "./recipe.ts";
import { mazeAsDrawing } from "./write.ts";

export { type Direction, EAST_WALL, MAX_CELLS, MAX_FILE_BYTES, type Maze, SOUTH_WALL } from "./maze.ts";
export { type Algorithm, ALGORITHMS, type Recipe } from "./recipe.ts";
export { fewestMoves, shortestRoute } from "./solve.ts";
export { isLegalMove } from "./topology.ts";
export { writeMaze } from "./write.ts";

export interface LoadedMaze extends Omit<ParsedMaze, "notices"> {
  /** Sentences about what was assumed in reading, and what needs mending. */
  notices: string[];
  /** Where there are notices, the code and parameters of each. */
  noticeCodes?: Message[];
}

/** Reads a maze file however it was saved. Never throws: a refusal is a sentence that names the line and the cause. */
export function readMaze(bytes: Uint8Array): EnglishResult<LoadedMaze> {
  const parsed = inEnglish(parseMaze(bytes));
  if (!parsed.ok) return parsed;
  const { notices } = parsed.value;
  return ok({ ...parsed.value, notices: notices.map(english), ...notices.length > 0 && { noticeCodes: notices } });
}

/** The maze as a micromouse drawing. Refused for a shaped maze, or if it would be past the limit for a file. */
export function writeDrawing(maze: Maze): EnglishResult<Uint8Array<ArrayBuffer>> {
  return inEnglish(mazeAsDrawing(maze));
}

/** The same recipe always gives the same maze. Throws a `RangeError`, with a `code`, for one that is out of bounds. */
export function generateMaze(recipe: Pick<Recipe, "columns" | "rows" | "seed"> & Partial<Recipe>): Maze {
  const checked = readRecipe(
    Object.fromEntries(Object.entries(recipe).map(([key, value]) => [key, value?.toString()])),
  );
  if (!checked.ok) throw Object.assign(new RangeError(english(checked.error)), checked.error);
  return buildMaze(checked.value);
}
