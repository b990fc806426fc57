import { type Message, message } from "../messages/message.ts";
import { pick, type Random } from "../random/mod.ts";
import { ok } from "../result.ts";
import type { Step, TurnGame } from "../turns/mod.ts";
import { refuseAction } from "../turns/refusal.ts";
import { BOARDS, type Card, castleOf } from "./boards.ts";
import english from "./locales/en.json" with { type: "json" };
import { moveFor } from "./movement.ts";
import { actionSchema, eventSchema, optionsSchema, stateSchema } from "./schemas.ts";
import {
  type Action,
  type CandyLandTypes,
  type GameEvent,
  mayPlayOn,
  onTheWay,
  outcomeOf,
  SEATS,
  soughtSquare,
  type State,
  TOKENS,
} from "./state.ts";
import { worthOf } from "./strategy.ts";

type CandyStep = Step<CandyLandTypes>;

function stepOf({ hand, giving, finding }: State): "keep" | "give" | "find" | "draw" {
  return hand ? "keep" : giving ? "give" : finding ? "find" : "draw";
}

/** What the player whose turn it is may do. In the plain game that is always one thing. */
function dueActions(state: State): Action[] {
  const seat = state.turn;
  if (state.hand) return state.hand.map((_, card) => ({ type: "keep", seat, card }));
  if (state.giving) return onTheWay(state).map((to) => ({ type: "give", seat, to }));
  const square = soughtSquare(state);
  return [square === null ? { type: "draw", seat } : { type: "move", seat, square }];
}

function refusalOf(state: State, action: Action): Message | null {
  if (action.seat >= state.positions.length) return message("candyland.refused.notYourTurn");
  if (action.type === "playOn") return mayPlayOn(state) ? null : message("candyland.refused.cannotPlayOn");
  if (outcomeOf(state)) return message("candyland.refused.gameOver");
  if (action.type === "drawTwo") return null;
  if (action.seat !== state.turn) return message("candyland.refused.notYourTurn");
  if (action.type !== dueActions(state)[0].type) return message(`candyland.refused.${stepOf(state)}First`);
  if (action.type === "give" && !onTheWay(state).includes(action.to)) return message("candyland.refused.notOnTheWay");
  return action.type === "move" && action.square !== soughtSquare(state)
    ? message("candyland.refused.wrongSquare")
    : null;
}

function after(event: GameEvent, { state, events }: CandyStep): CandyStep {
  return { state, events: [event, ...events] };
}

function draw(before: State, random: Random): CandyStep {
  const { deck } = BOARDS[before.options.board];
  const state = { ...before, cardsDrawn: before.cardsDrawn + 1 };
  const seat = state.turn;
  const card = pick(random, deck);
  if (state.choosers?.includes(seat)) {
    const hand: [Card, Card] = [card, pick(random, deck.toSpliced(deck.indexOf(card), 1))];
    return { state: { ...state, card: null, hand }, events: [{ type: "drewTwo", seat, cards: hand }] };
  }
  const seeking = { ...state, card, finding: state.options.findSquare && !state.options.together };
  const isSought = soughtSquare(seeking) !== null;
  return after({ type: "drew", seat, card }, isSought ? { state: seeking, events: [] } : play({ ...state, card }));
}

/** Plays the card that is face up, or waits to be told whose it is. */
function play(state: State): CandyStep {
  if (!state.options.together) return move(state, state.turn);
  const takers = onTheWay(state);
  return takers.length > 1 ? { state: { ...state, giving: true }, events: [] } : give(state, takers[0]);
}

function give({ giving: _, ...state }: State, to: number): CandyStep {
  return to === state.turn ? move(state, to) : after({ type: "gave", seat: state.turn, to }, move(state, to));
}

function move(state: State, seat: number): CandyStep {
  const board = BOARDS[state.options.board];
  const events: GameEvent[] = [];
  let square = state.positions[seat];
  const move = moveFor(board, state.options.ending, square, state.card!);
  if ("stay" in move) {
    events.push({ type: "stayed", seat, square, reason: move.stay });
  } else {
    events.push({ type: "moved", seat, from: square, to: move.to, route: move.route });
    square = board.squares[move.to].shortcut ?? move.to;
    if (square !== move.to) events.push({ type: "moved", seat, from: move.to, to: square, route: "shortcut" });
  }

  const moved = { ...state, positions: state.positions.with(seat, square), finding: false };
  const isRace = !state.options.together && state.winner === undefined;
  if (square === castleOf(board)) events.push({ type: isRace ? "won" : "arrived", seat });
  const outcome = outcomeOf(moved);
  if (outcome && state.options.together) {
    events.push({ type: outcome.winners.length > 0 ? "beatRain" : "rained", seat });
  }
  return { state: outcome ? moved : passTurn(moved), events };
}

/** Playing together, those at the castle go on drawing cards for their friends. */
function passTurn(state: State): State {
  const seats = state.options.together ? [...state.positions.keys()] : onTheWay(state);
  return { ...state, turn: seats.find((seat) => seat > state.turn) ?? seats[0] };
}

function perform(state: State, action: Action, random: Random): CandyStep {
  const { seat } = action;
  switch (action.type) {
    case "draw":
      return draw(state, random);
    case "move":
      return move(state, seat);
    case "keep": {
      const { hand, ...rest } = state;
      const card = hand![action.card];
      return after({ type: "kept", seat, card }, play({ ...rest, card }));
    }
    case "give":
      return give(state, action.to);
    case "playOn":
      return { state: passTurn({ ...state, winner: outcomeOf(state)!.winners[0] }), events: [] };
    case "drawTwo": {
      const others = state.choosers?.filter((other) => other !== seat) ?? [];
      return { state: { ...state, choosers: action.on ? [...others, seat] : others }, events: [] };
    }
  }
}

export const candyLand: TurnGame<CandyLandTypes> = {
  id: "candyland",
  seats: SEATS,
  optionsSchema,
  stateSchema,
  actionSchema,
  eventSchema,

  tokens: () => TOKENS,
  setUp: (seatCount, options) => ({
    state: {
      options,
      positions: Array(seatCount).fill(0),
      turn: 0,
      cardsDrawn: 0,
      card: null,
      finding: false,
      ...options.choosers && { choosers: options.choosers },
    },
    events: [],
  }),
  seatCount: (state) => state.positions.length,
  awaited: (state) => outcomeOf(state) ? [] : [state.turn],
  // `playOn` and `drawTwo` are not listed, so that a program which sends whatever is listed plays the plain game.
  legalActions: (state, seat) => !outcomeOf(state) && seat === state.turn ? dueActions(state) : [],
  apply(state, action, { random }) {
    const refusal = refusalOf(state, action);
    return refusal ? refuseAction(english, refusal) : ok(perform(state, action, random));
  },
  view: ({ options, positions, turn, cardsDrawn, card, finding, choosers, hand, giving, winner }) => ({
    ...{ options, positions, turn, cardsDrawn, card, finding },
    ...choosers && { choosers },
    ...hand && { hand },
    ...giving && { giving },
    ...winner !== undefined && { winner },
  }),
  outcome: outcomeOf,
  botAction: (view) =>
    dueActions(view).reduce((best, action) => worthOf(view, action) > worthOf(view, best) ? action : best),

  decision: (state) => `${stepOf(state)}-${state.cardsDrawn}`,
  isSideMove: ({ type }) => type === "playOn" || type === "drawTwo",
  rematchOptions: ({ options, choosers }) => ({ ...options, ...choosers && { choosers } }),
};
