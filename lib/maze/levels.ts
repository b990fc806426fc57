import * as v from "valibot";
import { wholeNumber } from "../parse.ts";
import { dailyMazeId, readDailySize } from "../players/daily_size.ts";
import type { SaveFormat } from "../saves.ts";
import { sizeFor } from "./generate.ts";
import { type GridName, GRIDS } from "./maze.ts";
import { OUTLINES } from "./outline.ts";
import { readRecipe, type Recipe, type Texts } from "./recipe.ts";

// The path of mazes, the daily maze, and the stars that they earn.

export const MAZE_THEME_NAMES = ["garden", "farm", "hive", "sea", "snow", "castle", "space"] as const;
export type MazeThemeName = typeof MAZE_THEME_NAMES[number];

/** Each has its theme, grid, size as the side of a square maze, seed, and any outline. Their routes grow longer. */
// deno-fmt-ignore
export const MAZE_PATH: [MazeThemeName, GridName, number, number, string?][] = [
  ["garden", "square", 4, 5],
  ["garden", "square", 5, 22],
  ["farm", "square", 6, 5],
  ["farm", "square", 7, 5],
  ["hive", "hexagon", 6, 9],
  ["hive", "hexagon", 7, 1],
  ["sea", "circle", 6, 140],
  ["snow", "triangle", 7, 83],
  ["castle", "weave", 7, 20],
  ["space", "circle", 8, 110],
  ["garden", "square", 4, 47, "heart"],
  ["farm", "square", 4, 28, "rabbit"],
  ["hive", "hexagon", 9, 40],
  ["sea", "square", 5, 16, "fish"],
  ["snow", "triangle", 10, 30],
  ["castle", "weave", 10, 225],
  ["space", "square", 6, 16, "rocket"],
  ["garden", "hexagon", 7, 28, "butterfly"],
  ["farm", "square", 7, 12, "house"],
  ["snow", "hexagon", 8, 78, "star"],
  ["sea", "circle", 13, 15],
  ["castle", "weave", 13, 5],
  ["farm", "triangle", 9, 45, "cat"],
  ["hive", "hexagon", 10, 89, "heart"],
  ["space", "circle", 16, 77],
  ["sea", "hexagon", 12, 102, "fish"],
  ["snow", "triangle", 17, 35],
  ["garden", "weave", 12, 177, "butterfly"],
  ["castle", "weave", 18, 148],
  ["space", "hexagon", 16, 38, "rocket"],
];

export interface MazeLevel {
  /** Its link's query, without the `?`. Its stars are kept under this. */
  id: string;
  /** Its number on the path, or the day that it is for. */
  place: number | Date;
  theme: MazeThemeName;
  recipe: Recipe;
  /** The id of the one after it. */
  next: string | null;
}

function recipeOf(grid: GridName, side: number, seed: number, outline?: string): Recipe {
  const { columns, rows } = sizeFor({ grid, outline }, side);
  const recipe = readRecipe({ grid, outline, columns: `${columns}`, rows: `${rows}`, seed: `${seed}` });
  if (!recipe.ok) throw new Error(recipe.error.code);
  return recipe.value;
}

const DAY_LENGTH_MS = 86_400_000;

/** The days since 1970 of a date such as 2027-01-31. Null for any other text. */
export function dayNumber(date: string): number | null {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_LENGTH_MS : NaN;
  // `Date.parse` lets 31 February run on into March.
  return day >= 0 && new Date(date).toISOString().startsWith(date) ? day : null;
}

/** The maze of a link such as `?level=3` or `?daily=2027-01-31`. Null if it names none. */
export function readMazeLevel({ level, daily = "", size: sizeText }: Texts): MazeLevel | null {
  const number = Number(level);
  if (MAZE_PATH[number - 1]) {
    const [theme, ...shape] = MAZE_PATH[number - 1];
    const next = number < MAZE_PATH.length ? `level=${number + 1}` : null;
    return { id: `level=${number}`, place: number, theme, recipe: recipeOf(...shape), next };
  }
  const day = dayNumber(daily);
  if (day === null) return null;
  // Five grids, seven themes and nine outlines come round together only after 315 days.
  const outline = Object.keys(OUTLINES)[day % 9];
  const size = readDailySize(sizeText);
  const recipe = size === "small"
    ? recipeOf("square", 5, day)
    : size === "medium"
    ? recipeOf(GRIDS[day % 5], 8, day)
    : recipeOf(GRIDS[day % 5], outline ? 8 : 13, day, outline);
  return { id: dailyMazeId(daily, size), place: new Date(daily), theme: MAZE_THEME_NAMES[day % 7], recipe, next: null };
}

/** A quarter more than the fewest. */
export function threeStarMoves(fewest: number): number {
  return Math.floor(fewest * 1.25);
}

/** One for finishing, two without help, and three for that in few moves. */
export function mazeStars(moves: number, fewest: number, helped: boolean): number {
  return helped ? 1 : moves <= threeStarMoves(fewest) ? 3 : 2;
}

export function mostStars(here: Record<string, number>, other: Record<string, number>): Record<string, number> {
  return {
    ...other,
    ...Object.fromEntries(Object.entries(here).map(([id, stars]) => [id, Math.max(stars, other[id] ?? 0)])),
  };
}

export const MAZE_STARS: SaveFormat<Record<string, number>> = {
  name: "maze-stars",
  perProfile: true,
  schema: v.record(v.string(), wholeNumber(1, 3)),
  merge: mostStars,
};

export const MAZE_THEME: SaveFormat<MazeThemeName> = {
  name: "maze-theme",
  perProfile: true,
  schema: v.picklist(MAZE_THEME_NAMES),
};

/** Null until it has been offered. */
export const EASY_WALKING: SaveFormat<boolean | null> = {
  name: "maze-easy-walking",
  perProfile: true,
  schema: v.nullable(v.boolean()),
};
