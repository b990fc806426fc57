import type { Round } from "./round.ts";

/** A mouse within this walking distance of the cheese came near. */
export const NEAR = 6;

export type Stars = 0 | 1 | 2 | 3;

/** One for winning, two if no mouse came near, and three for also beating par. */
export function starsFor(
  { outcome, closest, seconds }: Pick<Round, "outcome" | "closest" | "seconds">,
  parSeconds: number,
): Stars {
  if (outcome !== "won") return 0;
  if (closest <= NEAR) return 1;
  return seconds <= parSeconds ? 3 : 2;
}
