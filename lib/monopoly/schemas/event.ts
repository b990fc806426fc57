import * as v from "valibot";
import { type Schema, wholeNumber } from "../../parse.ts";
import { SQUARE_COUNT } from "../board.ts";
import { ARREST_CARDS } from "../cards.ts";
import { ARREST_CAUSES, type GameEvent, OFFER_ENDINGS, RELEASES } from "../events.ts";
import { SEATS } from "../options.ts";
import {
  card,
  count,
  deck,
  deed,
  deeds,
  dice,
  level,
  listOf,
  lot,
  money,
  offer,
  reason,
  seat,
  seats,
  square,
} from "./parts.ts";

const party = v.union([seat, v.picklist(["bank", "pot"])]);
const worths = listOf(money, SEATS.max);

export const eventSchema: Schema<GameEvent> = v.variant("type", [
  v.object({ type: v.picklist(["turnBegan", "passed", "timeCalled", "playedOn"]), seat }),
  v.object({ type: v.literal("threw"), seat, dice, forRent: v.boolean() }),
  v.object({
    type: v.literal("moved"),
    seat,
    from: square,
    to: square,
    steps: wholeNumber(-SQUARE_COUNT, SQUARE_COUNT),
  }),
  v.object({ type: v.literal("paid"), from: party, to: party, amount: money, reason }),
  v.object({ type: v.literal("roundBegan"), round: count, worths }),
  v.object({ type: v.literal("drew"), seat, deck, card }),
  v.object({ type: v.picklist(["bought", "mortgaged", "redeemed"]), seat, square: deed, amount: money }),
  v.object({ type: v.picklist(["declined", "rentWaived"]), seat, square: deed }),
  v.object({ type: v.literal("built"), seat, square: deed, level, amount: money }),
  v.object({ type: v.literal("sold"), seat, square: deed, levels: listOf(level, 3), amount: money }),
  v.object({
    type: v.literal("jailed"),
    seat,
    cause: v.picklist(ARREST_CAUSES),
    card: wholeNumber(0, ARREST_CARDS - 1),
  }),
  v.object({ type: v.literal("stayedInJail"), seat, tries: count }),
  v.object({ type: v.literal("freed"), seat, by: v.picklist(RELEASES) }),
  v.object({ type: v.literal("fellShort"), seat, amount: money, reason }),
  v.object({ type: v.picklist(["auctionBegan", "unsold"]), lot, square: deed }),
  v.object({ type: v.literal("bid"), seat, amount: money }),
  v.object({ type: v.picklist(["offered", "traded"]), offer }),
  v.object({ type: v.literal("offerEnded"), offer, how: v.picklist(OFFER_ENDINGS) }),
  v.object({ type: v.literal("retired"), seat, bankrupt: v.boolean(), heir: v.nullable(seat), squares: deeds }),
  v.object({ type: v.literal("opened"), throws: v.array(v.object({ seat, dice })), seat }),
  v.object({ type: v.literal("dealt"), seat, squares: deeds }),
  v.object({ type: v.literal("ended"), winners: seats, worths, counted: v.boolean() }),
]);
