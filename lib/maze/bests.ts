import * as v from "valibot";
import { wholeNumber } from "../parse.ts";
import type { SaveFormat } from "../saves.ts";

export interface Score {
  moves: number;
  milliseconds: number;
}

/** `maze` is a survey's fingerprint. */
export type Best = Score & { maze: string };

/** The most recently beaten come last. */
export const BESTS: SaveFormat<Best[]> = {
  name: "maze-bests",
  schema: v.array(v.object({ maze: v.string(), moves: wholeNumber(1), milliseconds: wholeNumber(0) })),
};

const MOST_KEPT = 1000;

/** Fewer moves win, and then less time. */
export function beats(score: Score, best: Score | undefined): boolean {
  return !best || (score.moves - best.moves || score.milliseconds - best.milliseconds) < 0;
}

export function withBest(bests: Best[], best: Best): Best[] {
  return [...bests.filter(({ maze }) => maze !== best.maze), best].slice(-MOST_KEPT);
}

/** "0:07", "12:30", "1:02:03". */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
