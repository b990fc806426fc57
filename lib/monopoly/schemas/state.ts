import * as v from "valibot";
import { type Schema, wholeNumber } from "../../parse.ts";
import { JAIL_TRIES, SQUARE_COUNT } from "../board.ts";
import { DECK_IDS, DECK_SIZE } from "../cards.ts";
import { optionsSchema, SEATS } from "../options.ts";
import type { PlayerState, State, Task } from "../state.ts";
import { faultIn } from "./faults.ts";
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
  termsFields,
} from "./parts.ts";

function bySquare<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.pipe(v.array(item), v.length(SQUARE_COUNT));
}

const player: Schema<PlayerState> = v.object({
  cash: money,
  square,
  jailTries: v.nullable(wholeNumber(0, JAIL_TRIES - 1)),
  getOutCards: listOf(deck, DECK_IDS.length),
  outInRound: v.nullable(count),
  offersMade: count,
  objected: v.boolean(),
  overruledInRound: v.nullable(count),
});

const task: Schema<Task> = v.variant("type", [
  v.object({ type: v.picklist(["throw", "jail", "endTurn"]), seat }),
  v.object({ type: v.literal("purchase"), seat, square: deed }),
  v.object({ type: v.literal("debt"), seat, creditors: seats, amount: money, reason }),
  v.object({ type: v.literal("takeover"), seat, squares: deeds }),
  v.object({ type: v.literal("leaveJail"), seat, steps: wholeNumber(2, 12) }),
  v.object({ type: v.literal("sale"), square: deed }),
  v.object({
    type: v.literal("auction"),
    id: count,
    lot,
    square: deed,
    bidders: seats,
    high: v.nullable(v.object({ seat, amount: money, square: deed })),
  }),
]);

const fields: Schema<State> = v.object({
  options: optionsSchema,
  players: v.pipe(v.array(player), v.minLength(SEATS.min), v.maxLength(SEATS.max)),
  owners: bySquare(v.nullable(seat)),
  levels: bySquare(level),
  mortgaged: bySquare(v.boolean()),
  usedCards: v.object({ chance: listOf(card, DECK_SIZE), chest: listOf(card, DECK_SIZE) }),
  pot: money,
  firstSeat: seat,
  round: wholeNumber(1),
  turn: seat,
  doubles: wholeNumber(0, 2),
  dice: v.nullable(dice),
  tasks: listOf(task, 200),
  decisionsMade: count,
  offer: v.nullable(offer),
  rebuffs: listOf(v.object({ ...termsFields, round: count, times: count }), SEATS.max ** 2),
  lastId: count,
  timeCalledBy: v.nullable(seat),
  playedMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
  lastActionAt: v.pipe(v.number(), v.finite()),
  winners: v.nullable(seats),
});

export const stateSchema: Schema<State> = v.pipe(
  fields,
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues ? faultIn(dataset.value) : null;
    if (message !== null) addIssue({ message });
  }),
);
