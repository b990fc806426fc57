import type { Maze } from "../maze.ts";
import { MAZE_PUZZLES, type MazePuzzleId } from "./chapters.ts";
import { generateRuleMaze } from "./generate.ts";
import { ARROW_MAZES } from "./layouts/arrows.ts";
import { CAT_MAZES } from "./layouts/cat.ts";
import { ICE_MAZES } from "./layouts/ice.ts";
import { KEY_MAZES } from "./layouts/keys.ts";
import { MIXED_MAZES } from "./layouts/mixed.ts";
import { SWITCH_MAZES } from "./layouts/switches.ts";
import type { RuleRecipe } from "./recipe.ts";
import { type MazeLayout, mazeOfSketch } from "./sketch.ts";

const LAYOUTS = [KEY_MAZES, ARROW_MAZES, ICE_MAZES, SWITCH_MAZES, CAT_MAZES, MIXED_MAZES].flat();

export function layoutOfPuzzle(id: MazePuzzleId): MazeLayout {
  return LAYOUTS[MAZE_PUZZLES.indexOf(id)];
}

/** One from the book, or a generated one. */
export function makeRuleMaze(puzzle: MazePuzzleId | RuleRecipe): Maze {
  return typeof puzzle === "string" ? mazeOfSketch(layoutOfPuzzle(puzzle).sketch) : generateRuleMaze(puzzle);
}
