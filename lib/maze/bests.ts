import * as v from "valibot";
import { wholeNumber } from "../parse.ts";
import type { SaveFormat } from "../saves.ts";

export interface WalkScore {
  moves: number;
  milliseconds: number;
}

/** `maze` is an analysis's fingerprint. */
type Best = WalkScore & { maze: string };

export const BESTS: SaveFormat<Best[]> = {
  name: "maze-bests",
  perProfile: true,
  schema: v.array(v.object({ maze: v.string(), moves: wholeNumber(1), milliseconds: wholeNumber(0) })),
  merge(here, restored) {
    const [own, theirs] = [here, restored].map((bests) => new Map(bests.map((best) => [best.maze, best])));
    const improved = here.map((best) => {
      const other = theirs.get(best.maze);
      return other && beats(other, best) ? other : best;
    });
    return [...improved, ...restored.filter(({ maze }) => !own.has(maze))];
  },
};

/** The fingerprints of mazes whose route has been shown since they were last finished. */
export const ROUTES_SEEN: SaveFormat<string[]> = {
  name: "maze-routes-seen",
  perProfile: true,
  schema: v.array(v.string()),
  // The backup's may have been finished since.
  merge: (here) => here,
};

/** Fewer moves win, and then less time. */
export function beats(score: WalkScore, best: WalkScore | undefined): boolean {
  return !best || (score.moves - best.moves || score.milliseconds - best.milliseconds) < 0;
}

export function withBest(bests: Best[], best: Best): Best[] {
  return [...bests.filter(({ maze }) => maze !== best.maze), best];
}

/** "0:07", "12:30", "1:02:03". */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
