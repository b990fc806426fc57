// What the manual offers to outside programs.
import { english, type EnglishResult, inEnglish } from "../messages/english.ts";
import { RecipeError } from "./generate.ts";
import type { Maze } from "./maze.ts";
import { micromouseDrawing } from "./write.ts";

// The English is added here, so that pages are spared its catalogues.
RecipeError.wording = english;

/** The maze as a micromouse drawing, or why it can't be one. */
export function writeDrawing(maze: Maze): EnglishResult<Uint8Array<ArrayBuffer>> {
  return inEnglish(micromouseDrawing(maze));
}

export { generateMaze } from "./generate.ts";
export { EAST_WALL, MAX_CELLS, MAX_FILE_BYTES, type Maze, SOUTH_WALL } from "./maze.ts";
export { type LoadedMaze, readMaze } from "./read.ts";
export { ALGORITHMS } from "./recipe.ts";
export { fewestMoves, shortestRoute } from "./solve.ts";
export { isLegalMove } from "./topology.ts";
export { writeMaze } from "./write.ts";
