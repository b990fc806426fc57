import type { CheeseTheme } from "../level.ts";
import { type CheesePlayer, scoreAt } from "../players.ts";
import { CHAPTER_PUZZLES, type ListedPuzzle } from "./catalogue.ts";
import type { PuzzleTool } from "./rating.ts";

export interface PuzzleChapter {
  theme: CheeseTheme;
  /** What it brings in. Only the very first puzzle can be won without its chapter's tool. */
  tool: PuzzleTool;
  puzzles: CampaignPuzzle[];
}

export interface CampaignPuzzle extends ListedPuzzle {
  /** From 1. */
  number: number;
  tool: PuzzleTool;
}

const CHAPTER_TOOLS: PuzzleTool[] = ["lure", "slot", "fence", "bomb", "smell", "cat"];

export const PUZZLE_CHAPTERS: PuzzleChapter[] = CHAPTER_TOOLS.map((tool, chapter) => {
  const before = CHAPTER_PUZZLES.slice(0, chapter).flat().length;
  const puzzles = CHAPTER_PUZZLES[chapter].map((puzzle, index) => ({ ...puzzle, tool, number: before + index + 1 }));
  return { tool, theme: puzzles[0].theme, puzzles };
});

export const PUZZLES: CampaignPuzzle[] = PUZZLE_CHAPTERS.flatMap(({ puzzles }) => puzzles);

/** Where a player's scores hold a puzzle's, by its id or "daily-" and a date. */
export function puzzleScoreId(name: string): string {
  return `puzzle-${name}`;
}

export function puzzleStarsOf(player: CheesePlayer, name: string): number {
  return scoreAt(player, puzzleScoreId(name)).stars;
}

export function puzzleStarsEarned(player: CheesePlayer): number {
  return PUZZLES.reduce((sum, { id }) => sum + puzzleStarsOf(player, id), 0);
}

/** So that one hard puzzle holds nobody up. */
const OPEN_AT_ONCE = 3;

export function isPuzzleOpen(player: CheesePlayer, { id, number }: CampaignPuzzle): boolean {
  const solved = PUZZLES.filter(({ id }) => puzzleStarsOf(player, id) > 0).length;
  return number <= solved + OPEN_AT_ONCE || puzzleStarsOf(player, id) > 0;
}

/** The first that is unsolved, or with all solved the first that lacks a star. */
export function nextPuzzle(player: CheesePlayer): CampaignPuzzle {
  const firstUnder = (stars: number): CampaignPuzzle | undefined =>
    PUZZLES.find(({ id }) => puzzleStarsOf(player, id) < stars);
  return firstUnder(1) ?? firstUnder(3) ?? PUZZLES[0];
}
