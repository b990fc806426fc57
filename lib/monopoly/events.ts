import type { DeckId } from "./cards.ts";
import type { Auction, Dice, Objection, Offer, Reason } from "./state.ts";

export type Party = number | "bank" | "pot";

export interface Transfer {
  from: Party;
  to: Party;
  amount: number;
}

export const ARREST_CAUSES = ["square", "card", "doubles"] as const;
export const RELEASES = ["double", "fine", "card"] as const;
export const OFFER_ENDINGS = ["refused", "withdrawn", "lapsed"] as const;

export type GameEvent =
  | { type: "opened"; throws: { seat: number; dice: Dice }[]; seat: number }
  | { type: "dealt"; seat: number; squares: number[] }
  | { type: "roundBegan"; round: number; worths: number[] }
  /** `playedMs` is given in a game against the clock. */
  | { type: "turnBegan"; seat: number; playedMs?: number }
  | { type: "threw"; seat: number; dice: Dice; forRent: boolean }
  /** `steps` is negative for a move backwards. */
  | { type: "moved"; seat: number; from: number; to: number; steps: number }
  | { type: "drew"; seat: number; deck: DeckId; card: number }
  | { type: "jailed"; seat: number; cause: typeof ARREST_CAUSES[number]; card: number }
  | { type: "stayedInJail"; seat: number; tries: number }
  | { type: "freed"; seat: number; by: typeof RELEASES[number] }
  | { type: "paid"; from: Party; to: Party; amount: number; reason: Reason }
  | { type: "rentWaived"; seat: number; square: number }
  | { type: "fellShort"; seat: number; amount: number; reason: Reason }
  | { type: "bought" | "mortgaged" | "redeemed"; seat: number; square: number; amount: number }
  | { type: "declined"; seat: number; square: number }
  | { type: "auctionBegan" | "unsold"; lot: Auction["lot"]; square: number }
  | { type: "bid"; seat: number; amount: number }
  | { type: "passed"; seat: number }
  | { type: "built"; seat: number; square: number; level: number; amount: number }
  /** `levels` are those left on each lot of the square's set. */
  | { type: "sold"; seat: number; square: number; levels: number[]; amount: number }
  | { type: "offered"; offer: Offer; objection?: Objection }
  | { type: "traded"; offer: Offer }
  | { type: "offerEnded"; offer: Offer; how: typeof OFFER_ENDINGS[number]; objection?: Objection }
  /** `heir` takes the `squares`. Without one they go back to the bank. */
  | { type: "retired"; seat: number; bankrupt: boolean; heir: number | null; squares: number[] }
  | { type: "timeCalled" | "playedOn"; seat: number }
  | { type: "ended"; winners: number[]; worths: number[]; counted: boolean };

export type EventOf<Type extends GameEvent["type"]> = GameEvent & { type: Type };

/** The money that an event moved. No cash changes hands without one. */
export function transfersIn(event: GameEvent): Transfer[] {
  switch (event.type) {
    case "paid":
      return [{ from: event.from, to: event.to, amount: event.amount }];
    case "bought":
    case "built":
    case "redeemed":
      return [{ from: event.seat, to: "bank", amount: event.amount }];
    case "sold":
    case "mortgaged":
      return [{ from: "bank", to: event.seat, amount: event.amount }];
    case "traded": {
      const { from, to, give, take } = event.offer;
      return [{ from, to, amount: give.cash }, { from: to, to: from, amount: take.cash }].filter(({ amount }) =>
        amount > 0
      );
    }
    default:
      return [];
  }
}
