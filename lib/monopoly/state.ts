import type { DeckId } from "./cards.ts";
import type { Options } from "./options.ts";

export type Dice = [number, number];

export interface PlayerState {
  cash: number;
  square: number;
  /** Failed tries for a double, or null when not in jail. */
  jailTries: number | null;
  /** Get-out cards, named by the deck that each goes back to. */
  getOutCards: DeckId[];
  /** The round in which they went bankrupt or left. */
  outInRound: number | null;
  /** Offers made since their turn last began. */
  offersMade: number;
  /** Has used their one objection to counting up. */
  objected: boolean;
  /** The round in which their call to count up was last overruled. */
  overruledInRound: number | null;
}

/** One side of a trade. */
export interface Bundle {
  cash: number;
  deeds: number[];
  cards: DeckId[];
}

/** `from` hands over `give` and receives `take`. */
export interface Terms {
  from: number;
  to: number;
  give: Bundle;
  take: Bundle;
}

export interface Offer extends Terms {
  id: number;
  /** It answers an offer that went the other way. */
  counter: boolean;
}

/** The last offer that one seat turned down from another. */
export interface RefusedOffer extends Terms {
  round: number;
  /** How many in a row were turned down. */
  times: number;
}

/** How a rent was worked out. */
export type RentBasis =
  | { kind: "bare" | "set" }
  | { kind: "buildings"; level: number }
  | { kind: "stations"; count: number; doubled: boolean }
  | { kind: "dice"; total: number; multiple: number };

export const PLAIN_REASONS = ["salary", "doubleSalary", "card", "fine", "interest", "pot", "estate"] as const;

export type Reason =
  | { kind: typeof PLAIN_REASONS[number] }
  | { kind: "tax"; square: number }
  | { kind: "rent"; square: number; basis: RentBasis };

export interface Debt {
  type: "debt";
  seat: number;
  /** Empty for the bank. Each creditor is owed the whole `amount`. */
  creditors: number[];
  amount: number;
  reason: Reason;
}

export interface Bid {
  seat: number;
  amount: number;
  /** The deed being sold, or where this bidder would put the building. */
  square: number;
}

export interface Auction {
  type: "auction";
  id: number;
  lot: "deed" | "house" | "hotel";
  /** The deed, or the lot on which a building was first asked for. */
  square: number;
  /** Those who have not passed, starting with the next to speak. */
  bidders: number[];
  high: Bid | null;
}

/** Mortgaged deeds that have just changed hands, which may be cleared now without further interest. */
export interface Takeover {
  type: "takeover";
  seat: number;
  squares: number[];
}

export type Decision =
  | { type: "throw" | "jail" | "endTurn"; seat: number }
  | { type: "purchase"; seat: number; square: number }
  | Auction
  | Debt
  | Takeover;

/** A decision, or a step that follows by itself once those above it are settled. */
export type Task = Decision | { type: "leaveJail"; seat: number; steps: number } | { type: "sale"; square: number };

export interface State {
  options: Options;
  players: PlayerState[];
  /** These three are indexed by square. */
  owners: (number | null)[];
  levels: number[];
  mortgaged: boolean[];
  /** The cards used since each deck was last refilled. No order is kept, so there is no future to leak. */
  usedCards: Record<DeckId, number[]>;
  pot: number;

  firstSeat: number;
  round: number;
  turn: number;
  doubles: number;
  dice: Dice | null;
  /** A stack. At the bottom is the next step of the turn, and on top the pending decision. */
  tasks: Task[];
  decisionsMade: number;

  offer: Offer | null;
  /** The last refused offer between each pair of seats. */
  rebuffs: RefusedOffer[];
  /** The last number given to an offer or an auction. */
  lastId: number;

  /** The seat that has asked to finish this round and count up. */
  timeCalledBy: number | null;
  playedMs: number;
  /** `playedMs` as this turn began, in a game against the clock. The odds read this, so that thinking never moves them. */
  turnBeganMs?: number;
  lastActionAt: number;
  winners: number[] | null;
}

/** Monopoly has no secrets. */
export type View = State;

/** For a game that is not over. */
export function decisionOf({ tasks }: State): Decision {
  return tasks[tasks.length - 1] as Decision;
}

export function deciderOf(decision: Decision): number {
  return decision.type === "auction" ? decision.bidders[0] : decision.seat;
}

export function isIn({ players }: State, seat: number): boolean {
  return players[seat].outInRound === null;
}

/** The seats still in the game, in order of play from the one after `seat`, which comes last. */
export function seatsAfter(state: State, seat: number): number[] {
  const seats: number[] = [];
  for (let step = 1; step <= state.players.length; step++) {
    const other = (seat + step) % state.players.length;
    if (isIn(state, other)) seats.push(other);
  }
  return seats;
}

export function rivalsOf(state: State, seat: number): number[] {
  const seats = seatsAfter(state, seat);
  if (isIn(state, seat)) seats.pop();
  return seats;
}

export function playersLeft({ players }: State): number {
  let count = 0;
  for (const { outInRound } of players) if (outInRound === null) count++;
  return count;
}

/** Why a bot turns an offer down. */
export const OBJECTIONS = ["worseOff", "helpsYouMore", "needsCash"] as const;
export type Objection = typeof OBJECTIONS[number];

export function withPlayer(state: State, seat: number, change: Partial<PlayerState>): State {
  return { ...state, players: state.players.with(seat, { ...state.players[seat], ...change }) };
}
