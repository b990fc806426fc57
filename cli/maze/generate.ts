import { newSeed, type Texts } from "../../lib/maze/fields.ts";
import { generating } from "../../lib/maze/generate.ts";
import { readRecipe } from "../../lib/maze/recipe.ts";
import { type Format, printMaze, withProgress } from "./output.ts";

/** Prints a new maze, and returns the exit status. `misuse` reports a wrong option. */
export async function generate(options: Texts, format: Format, misuse: (problem: string) => number): Promise<number> {
  const recipe = readRecipe({ seed: String(newSeed(Math.random)), ...options });
  if (!recipe.ok) return misuse(recipe.error);
  if (options.seed === undefined) console.error(`Made with --seed ${recipe.value.seed}`);
  return await printMaze(withProgress("Generating", generating(recipe.value)), format);
}
