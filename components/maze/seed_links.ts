// What a seed link names, and the making of its maze.
import { generateMaze } from "../../lib/maze/generate.ts";
import { seedSource } from "../../lib/maze/address.ts";
import { type MazeLevel, readMazeLevel } from "../../lib/maze/levels.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { typedMazeName } from "../../lib/maze/names.ts";
import { readRecipe, type Recipe, recipeQuery } from "../../lib/maze/recipe.ts";
import { readRuleLevel, type RuleLevel } from "../../lib/maze/rules/chapters.ts";
import { readRuleRecipe, type RuleRecipe, ruleRecipeQuery } from "../../lib/maze/rules/recipe.ts";
import { message } from "../../lib/messages/message.ts";
import { fail, ok, type Result } from "../../lib/result.ts";
import { t } from "../platform/messages.ts";
import { type ForegroundJob, isSmallMaze, runInRulesWorker } from "./jobs.ts";
import { levelName, recipeName, ruleRecipeName } from "./names.ts";

/** A maze that is yet to be made. */
export interface SeededMaze {
  plan: Recipe | RuleLevel["puzzle"];
  name: string;
  /** Its seed link's query, from the `?`. */
  source: string;
}

function textsOf(query: string): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(query));
}

/** The maze of the path, of a chapter or of a day, that a link's query names. */
export function levelAt(source?: string | null): MazeLevel | RuleLevel | null {
  const texts = source?.startsWith("?") ? textsOf(source) : {};
  return readMazeLevel(texts) ?? readRuleLevel(texts);
}

/** `given` is a name that someone gave it. */
export function seededBy(plan: Recipe | RuleRecipe, given?: string): SeededMaze {
  const [name, query] = "rules" in plan
    ? [ruleRecipeName(plan), ruleRecipeQuery(plan)]
    : [recipeName(plan), recipeQuery(plan)];
  return { plan, name: given ?? name, source: seedSource(query, given) };
}

export function readSeedLink(query: string): Result<SeededMaze> {
  const [texts, level] = [textsOf(query), levelAt(query)];
  const given = texts.name ? typedMazeName(texts.name, t("maze.untitled")) : undefined;
  if (level) {
    const plan = "puzzle" in level ? level.puzzle : level.recipe;
    return ok({ plan, name: given ?? levelName(level), source: seedSource(level.id, given) });
  }
  if (!["rules", "v", "columns"].some((name) => name in texts)) return fail(message("mazeMaker.link.namesNoMaze"));
  const recipe = "rules" in texts ? readRuleRecipe(texts) : readRecipe(texts);
  return recipe.ok ? ok(seededBy(recipe.value, given)) : recipe;
}

/** What the page calls the maze of a seed link's `query`, unless someone has named it. */
export function seedName(query: string): string | undefined {
  const seeded = readSeedLink(query);
  return seeded.ok && !textsOf(query).name ? seeded.value.name : undefined;
}

/** Null if the job is cancelled, or fails and says so itself. */
export function makeSeededMaze({ plan }: SeededMaze, job: ForegroundJob): Promise<Maze | null> {
  job.cancel();
  if (typeof plan === "string" || "rules" in plan) {
    return job.runWith(runInRulesWorker, t("maze.growing"), (jobs) => jobs.makeRuleMaze(plan));
  }
  return isSmallMaze(plan)
    ? Promise.resolve(generateMaze(plan))
    : job.run(t("maze.growing"), (jobs, onProgress) => jobs.generateMaze(plan, onProgress));
}
