import * as v from "valibot";
import { type Schema, wholeNumber } from "../parse.ts";
import { BOARD_IDS, BOARDS, type Card, castleOf, COLOURS, ENDINGS, sameCard, SWEETS } from "./boards.ts";
import { ROUTES, STAY_REASONS } from "./movement.ts";
import {
  type Action,
  type GameEvent,
  onTheWay,
  type Options,
  outcomeOf,
  SEATS,
  soughtSquare,
  type State,
} from "./state.ts";

const seat = wholeNumber(0, SEATS.max - 1);
const seats = v.pipe(v.array(seat), v.maxLength(SEATS.max));
const square = wholeNumber(0, castleOf(BOARDS.classic));

const card: Schema<Card> = v.union([
  v.object({ colour: v.picklist(COLOURS), count: v.picklist([1, 2]) }),
  v.object({ sweet: v.picklist(SWEETS) }),
]);
const twoCards = v.strictTuple([card, card]);

export const optionsSchema: Schema<Options> = v.pipe(
  v.object({
    board: v.optional(v.picklist(BOARD_IDS), "short"),
    ending: v.optional(v.picklist(ENDINGS)),
    findSquare: v.optional(v.boolean(), false),
    choosers: v.optional(seats, []),
    together: v.optional(v.boolean()),
  }),
  v.transform(({ board, ending = BOARDS[board].usualEnding, findSquare, choosers, together }) => (
    { board, ending, findSquare, ...choosers.length > 0 && { choosers }, ...together && { together } }
  )),
);

/** Says why play could not go on from `state`, or gives null. */
function faultIn(state: State): string | null {
  const { options, positions, turn, card, finding, hand = [], giving, winner = 0 } = state;
  const board = BOARDS[options.board];
  if (turn >= positions.length || winner >= positions.length) return "The turn or the win belongs to no player.";
  if (positions.some((position) => position > castleOf(board))) return "A token is off the board.";
  if ([card ?? [], hand].flat().some((card) => !board.deck.some((other) => sameCard(card, other)))) {
    return "A card is not in this board's deck.";
  }
  const pending = [finding, hand.length > 0, giving].filter(Boolean).length;
  if (pending > (outcomeOf(state) ? 0 : 1)) return "More is being decided than can be.";
  if (finding && soughtSquare(state) === null) return "There is no square to find.";
  if (giving && !(card && options.together)) return "There is no card to give.";
  if (!options.together && !outcomeOf(state) && !onTheWay(state).includes(turn)) return "The mover is at the castle.";
  return null;
}

const stateFields: Schema<State> = v.object({
  options: optionsSchema,
  positions: v.pipe(v.array(square), v.minLength(1), v.maxLength(SEATS.max)),
  turn: seat,
  cardsDrawn: wholeNumber(0),
  card: v.nullable(card),
  finding: v.boolean(),
  choosers: v.optional(seats),
  hand: v.optional(twoCards),
  giving: v.optional(v.literal(true)),
  winner: v.optional(seat),
});

export const stateSchema: Schema<State> = v.pipe(
  stateFields,
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed ? faultIn(dataset.value) : null;
    if (message !== null) addIssue({ message });
  }),
);

export const actionSchema: Schema<Action> = v.variant("type", [
  v.object({ type: v.picklist(["draw", "playOn"]), seat }),
  v.object({ type: v.literal("move"), seat, square }),
  v.object({ type: v.literal("keep"), seat, card: wholeNumber(0, 1) }),
  v.object({ type: v.literal("give"), seat, to: seat }),
  v.object({ type: v.literal("drawTwo"), seat, on: v.boolean() }),
]);

export const eventSchema: Schema<GameEvent> = v.variant("type", [
  v.object({ type: v.picklist(["drew", "kept"]), seat, card }),
  v.object({ type: v.literal("drewTwo"), seat, cards: twoCards }),
  v.object({ type: v.literal("gave"), seat, to: seat }),
  v.object({ type: v.literal("moved"), seat, from: square, to: square, route: v.picklist(ROUTES) }),
  v.object({ type: v.literal("stayed"), seat, square, reason: v.picklist(STAY_REASONS) }),
  v.object({ type: v.picklist(["won", "arrived", "beatRain", "rained"]), seat }),
]);
