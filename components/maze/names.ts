import { type MazeLevel, readMazeLevel } from "../../lib/maze/levels.ts";
import { readRecipe, type Recipe } from "../../lib/maze/recipe.ts";
import { formatDate, hasMessage, t } from "../platform/messages.ts";

/** One from the gallery has a name. Lettering goes by its letters. */
export function outlineName(outline: string): string {
  const code = `maze.outline.${outline.split(":")[0]}`;
  return hasMessage(code) ? t(code) : outline.replace(/^text:/, "");
}

/** Each way of generating a maze goes by what its mazes are like. */
export function recipeName({ algorithm, seed, grid, outline }: Recipe): string {
  const shape = outline ? outlineName(outline) : grid && t(`maze.grid.${grid}`);
  const style = t(`maze.style.${algorithm}`);
  return shape ? [style, shape, seed].join(" · ") : `${style} ${seed}`;
}

export function levelName({ place }: MazeLevel): string {
  return typeof place === "number"
    ? t("maze.path.levelName", { number: place })
    : t("maze.path.dailyName", { date: formatDate(place, { dateStyle: "medium", timeZone: "UTC" }) });
}

/** What the page calls the maze of a seed link's `query`, unless someone has named it. */
export function seedName(query: string): string | undefined {
  const texts = Object.fromEntries(new URLSearchParams(query));
  if (texts.name) return undefined;
  const [level, recipe] = [readMazeLevel(texts), readRecipe(texts)];
  return level ? levelName(level) : recipe.ok ? recipeName(recipe.value) : undefined;
}
