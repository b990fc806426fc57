import type { Round } from "../round.ts";

/** A little over the middle time of the winning rounds, in whole seconds. */
export function parOf(rounds: Round[]): number {
  const times = rounds.filter(({ outcome }) => outcome === "won").map(({ seconds }) => seconds).sort((a, b) => a - b);
  return Math.ceil(times[Math.floor(times.length / 2)] * 1.1);
}
