import { pick, type Random } from "../random/mod.ts";
import { candyLand } from "./game.ts";
import type { Options } from "./state.ts";

interface GameResult {
  cards: number;
  winners: number[];
}

export interface Summary {
  games: number;
  meanCards: number;
  medianCards: number;
  minCards: number;
  winsBySeat: number[];
  /** The games that anybody won. Playing together, those in which everyone beat the rain. */
  won: number;
}

/** The computer gives each card where it saves most. */
export const GIVING_STYLES = ["random", "careful"] as const;
export type GivingStyle = typeof GIVING_STYLES[number];

/** Plays one game between computer players. A single player is allowed, as published analyses use one. */
export function simulateGame(
  players: number,
  options: Options,
  random: Random,
  giving: GivingStyle = "careful",
): GameResult {
  const world = { random, now: 0 };
  let { state } = candyLand.setUp(players, options, world);
  while (true) {
    const outcome = candyLand.outcome(state);
    if (outcome) return { cards: state.cardsDrawn, winners: outcome.winners };
    const [seat] = candyLand.awaited(state);
    const action = state.giving && giving === "random"
      ? pick(random, candyLand.legalActions(state, seat))
      : candyLand.botAction(candyLand.view(state, seat), seat, { level: "normal" }, random);
    const step = candyLand.apply(state, action, world);
    if (!step.ok) throw new Error(`The computer's move was refused: ${step.error}`);
    state = step.value.state;
  }
}

/** Keeps a count for each length of game, so that memory does not grow with the number of games. */
export function summarise(players: number, results: Iterable<GameResult>): Summary {
  const gamesByLength = new Map<number, number>();
  const winsBySeat = Array<number>(players).fill(0);
  let games = 0;
  let won = 0;
  let totalCards = 0;
  for (const { cards, winners } of results) {
    gamesByLength.set(cards, (gamesByLength.get(cards) ?? 0) + 1);
    for (const winner of winners) winsBySeat[winner]++;
    if (winners.length > 0) won++;
    games++;
    totalCards += cards;
  }

  const lengths = [...gamesByLength].sort(([one], [other]) => one - other);
  const lengthAt = (rank: number): number => {
    let seen = 0;
    return lengths.find(([, count]) => (seen += count) > rank)?.[0] ?? NaN;
  };
  const medianCards = (lengthAt(Math.floor((games - 1) / 2)) + lengthAt(Math.floor(games / 2))) / 2;
  return { games, meanCards: totalCards / games, medianCards, minCards: lengthAt(0), winsBySeat, won };
}
