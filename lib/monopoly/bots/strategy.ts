import type { Action } from "../actions.ts";
import type { Offer, View } from "../state.ts";

/** The judgements that differ between bots. Each is made afresh from the view. */
export interface Strategy {
  /** Proposes before it improves. */
  tradesFirst: boolean;
  /** To buy the deed that it has landed on, or to raise cash for that. Null declines. */
  buy(view: View, seat: number, square: number): Action | null;
  /** The most that it would bid for a deed, or for a building on a lot of its own. */
  bidLimit(view: View, seat: number, square: number): number;
  staysInJail(view: View, seat: number): boolean;
  /** The cash that it keeps in hand. */
  reserve(view: View, seat: number): number;
  /** The next building or mortgage move, before it ends its turn. */
  improve(view: View, seat: number): Action | null;
  propose(view: View, seat: number): Action | null;
  answer(view: View, offer: Offer): Action;
}
