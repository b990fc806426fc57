import type { MazeLevel } from "../../lib/maze/levels.ts";
import { outlineLetters } from "../../lib/maze/outline.ts";
import type { Recipe } from "../../lib/maze/recipe.ts";
import type { RuleLevel } from "../../lib/maze/rules/chapters.ts";
import type { RuleRecipe } from "../../lib/maze/rules/recipe.ts";
import { withoutIsolates } from "../../lib/messages/translator.ts";
import { formatDate, hasMessage, t } from "../platform/messages.ts";

/** One from the gallery has a name. Lettering goes by its letters. */
export function outlineName(outline: string): string {
  const code = `maze.outline.${outline.split(":")[0]}`;
  return hasMessage(code) ? t(code) : outlineLetters(outline) ?? outline;
}

/** Each way of generating a maze goes by what its mazes are like. */
export function recipeName({ algorithm, seed, grid, outline }: Recipe): string {
  const shape = outline ? outlineName(outline) : grid && t(`maze.grid.${grid}`);
  const style = t(`maze.style.${algorithm}`);
  // A number after letters that run the other way would be carried off with them.
  if (outline?.startsWith("writing:")) return [style, seed, shape].join(" · ");
  return shape ? [style, shape, seed].join(" · ") : `${style} ${seed}`;
}

export function ruleRecipeName({ rules, seed }: RuleRecipe): string {
  return [...rules.map((rule) => t(`maze.rule.${rule}.name`)), seed].join(" · ");
}

export function levelName(level: MazeLevel | RuleLevel): string {
  const { place } = level;
  if (typeof place === "number") return t("maze.path.levelName", { number: place });
  if (typeof place === "string") return t(`maze.puzzle.${place}`);
  const date = formatDate(place, { dateStyle: "medium", timeZone: "UTC" });
  return withoutIsolates(t("puzzle" in level ? "maze.rules.dailyName" : "maze.path.dailyName", { date }));
}
