import { type Message, message } from "../messages/message.ts";
import { type Random, randomIndex } from "../random/mod.ts";
import type { GameEvent } from "./events.ts";
import { type Bundle, type Decision, decisionOf, type Dice, type Objection, type State } from "./state.ts";

/** Each action's fields, beyond `type` and `seat`. */
interface Fields {
  throw: unknown;
  payFine: unknown;
  useCard: unknown;
  buy: { square: number };
  decline: { square: number };
  /** `square` is the deed being sold, or where the building would go. */
  bid: { auction: number; amount: number; square: number };
  pass: { auction: number };
  raiseAndPay: unknown;
  goBankrupt: unknown;
  clearMortgage: { square: number };
  keepMortgages: unknown;
  endTurn: unknown;

  build: { square: number };
  sell: { square: number };
  /** Sells the buildings of the square's set until `keep` houses stand on it. */
  sellDown: { square: number; keep: number };
  mortgage: { square: number };
  redeem: { square: number };
  offer: { to: number; give: Bundle; take: Bundle };
  counter: { offer: number; give: Bundle; take: Bundle; objection?: Objection };
  accept: { offer: number };
  refuse: { offer: number; objection?: Objection };
  withdraw: { offer: number };
  callTime: unknown;
  playOn: unknown;
  leave: unknown;
}

export type ActionType = keyof Fields;
export type Action<Type extends ActionType = ActionType> = { [T in Type]: { type: T; seat: number } & Fields[T] }[Type];

/** An action being carried out: the working copy of the state, and what has happened so far. */
export interface RuleContext {
  state: State;
  events: GameEvent[];
  random: Random;
}

export interface Rule<Type extends ActionType> {
  /** The decisions that it answers, for the seat that must decide. A side move has none. */
  answers?: readonly Decision["type"][];
  /** Why it may not be done now. */
  refusal?(state: State, action: Action<Type>): Message | null;
  /** Called only where there is no refusal. */
  perform(context: RuleContext, action: Action<Type>): void;
}

export function throwDice(random: Random): Dice {
  return [randomIndex(random, 6) + 1, randomIndex(random, 6) + 1];
}

export function cashRefusal({ players }: State, seat: number, cost: number): Message | null {
  const { cash } = players[seat];
  return cash < cost ? message("monopoly.refusal.tooDear", { cost, cash }) : null;
}

/** No payment or auction is outstanding, so nobody can change a rent that is already on its way. */
export function isBetweenMoves(state: State): boolean {
  const { type } = decisionOf(state);
  return type === "throw" || type === "endTurn" || type === "jail" || type === "purchase";
}
