// The lessons that come with the site. Their recipes have no seed, so each class gets mazes that it has not seen.
import { sizeFor } from "../../maze/generate.ts";
import type { MazeThemeName } from "../../maze/levels.ts";
import type { GridName } from "../../maze/maze.ts";
import type { ProgramLevelId } from "../../maze/programs/levels.ts";
import type { RuleName } from "../../maze/rules/pieces.ts";
import type { RuleDifficulty } from "../../maze/rules/recipe.ts";
import type { RoundBody } from "../round_body.ts";

function walls(theme: MazeThemeName, grid: GridName, side: number, outline: string = ""): RoundBody {
  return { game: "maze", theme, recipe: { ...sizeFor({ grid, outline }, side), grid, outline } };
}

function rules(theme: MazeThemeName, difficulty: RuleDifficulty, ...names: RuleName[]): RoundBody {
  return { game: "maze", theme, recipe: { rules: names.join(), difficulty } };
}

function cheese(puzzle: number): RoundBody {
  return { game: "cheese", puzzle };
}

function program(level: ProgramLevelId): RoundBody {
  return { game: "program", level };
}

export interface ReadyLesson {
  id: "firstSteps" | "shapes" | "keys" | "planning" | "machines" | "hardest";
  ages: [from: number, to: number];
  tasks: RoundBody[];
}

// deno-fmt-ignore
export const READY_LESSONS: ReadyLesson[] = [
  { id: "firstSteps", ages: [4, 5], tasks: [
    walls("farm", "square", 4), walls("garden", "square", 5), walls("hive", "hexagon", 5), program("cards-1"),
    walls("sea", "square", 6), walls("space", "square", 4, "heart"),
  ] },
  { id: "shapes", ages: [5, 7], tasks: [
    walls("hive", "hexagon", 6), walls("sea", "circle", 6), cheese(1), walls("snow", "triangle", 7), program("cards-2"),
    walls("farm", "square", 5, "rabbit"), program("cards-3"),
  ] },
  { id: "keys", ages: [7, 8], tasks: [
    walls("garden", "square", 8), rules("castle", "easy", "keys"), cheese(2), program("cards-4"),
    rules("farm", "easy", "arrows"), cheese(3), rules("sea", "medium", "keys"),
  ] },
  { id: "planning", ages: [8, 10], tasks: [
    rules("snow", "easy", "ice"), cheese(4), program("repeat-1"), walls("castle", "weave", 9), program("repeat-2"),
    rules("space", "easy", "switches"), cheese(9),
  ] },
  { id: "machines", ages: [10, 12], tasks: [
    rules("space", "medium", "switches"), program("repeat-3"), cheese(17), rules("farm", "easy", "cat"),
    program("until-1"), rules("castle", "medium", "keys", "arrows"), program("until-2"),
  ] },
  { id: "hardest", ages: [12, 14], tasks: [
    walls("castle", "weave", 14), program("until-3"), rules("farm", "medium", "cat"), cheese(33),
    rules("snow", "hard", "ice"), program("until-5"), rules("space", "hard", "keys", "switches"),
  ] },
];
