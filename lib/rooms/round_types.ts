import { mazeRound } from "./maze_round.ts";
import { programRound } from "./program_round.ts";
import { puzzleRound } from "./puzzle_round.ts";
import type { Aid, Referee, RoundType } from "./referee.ts";

/** The games that a room can play rounds of, by id. The type check then asks for each one's look in `ROUND_LOOKS`. */
export const ROUND_TYPES = { maze: mazeRound, cheese: puzzleRound, program: programRound };

export type RoundGame = keyof typeof ROUND_TYPES;
export type RoundBoard<Game extends RoundGame = RoundGame> = Parameters<typeof ROUND_TYPES[Game]["referee"]>[0];
export type RoundBoards = Record<Aid, RoundBoard>;

export function roundTypeOf({ game }: { game: RoundGame }): RoundType<unknown, RoundBoard> {
  return ROUND_TYPES[game];
}

export function refereeOf(board: RoundBoard): Referee {
  return roundTypeOf(board).referee(board);
}
