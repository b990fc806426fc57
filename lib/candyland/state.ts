import type { Outcome } from "../turns/mod.ts";
import { type BoardId, BOARDS, type Card, castleOf, type Ending } from "./boards.ts";
import { moveFor, type Route, type StayReason } from "./movement.ts";
import { turnsToRain } from "./rain.ts";

export const SEATS = { min: 2, max: 6 };

/** Gingerbread people, named for what they wear. */
export const TOKENS = ["bow", "cap", "crown", "glasses", "scarf", "flower"] as const;
export type TokenId = typeof TOKENS[number];

export interface Options {
  board: BoardId;
  ending: Ending;
  /** After drawing, the player points out the square that the card leads to. */
  findSquare: boolean;
  /** The seats that begin by drawing two cards and keeping one. */
  choosers?: number[];
  /** Beat the rain: everyone must reach the castle before the cloud does, and a card may be given to a friend. */
  together?: boolean;
}

/** Nothing in it is secret, so it is every seat's view too. The plain game has none of the optional fields. */
export interface State {
  options: Options;
  /** Each seat's square. */
  positions: number[];
  turn: number;
  /** Two cards drawn together count as one, so this is the number of turns too. */
  cardsDrawn: number;
  /** The last card drawn or kept. */
  card: Card | null;
  /** The player whose turn it is has drawn `card`, and has yet to find its square. */
  finding: boolean;
  /** The seats that now draw two. */
  choosers?: number[];
  /** The two cards of which one is to be kept. */
  hand?: [Card, Card];
  /** `card` has yet to be taken, or given to a friend. */
  giving?: true;
  /** Who won the race, once the others have chosen to play on. */
  winner?: number;
}

export type Action =
  | { type: "draw" | "playOn"; seat: number }
  | { type: "move"; seat: number; square: number }
  /** `card` is a place in the hand. */
  | { type: "keep"; seat: number; card: number }
  | { type: "give"; seat: number; to: number }
  | { type: "drawTwo"; seat: number; on: boolean };

export type GameEvent =
  | { type: "drew" | "kept"; seat: number; card: Card }
  | { type: "drewTwo"; seat: number; cards: [Card, Card] }
  | { type: "gave"; seat: number; to: number }
  | { type: "moved"; seat: number; from: number; to: number; route: Route }
  | { type: "stayed"; seat: number; square: number; reason: StayReason }
  | { type: "won" | "arrived" | "beatRain" | "rained"; seat: number };

export interface CandyLandTypes {
  options: Options;
  state: State;
  view: State;
  action: Action;
  event: GameEvent;
}

/** The seats that have not reached the castle. */
export function onTheWay({ options, positions }: State): number[] {
  return [...positions.keys()].filter((seat) => positions[seat] !== castleOf(BOARDS[options.board]));
}

/** The turns that are left before the cloud reaches the castle, when playing together. */
export function dryTurnsLeft({ options, positions, cardsDrawn, hand, giving }: State): number {
  return turnsToRain(options, positions.length) - cardsDrawn + (hand || giving ? 1 : 0);
}

/** Playing together, everyone wins or nobody does. */
export function outcomeOf(state: State): Outcome | null {
  const { options, positions, winner } = state;
  const castle = castleOf(BOARDS[options.board]);
  const isEveryoneHome = positions.every((square) => square === castle);
  if (options.together) {
    return isEveryoneHome ? { winners: [...positions.keys()] } : dryTurnsLeft(state) > 0 ? null : { winners: [] };
  }
  if (winner !== undefined) return isEveryoneHome ? { winners: [winner] } : null;
  const first = positions.indexOf(castle);
  return first === -1 ? null : { winners: [first] };
}

/** A race has been won, and the others have yet to reach the party. */
export function mayPlayOn(state: State): boolean {
  return !state.options.together && outcomeOf(state) !== null && onTheWay(state).length > 0;
}

/** The square that the player is looking for, if they are looking for one. */
export function soughtSquare({ options, positions, turn, card, finding }: State): number | null {
  if (!finding || card === null) return null;
  const move = moveFor(BOARDS[options.board], options.ending, positions[turn], card);
  return "to" in move ? move.to : null;
}
