// Turns, rounds, and the end of the game.
import { message } from "../../messages/message.ts";
import type { Rule, RuleContext } from "../actions.ts";
import type { GameEvent } from "../events.ts";
import { netWorths } from "../holdings.ts";
import { isIn, type State } from "../state.ts";

export const MINUTE_MS = 60_000;

/** By the clock limit, or null without one. */
export function minutesLeft({ options, playedMs }: State): number | null {
  return options.minuteLimit === null ? null : Math.max(0, Math.ceil(options.minuteLimit - playedMs / MINUTE_MS));
}

export function isLastRound(state: State): boolean {
  return state.timeCalledBy !== null || state.round >= (state.options.roundLimit ?? Infinity) ||
    minutesLeft(state) === 0;
}

/** The greatest net worth among those still in wins. `counted` is false when only one is left. */
export function endGame({ state, events }: RuleContext, counted: boolean): void {
  const worths = netWorths(state);
  const seats = [...worths.keys()].filter((seat) => isIn(state, seat));
  const best = Math.max(...seats.map((seat) => worths[seat]));
  state.winners = seats.filter((seat) => worths[seat] === best);
  state.tasks = [];
  state.offer = null;
  events.push({ type: "ended", winners: [...state.winners], worths, counted });
}

/** Those still in, richest first, and then the others by how long they lasted. Equals share a place. */
export function standingsOf(state: State, log: GameEvent[]): { seat: number; place: number; worth: number }[] {
  const leavers = log.flatMap((event) => event.type === "retired" ? [event.seat] : []);
  const worths = netWorths(state);
  const scores = worths.map((worth, seat) =>
    state.players[seat].outInRound === null ? worth : leavers.indexOf(seat) - leavers.length
  );
  return scores
    .map((score, seat) => ({ seat, worth: worths[seat], place: 1 + scores.filter((other) => other > score).length }))
    .sort((a, b) => a.place - b.place);
}

export function beginRound({ state, events }: RuleContext): void {
  events.push({ type: "roundBegan", round: ++state.round, worths: netWorths(state) });
}

export function beginTurn({ state, events }: RuleContext, seat: number): void {
  const player = state.players[seat];
  player.offersMade = 0;
  state.turn = seat;
  state.doubles = 0;
  state.tasks[0] = { type: player.jailTries === null ? "throw" : "jail", seat };
  if (state.options.minuteLimit === null) events.push({ type: "turnBegan", seat });
  else events.push({ type: "turnBegan", seat, playedMs: state.turnBeganMs = state.playedMs });
}

export function passTurn(context: RuleContext): void {
  const { state } = context;
  let seat = state.turn;
  do {
    seat = (seat + 1) % state.players.length;
    if (seat !== state.firstSeat) continue;
    if (isLastRound(state)) return endGame(context, true);
    beginRound(context);
  } while (!isIn(state, seat));
  beginTurn(context, seat);
}

export const endTurnRule: Rule<"endTurn"> = { answers: ["endTurn"], perform: passTurn };

// Anyone may call for the round to be finished and counted up. Each player may object once in a game, so one seat can
// neither end a game over the others' heads nor keep it going for ever.

export const callTimeRule: Rule<"callTime"> = {
  refusal(state, { seat }) {
    if (isLastRound(state)) return message("monopoly.refusal.alreadyLastRound");
    const { overruledInRound } = state.players[seat];
    if (overruledInRound === null) return null;
    if (!isIn(state, seat)) return message("monopoly.refusal.overruled");
    return overruledInRound === state.round ? message("monopoly.refusal.overruledThisRound") : null;
  },
  perform({ state, events }, { seat }) {
    state.timeCalledBy = seat;
    events.push({ type: "timeCalled", seat });
  },
};

export const playOnRule: Rule<"playOn"> = {
  refusal({ timeCalledBy, players }, { seat }) {
    if (timeCalledBy === null) return message("monopoly.refusal.timeNotCalled");
    return players[seat].objected ? message("monopoly.refusal.alreadyPlayedOn") : null;
  },
  perform({ state, events }, { seat }) {
    if (state.timeCalledBy !== seat) state.players[state.timeCalledBy!].overruledInRound = state.round;
    state.players[seat].objected = true;
    state.timeCalledBy = null;
    events.push({ type: "playedOn", seat });
  },
};
