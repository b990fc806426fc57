// Finds the maze that a search's link names.
import { generateMaze } from "../../../lib/maze/generate.ts";
import { readMazeLevel } from "../../../lib/maze/levels.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { typedMazeName } from "../../../lib/maze/names.ts";
import { readRecipe } from "../../../lib/maze/recipe.ts";
import { readRuleLevel } from "../../../lib/maze/rules/chapters.ts";
import { readRuleRecipe } from "../../../lib/maze/rules/recipe.ts";
import { checkedMaze } from "../../../lib/maze/saves.ts";
import type { SearchedMaze } from "../../../lib/maze/search/link.ts";
import { readyMaze } from "../../../lib/maze/search/ready.ts";
import { message } from "../../../lib/messages/message.ts";
import { fail, ok, type Result } from "../../../lib/result.ts";
import { t } from "../../platform/messages.ts";
import { type ForegroundJob, isSmallMaze, runInRulesWorker } from "../jobs.ts";
import { seedName } from "../names.ts";

/** One of the site's own, which comes with the page so that it opens offline. */
export interface PackedMaze {
  id: string;
  name: string;
  packed: string;
}

/** Null if the job that makes it is cancelled, or fails and says so itself. */
type Finding = Result<{ name: string; maze: Maze }> | null;

async function seededMaze(query: string, job: ForegroundJob): Promise<Finding> {
  const texts = Object.fromEntries(new URLSearchParams(query));
  const name = seedName(query) ?? typedMazeName(texts.name ?? "", t("maze.untitled"));
  const [level, ruleLevel] = [readMazeLevel(texts), readRuleLevel(texts)];
  if (ruleLevel || "rules" in texts) {
    const puzzle = ruleLevel ? ok(ruleLevel.puzzle) : readRuleRecipe(texts);
    if (!puzzle.ok) return puzzle;
    const maze = await job.runWith(runInRulesWorker, t("maze.growing"), (jobs) => jobs.makeRuleMaze(puzzle.value));
    return maze && ok({ name, maze });
  }
  if (!level && !("v" in texts || "columns" in texts)) return fail(message("mazeMaker.link.namesNoMaze"));
  const recipe = level ? ok(level.recipe) : readRecipe(texts);
  if (!recipe.ok) return recipe;
  const maze = isSmallMaze(recipe.value)
    ? generateMaze(recipe.value)
    : await job.run(t("maze.growing"), (jobs, onProgress) => jobs.generateMaze(recipe.value, onProgress));
  return maze && ok({ name, maze });
}

async function uploadedMaze(id: string, job: ForegroundJob): Promise<Finding> {
  const response = await fetch(`/mazes/${encodeURIComponent(id)}.txt`).catch(() => null);
  if (response?.status === 404) return fail(message("search.link.noMaze"));
  const file = response?.ok && await response.arrayBuffer().catch(() => null);
  if (!file) return fail(message("search.link.unreachable"));
  const loaded = await job.run(t("mazeFile.reading"), (jobs) => jobs.readMaze(new Uint8Array(file)));
  return loaded && (loaded.ok ? ok({ name: t("search.uploaded"), maze: loaded.value.maze }) : fail(loaded));
}

export async function findSearchedMaze(
  named: SearchedMaze,
  builtIn: PackedMaze[],
  job: ForegroundJob,
): Promise<Finding> {
  if ("ready" in named) return ok({ name: t(`search.ready.${named.ready}`), maze: readyMaze(named.ready).maze });
  const whole = "packed" in named ? named : builtIn.find(({ id }) => id === named.source);
  if (whole) return ok({ name: typedMazeName(whole.name, t("maze.untitled")), maze: checkedMaze(whole.packed) });
  const { source } = named as { source: string };
  return await (source.startsWith("?") ? seededMaze(source, job) : uploadedMaze(source, job));
}
