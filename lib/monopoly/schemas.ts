// The shapes of actions, events and states that arrive from outside.
import * as v from "valibot";
import { type Schema, wholeNumber } from "../parse.ts";
import type { Action } from "./actions.ts";
import { DEEDS, HOTEL, isDeed, JAIL_TRIES, SQUARE_COUNT } from "./board.ts";
import { ARREST_CARDS, DECK_IDS, DECK_SIZE } from "./cards.ts";
import { ARREST_CAUSES, type GameEvent, OFFER_ENDINGS, RELEASES } from "./events.ts";
import { optionsSchema, SEATS } from "./options.ts";
import {
  type Bundle,
  type Dice,
  OBJECTIONS,
  type Offer,
  PLAIN_REASONS,
  type PlayerState,
  type Reason,
  type State,
  type Task,
} from "./state.ts";
import { faultIn } from "./validation.ts";

function listOf<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

const count = wholeNumber(0);
const money = wholeNumber(0);
const seat = wholeNumber(0, SEATS.max - 1);
const seats = listOf(seat, SEATS.max);
const square = wholeNumber(0, SQUARE_COUNT - 1);
const deed: Schema<number> = v.pipe(square, v.check(isDeed, "That square has no deed."));
const deeds = listOf(deed, DEEDS.length);
const level = wholeNumber(0, HOTEL);
const deck = v.picklist(DECK_IDS);
const card = wholeNumber(0, DECK_SIZE - 1);
const lot = v.picklist(["deed", "house", "hotel"]);
const dice: Schema<Dice> = v.tuple([wholeNumber(1, 6), wholeNumber(1, 6)]);

const bundle: Schema<Bundle> = v.object({
  cash: v.optional(money, 0),
  deeds: v.optional(deeds, () => []),
  cards: v.optional(listOf(deck, DECK_IDS.length), () => []),
});

const objection = v.optional(v.picklist(OBJECTIONS));
const termsFields = { from: seat, to: seat, give: bundle, take: bundle };
const offer: Schema<Offer> = v.object({ id: count, counter: v.boolean(), ...termsFields });

const reason: Schema<Reason> = v.variant("kind", [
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

export const actionSchema: Schema<Action> = v.variant("type", [
  v.object({ type: v.picklist(["throw", "payFine", "useCard", "endTurn"]), seat }),
  v.object({ type: v.picklist(["raiseAndPay", "goBankrupt", "keepMortgages"]), seat }),
  v.object({ type: v.picklist(["callTime", "playOn", "leave"]), seat }),
  v.object({ type: v.picklist(["buy", "decline", "clearMortgage"]), seat, square: deed }),
  v.object({ type: v.picklist(["build", "sell", "mortgage", "redeem"]), seat, square: deed }),
  v.object({ type: v.literal("sellDown"), seat, square: deed, keep: count }),
  v.object({ type: v.literal("bid"), seat, auction: count, amount: money, square: deed }),
  v.object({ type: v.literal("pass"), seat, auction: count }),
  v.object({ type: v.literal("offer"), seat, to: seat, give: bundle, take: bundle }),
  v.object({ type: v.literal("counter"), seat, offer: count, give: bundle, take: bundle, objection }),
  v.object({ type: v.literal("refuse"), seat, offer: count, objection }),
  v.object({ type: v.picklist(["accept", "withdraw"]), seat, offer: count }),
]);

const party = v.union([seat, v.picklist(["bank", "pot"])]);
const worths = listOf(money, SEATS.max);

export const eventSchema: Schema<GameEvent> = v.variant("type", [
  v.object({ type: v.literal("turnBegan"), seat, playedMs: v.optional(v.pipe(v.number(), v.minValue(0))) }),
  v.object({ type: v.picklist(["passed", "timeCalled", "playedOn"]), seat }),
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
  v.object({ type: v.literal("offered"), offer, objection }),
  v.object({ type: v.literal("traded"), offer }),
  v.object({ type: v.literal("offerEnded"), offer, how: v.picklist(OFFER_ENDINGS), objection }),
  v.object({ type: v.literal("retired"), seat, bankrupt: v.boolean(), heir: v.nullable(seat), squares: deeds }),
  v.object({ type: v.literal("opened"), throws: v.array(v.object({ seat, dice })), seat }),
  v.object({ type: v.literal("dealt"), seat, squares: deeds }),
  v.object({ type: v.literal("ended"), winners: seats, worths, counted: v.boolean() }),
]);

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
  turnBeganMs: v.optional(v.pipe(v.number(), v.minValue(0))),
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
