// The ways of coming by a maze that need a reader or a generator. They are loaded only when wanted.
import { generating } from "../../lib/maze/generate.ts";
import { blankMaze, FILE_TOO_LARGE, MAX_FILE_BYTES, type Maze, type Size } from "../../lib/maze/maze.ts";
import { mazeName } from "../../lib/maze/names.ts";
import { readingMaze } from "../../lib/maze/read.ts";
import { readRecipe, type Recipe, recipeQuery } from "../../lib/maze/recipe.ts";
import type { MazeApp } from "./app.ts";
import { STYLES } from "./styles.ts";

/** A refused file leaves the open maze, and its edits, as they are. */
export async function openFile(app: MazeApp, file: File): Promise<void> {
  const refuse = (reason: string): void => app.refuse("That file can't be loaded", reason, file.name);
  if (file.size > MAX_FILE_BYTES) return refuse(FILE_TOO_LARGE);
  const contents = await file.arrayBuffer().catch(() => null);
  if (!contents) return refuse("The browser could not read this file.");
  const loaded = await app.busy.run("Reading the maze", readingMaze(new Uint8Array(contents)));
  if (!loaded) return;
  if (loaded.ok) app.replace({ ...loaded.value, name: mazeName(file.name) });
  else refuse(loaded.error);
}

export function openBlank(app: MazeApp, size: Size): void {
  app.replace({ name: "My maze", maze: blankMaze(size), mode: "edit" });
}

export function nameOf({ algorithm, seed }: Recipe): string {
  return `${STYLES[algorithm].name} ${seed}`;
}

export function openGenerated(app: MazeApp, recipe: Recipe, maze: Maze): void {
  app.replace({ name: nameOf(recipe), maze, source: `?${recipeQuery(recipe)}` });
}

export async function openRecipe(app: MazeApp, recipe: Recipe): Promise<void> {
  const maze = await app.busy.run("Growing your maze", generating(recipe));
  if (maze) openGenerated(app, recipe, maze);
}

export async function openSeedLink(app: MazeApp, query: string): Promise<void> {
  const recipe = readRecipe(Object.fromEntries(new URLSearchParams(query)));
  if (recipe.ok) await openRecipe(app, recipe.value);
  else app.refuse("That link makes no maze", `${recipe.error} The link may have been cut short.`);
}
