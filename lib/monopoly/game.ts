import { shuffled } from "../random/mod.ts";
import { ok } from "../result.ts";
import type { TurnGame, World } from "../turns/mod.ts";
import { refuseAction } from "../turns/refusal.ts";
import { type Action, type RuleContext, throwDice } from "./actions.ts";
import { DEEDS, GO, SQUARES } from "./board.ts";
import { botAction } from "./bots/bot.ts";
import { awaitedSeats, isSideMove, legalActions, perform, refusalOf } from "./engine.ts";
import type { EventOf, GameEvent } from "./events.ts";
import english from "./locales/en.json" with { type: "json" };
import { type Options, optionsSchema, SEATS, startingCashOf } from "./options.ts";
import { beginRound, beginTurn } from "./rules/turns.ts";
import { actionSchema, eventSchema, stateSchema } from "./schemas.ts";
import type { PlayerState, State, View } from "./state.ts";
import { tokenIdsOf } from "./town.ts";

/** Only a broken source of randomness ties this often. */
const MOST_TIE_BREAKS = 20;

function newPlayer(cash: number): PlayerState {
  return {
    cash,
    square: GO,
    jailTries: null,
    getOutCards: [],
    outInRound: null,
    offersMade: 0,
    objected: false,
    overruledInRound: null,
  };
}

/** The highest throw starts, and those who tie throw again. */
function throwForFirstTurn({ state, events, random }: RuleContext): number {
  const throws: EventOf<"opened">["throws"] = [];
  let seats = [...state.players.keys()];
  for (let tries = 0; seats.length > 1 && tries < MOST_TIE_BREAKS; tries++) {
    const thrown = seats.map((seat) => ({ seat, dice: throwDice(random) }));
    const totals = thrown.map(({ dice }) => dice[0] + dice[1]);
    throws.push(...thrown);
    seats = seats.filter((_, index) => totals[index] === Math.max(...totals));
  }
  events.push({ type: "opened", throws, seat: seats[0] });
  return seats[0];
}

function deedsDealtEach(seatCount: number): number {
  return Math.max(3, Math.floor(16 / seatCount));
}

function dealDeeds({ state, events, random }: RuleContext): void {
  const pile = shuffled(random, DEEDS.map(({ square }) => square));
  for (const seat of state.players.keys()) {
    const squares = pile.splice(0, deedsDealtEach(state.players.length)).sort((a, b) => a - b);
    for (const square of squares) state.owners[square] = seat;
    events.push({ type: "dealt", seat, squares });
  }
}

export function setUp(seatCount: number, options: Options, { random, now }: World): RuleContext {
  const state: State = {
    options,
    players: Array.from({ length: seatCount }, () => newPlayer(startingCashOf(options))),
    owners: SQUARES.map(() => null),
    levels: SQUARES.map(() => 0),
    mortgaged: SQUARES.map(() => false),
    usedCards: { chance: [], chest: [] },
    pot: 0,
    firstSeat: 0,
    round: 0,
    turn: 0,
    doubles: 0,
    dice: null,
    tasks: [],
    decisionsMade: 0,
    offer: null,
    rebuffs: [],
    lastId: 0,
    timeCalledBy: null,
    playedMs: 0,
    lastActionAt: now,
    winners: null,
  };
  const context: RuleContext = { state, events: [], random };
  state.firstSeat = throwForFirstTurn(context);
  if (options.dealDeeds) dealDeeds(context);
  beginRound(context);
  beginTurn(context, state.firstSeat);
  return context;
}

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
  const { offer, rebuffs, lastId, timeCalledBy, playedMs, turnBeganMs, lastActionAt, winners } = state;
  return {
    ...{ options, players, owners, levels, mortgaged, usedCards, pot },
    ...{ firstSeat, round, turn, doubles, dice, tasks, decisionsMade },
    ...{ offer, rebuffs, lastId, timeCalledBy, playedMs, lastActionAt, winners },
    ...turnBeganMs !== undefined && { turnBeganMs },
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

  tokens: tokenIdsOf,
  setUp(seatCount, options, world) {
    const { state, events } = setUp(seatCount, options, world);
    return { state, events };
  },
  seatCount: ({ players }) => players.length,
  awaited: awaitedSeats,
  legalActions,
  apply(state, action, { random, now }) {
    const refusal = refusalOf(state, action);
    if (refusal !== null) return refuseAction(english, refusal);
    const context: RuleContext = { state: workingCopy(state, now), events: [], random };
    perform(context, action);
    return ok({ state: context.state, events: context.events });
  },
  view: viewOf,
  outcome: ({ winners }) => winners && { winners },
  botAction,

  decision: ({ tasks, decisionsMade }) => `${tasks.at(-1)?.type ?? "over"}-${decisionsMade}`,
  isSideMove,
  isLeaving: ({ type }) => type === "leave",
};
