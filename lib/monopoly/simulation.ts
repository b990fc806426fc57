import type { Random } from "../random/mod.ts";
import type { BotLevel } from "../turns/mod.ts";
import type { Action, RuleContext } from "./actions.ts";
import { SQUARE_COUNT } from "./board.ts";
import { moveBy, STRATEGIES } from "./bots/bot.ts";
import type { BotStrategy } from "./bots/strategy.ts";
import { perform, refusalOf } from "./engine.ts";
import { setUp } from "./game.ts";
import type { Options } from "./options.ts";
import { deciderOf, decisionOf, isIn } from "./state.ts";

export interface Tally {
  games: number;
  /** Games that left one player. */
  finished: number;
  /** In the order of the bots, whichever seat each had. */
  wins: number[];
  rounds: number;
  /** Where throws ended: each square, then "in jail". */
  landings: number[];
}

export interface Series {
  /** A strategy of its own stands for a player that the site does not offer. */
  levels: (BotLevel | BotStrategy)[];
  options: Options;
  /** A game still going after this many rounds is abandoned, and nobody wins it. */
  maxRounds: number;
  random: Random;
}

export function emptyTally(botCount: number): Tally {
  return { games: 0, finished: 0, wins: Array(botCount).fill(0), rounds: 0, landings: Array(SQUARE_COUNT + 1).fill(0) };
}

/** Has the awaited seat's bot move, checked and carried out by the site's own rules, but on the state itself. */
export function playMove(context: RuleContext, bots: readonly BotStrategy[]): Action {
  const { state } = context;
  const seat = state.offer?.to ?? deciderOf(decisionOf(state));
  const action = moveBy(bots[seat], state, seat);
  const refusal = refusalOf(state, action);
  if (refusal !== null) throw new Error(`A bot's ${JSON.stringify(action)} was refused: ${refusal.code}`);
  context.events = [];
  perform(context, action);
  return action;
}

/** Plays the next game of a series and adds it to `tally`. The bots move one seat along for each game. */
export function playNextGame({ levels, options, maxRounds, random }: Series, tally: Tally): void {
  const botAt = (seat: number): number => (seat + tally.games) % levels.length;
  const bots = levels.map((_, seat) => levels[botAt(seat)]).map((bot) =>
    typeof bot === "string" ? STRATEGIES[bot] : bot
  );
  const context = setUp(levels.length, options, { random, now: 0 });
  const { state } = context;
  let thrower: number | null = null;

  while (!state.winners && state.round <= maxRounds) {
    const action = playMove(context, bots);
    if (action.type === "throw") thrower = action.seat;
    // A throw has not ended while its forced fine is still being raised.
    if (thrower !== null && !state.tasks.some(({ type }) => type === "leaveJail")) {
      const { jailTries, square } = state.players[thrower];
      tally.landings[jailTries === null ? square : SQUARE_COUNT]++;
      thrower = null;
    }
  }

  for (const winner of state.winners ?? []) tally.wins[botAt(winner)]++;
  if (levels.filter((_, seat) => isIn(state, seat)).length === 1) tally.finished++;
  tally.rounds += Math.min(state.round, maxRounds);
  tally.games++;
}
