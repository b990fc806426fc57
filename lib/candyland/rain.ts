import type { BoardId, Ending } from "./boards.ts";

/**
 * The turns that the cloud takes to reach the castle, for one to six players. Each is the number with which giving cards
 * at random wins about 55 games in 100, or 62 for two players, who have less to choose from.
 */
const TURNS_TO_RAIN: Record<BoardId, Record<Ending, number[]>> = {
  "short": { "round": [28, 71, 98, 134, 169, 204], "stay": [14, 32, 46, 62, 78, 94], "any": [10, 20, 30, 41, 51, 62] },
  "classic": {
    "round": [125, 318, 449, 601, 756, 915],
    "stay": [49, 113, 165, 224, 282, 339],
    "any": [34, 80, 114, 154, 194, 233],
  },
};

export function turnsToRain({ board, ending }: { board: BoardId; ending: Ending }, players: number): number {
  return TURNS_TO_RAIN[board][ending][players - 1];
}
