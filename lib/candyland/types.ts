import type { BoardId, Ending } from "./boards.ts";
import type { Card } from "./cards.ts";

export const SEATS = { min: 2, max: 6 };

/** Gingerbread people, named for what they wear. */
export const TOKENS = ["bow", "cap", "crown", "glasses", "scarf", "flower"] as const;
export type TokenId = typeof TOKENS[number];

export interface Options {
  board: BoardId;
  ending: Ending;
  /** After drawing, the player points out the square that the card leads to. */
  findSquare: boolean;
}

/** Nothing in it is secret, so it is every seat's view too. */
export interface State {
  options: Options;
  /** Each seat's square. */
  positions: number[];
  turn: number;
  cardsDrawn: number;
  /** The last card drawn. */
  card: Card | null;
  /** The player whose turn it is has drawn `card`, and has yet to find its square. */
  finding: boolean;
}

export type Action =
  | { type: "draw"; seat: number }
  | { type: "move"; seat: number; square: number };

/** "round" passes the castle and goes on from the start; "castle" is a colour with no square ahead that wins. */
export const ROUTES = ["ahead", "round", "castle", "sweet", "shortcut"] as const;
export type Route = typeof ROUTES[number];

export const STAY_REASONS = ["stuck", "already-there", "none-ahead"] as const;
export type StayReason = typeof STAY_REASONS[number];

export type GameEvent =
  | { type: "drew"; seat: number; card: Card }
  | { type: "moved"; seat: number; from: number; to: number; route: Route }
  | { type: "stayed"; seat: number; square: number; reason: StayReason }
  | { type: "won"; seat: number };

export interface CandyLandTypes {
  options: Options;
  state: State;
  view: State;
  action: Action;
  event: GameEvent;
}
