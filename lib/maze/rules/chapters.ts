// The book of mazes with rules, and the daily one. Their layouts are in `layouts/`, which pages leave to the worker.
import { dayNumber, MAZE_THEME_NAMES, type MazeThemeName } from "../levels.ts";
import type { Texts } from "../recipe.ts";
import { RULE_NAMES, type RuleName } from "./pieces.ts";
import type { RuleRecipe } from "./recipe.ts";

export const MAZE_CHAPTERS = [...RULE_NAMES, "mixed"] as const;
export type MazeChapter = typeof MAZE_CHAPTERS[number];

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type MazePuzzleId = `${MazeChapter}-${typeof NUMBERS[number]}`;

export const CHAPTER_THEMES: Record<MazeChapter, MazeThemeName> = {
  keys: "castle",
  arrows: "sea",
  ice: "snow",
  switches: "space",
  cat: "garden",
  mixed: "farm",
};

export function puzzlesOf(chapter: MazeChapter): MazePuzzleId[] {
  return NUMBERS.map((number) => `${chapter}-${number}` as const);
}

/** In the order played. */
export const MAZE_PUZZLES: MazePuzzleId[] = MAZE_CHAPTERS.flatMap(puzzlesOf);

export interface RuleLevel {
  /** Its link's query, without the `?`. Its stars are kept under this. */
  id: string;
  /** Its place in the book, or the day that it is for. */
  place: MazePuzzleId | Date;
  theme: MazeThemeName;
  puzzle: MazePuzzleId | RuleRecipe;
  /** The id of the one after it. */
  next: string | null;
}

/** Eleven of these and seven themes come round together only after 77 days. */
const DAILY_RULES: RuleName[][] = [
  ["keys"],
  ["ice"],
  ["switches", "cat"],
  ["keys", "arrows"],
  ["ice", "switches"],
  ["cat"],
  ["keys", "ice"],
  ["arrows", "switches"],
  ["keys", "cat"],
  ["arrows", "ice"],
  ["keys", "switches"],
];

/** The maze of a link such as `?puzzle=ice-3` or `?puzzle=2027-01-31`. Null if it names none. */
export function readRuleLevel({ puzzle = "" }: Texts): RuleLevel | null {
  const id = `puzzle=${puzzle}`;
  const at = MAZE_PUZZLES.findIndex((known) => known === puzzle);
  if (at >= 0) {
    const [place, after] = MAZE_PUZZLES.slice(at);
    const theme = CHAPTER_THEMES[MAZE_CHAPTERS[Math.floor(at / NUMBERS.length)]];
    return { id, place, theme, puzzle: place, next: after ? `puzzle=${after}` : null };
  }
  const day = dayNumber(puzzle);
  if (day === null) return null;
  const recipe: RuleRecipe = { rules: DAILY_RULES[day % DAILY_RULES.length], difficulty: "medium", seed: day };
  return { id, place: new Date(puzzle), theme: MAZE_THEME_NAMES[(day + 3) % 7], puzzle: recipe, next: null };
}
