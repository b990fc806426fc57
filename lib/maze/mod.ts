// What the manual offers to outside programs.
import { english } from "../messages/english.ts";
import { RecipeError } from "./generate.ts";

RecipeError.wording = english;

export { generateMaze } from "./generate.ts";
export { EAST_WALL, MAX_CELLS, MAX_FILE_BYTES, type Maze, SOUTH_WALL } from "./maze.ts";
export { type LoadedMaze, readMaze } from "./read.ts";
export { ALGORITHMS } from "./recipe.ts";
export { fewestMoves, shortestRoute } from "./solve.ts";
export { isLegalMove } from "./topology.ts";
export { writeDrawing, writeMaze } from "./write.ts";
