import { fingerprintOf, type MazeAnalysis } from "../../../lib/maze/analysis.ts";
import { beats, BESTS, ROUTES_SEEN, type WalkScore, withBest } from "../../../lib/maze/bests.ts";
import { MAZE_STARS, mostStars } from "../../../lib/maze/levels.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { profileSignal } from "../../players/saves.ts";

const routesSeen = profileSignal(ROUTES_SEEN, () => []);

/** Those of whoever is playing, by the id of a maze of the path or of a day. */
export const earnedMazeStars = profileSignal<Record<string, number>>(MAZE_STARS, () => ({}));

/** The next walk to the finish of `maze` sets no best, even after starting again, a reload or a change of tab. */
export function noteRouteSeen(maze: Maze): void {
  const fingerprint = fingerprintOf(maze);
  const seen = routesSeen.peek();
  if (!seen.includes(fingerprint)) routesSeen.value = [...seen, fingerprint];
}

export function wasRouteSeen(maze: Maze): boolean {
  return routesSeen.peek().includes(fingerprintOf(maze));
}

export function takeRouteSeen(fingerprint: string): boolean {
  const seen = routesSeen.peek();
  if (!seen.includes(fingerprint)) return false;
  routesSeen.value = seen.filter((other) => other !== fingerprint);
  return true;
}

export function keepStars(id: string, stars: number): void {
  earnedMazeStars.value = mostStars(earnedMazeStars.peek(), { [id]: stars });
}

/** The personal bests of whoever is playing, by each maze's fingerprint. */
export class PersonalBests {
  #bests = profileSignal(BESTS, () => []);

  /** A maze that starts on its finish has none. */
  bestOf(analysis: MazeAnalysis | null): WalkScore | undefined {
    return analysis?.moves ? this.#bests.value.find(({ maze }) => maze === analysis.fingerprint) : undefined;
  }

  /** Keeps a finished walk's `score` if it is unaided and the best yet, and says whether it is. */
  offer(analysis: MazeAnalysis, score: WalkScore, helped: boolean): boolean {
    const { fingerprint, moves } = analysis;
    if (helped || !moves) return false;
    if (!beats(score, this.bestOf(analysis))) return false;
    this.#bests.value = withBest(this.#bests.value, { ...score, maze: fingerprint });
    return true;
  }
}
