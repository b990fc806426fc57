import type { Bundle } from "./state.ts";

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
  counter: { offer: number; give: Bundle; take: Bundle };
  accept: { offer: number };
  refuse: { offer: number };
  withdraw: { offer: number };
  callTime: unknown;
  playOn: unknown;
  leave: unknown;
}

export type ActionType = keyof Fields;
export type Action<Type extends ActionType = ActionType> = { [T in Type]: { type: T; seat: number } & Fields[T] }[Type];
