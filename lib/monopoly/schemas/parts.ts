import * as v from "valibot";
import { type Schema, wholeNumber } from "../../parse.ts";
import { DEEDS, HOTEL, isDeed, SQUARE_COUNT } from "../board.ts";
import { DECK_IDS, DECK_SIZE } from "../cards.ts";
import { PLAIN_REASONS, type Reason } from "../events.ts";
import { SEATS } from "../options.ts";
import type { Bundle, Dice, Offer } from "../state.ts";

export function listOf<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

export const count = wholeNumber(0);
export const money = wholeNumber(0);
export const seat = wholeNumber(0, SEATS.max - 1);
export const seats = listOf(seat, SEATS.max);
export const square = wholeNumber(0, SQUARE_COUNT - 1);
export const deed: Schema<number> = v.pipe(square, v.check(isDeed, "That square has no deed."));
export const deeds = listOf(deed, DEEDS.length);
export const level = wholeNumber(0, HOTEL);
export const deck = v.picklist(DECK_IDS);
export const card = wholeNumber(0, DECK_SIZE - 1);
export const lot = v.picklist(["deed", "house", "hotel"]);
export const dice: Schema<Dice> = v.tuple([wholeNumber(1, 6), wholeNumber(1, 6)]);

export const bundle: Schema<Bundle> = v.object({
  cash: v.optional(money, 0),
  deeds: v.optional(deeds, () => []),
  cards: v.optional(listOf(deck, DECK_IDS.length), () => []),
});

export const termsFields = { from: seat, to: seat, give: bundle, take: bundle };
export const offer: Schema<Offer> = v.object({ id: count, counter: v.boolean(), ...termsFields });

export const reason: Schema<Reason> = v.variant("kind", [
  v.object({ kind: v.picklist(PLAIN_REASONS) }),
  v.object({ kind: v.literal("tax"), square }),
  v.object({
    kind: v.literal("rent"),
    square: deed,
    basis: v.variant("kind", [
      v.object({ kind: v.picklist(["bare", "set"]) }),
      v.object({ kind: v.literal("buildings"), level }),
      v.object({ kind: v.literal("stations"), count, doubled: v.boolean() }),
      v.object({ kind: v.literal("dice"), total: count, multiple: count }),
    ]),
  }),
]);
