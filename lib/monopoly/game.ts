import { fail, ok } from "../result.ts";
import type { TurnGame } from "../turns/mod.ts";
import type { Action } from "./actions.ts";
import { botAction } from "./bots/bot.ts";
import { awaitedSeats, isSideMove, perform, refusalOf } from "./engine.ts";
import type { GameEvent } from "./events.ts";
import { legalActions } from "./legal_actions.ts";
import { type Options, optionsSchema, SEATS, TOKENS } from "./options.ts";
import type { Play } from "./rule.ts";
import { actionSchema } from "./schemas/action.ts";
import { eventSchema } from "./schemas/event.ts";
import { stateSchema } from "./schemas/state.ts";
import { setUp } from "./set_up.ts";
import type { State, View } from "./state.ts";

export interface MonopolyTypes {
  options: Options;
  state: State;
  view: View;
  action: Action;
  event: GameEvent;
}

/** A longer gap between actions is a break, and does not run down the clock. */
const LONGEST_THINK_MS = 120_000;

/** Names every field, so that one added later is not shown to players by accident. */
function viewOf(state: State): View {
  const { options, players, owners, levels, mortgaged, usedCards, pot } = state;
  const { firstSeat, round, turn, doubles, dice, tasks, decisionsMade } = state;
  const { offer, rebuffs, lastId, timeCalledBy, playedMs, lastActionAt, winners } = state;
  return {
    ...{ options, players, owners, levels, mortgaged, usedCards, pot },
    ...{ firstSeat, round, turn, doubles, dice, tasks, decisionsMade },
    ...{ offer, rebuffs, lastId, timeCalledBy, playedMs, lastActionAt, winners },
  };
}

/** Copies all that the rules change in place. */
function workingCopy(state: State, now: number): State {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player, getOutCards: [...player.getOutCards] })),
    owners: [...state.owners],
    levels: [...state.levels],
    mortgaged: [...state.mortgaged],
    usedCards: { chance: [...state.usedCards.chance], chest: [...state.usedCards.chest] },
    tasks: state.tasks.map((task) => task.type === "auction" ? { ...task, bidders: [...task.bidders] } : { ...task }),
    playedMs: state.playedMs + Math.min(Math.max(0, now - state.lastActionAt), LONGEST_THINK_MS),
    lastActionAt: now,
  };
}

export const monopoly: TurnGame<MonopolyTypes> = {
  id: "monopoly",
  seats: SEATS,
  optionsSchema,
  stateSchema,
  actionSchema,
  eventSchema,

  tokens: ({ theme }) => TOKENS[theme],
  setUp(seatCount, options, world) {
    const { state, events } = setUp(seatCount, options, world);
    return { state, events };
  },
  seatCount: ({ players }) => players.length,
  awaited: awaitedSeats,
  legalActions,
  apply(state, action, { random, now }) {
    const refusal = refusalOf(state, action);
    if (refusal !== null) return fail(refusal);
    const play: Play = { state: workingCopy(state, now), events: [], random };
    perform(play, action);
    return ok({ state: play.state, events: play.events });
  },
  view: viewOf,
  outcome: ({ winners }) => winners && { winners },
  botAction,

  decision: ({ tasks, decisionsMade }) => `${tasks.at(-1)?.type ?? "over"}-${decisionsMade}`,
  isSideMove,
};
