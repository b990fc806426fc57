import { randomIndex } from "../random/mod.ts";
import { GO, JAIL, kindOf, SALARY, SETS, SQUARE_COUNT, TAXES } from "./board.ts";
import { ARREST_CARDS, type Card, type DeckId, DECKS } from "./cards.ts";
import { takeCard } from "./decks.ts";
import type { EventOf } from "./events.ts";
import { buildingsOn, deedsOf } from "./holdings.ts";
import { charge, pay } from "./money.ts";
import { rentOn } from "./rent.ts";
import { type Play, throwDice } from "./rule.ts";
import { rivalsOf } from "./state.ts";

/** Moves a token, backwards for negative `steps`, and settles the square where it stops. */
export function move(play: Play, seat: number, steps: number, sentToNearest = false): void {
  const player = play.state.players[seat];
  const from = player.square;
  const to = player.square = (from + steps + SQUARE_COUNT) % SQUARE_COUNT;
  play.events.push({ type: "moved", seat, from, to, steps });
  if (from + steps >= SQUARE_COUNT) {
    const double = to === GO && play.state.options.doubleSalary;
    pay(play, "bank", seat, double ? 2 * SALARY : SALARY, { kind: double ? "doubleSalary" : "salary" });
  }
  land(play, seat, to, sentToNearest);
}

/** Ends the turn too, whatever was thrown. */
export function sendToJail({ state, events, random }: Play, seat: number, cause: EventOf<"jailed">["cause"]): void {
  state.players[seat].square = JAIL;
  state.players[seat].jailTries = 0;
  state.doubles = 0;
  state.tasks[0] = { type: "endTurn", seat };
  events.push({ type: "jailed", seat, cause, card: randomIndex(random, ARREST_CARDS) });
}

function land(play: Play, seat: number, square: number, sentToNearest: boolean): void {
  const kind = kindOf(square);
  switch (kind) {
    case "deed":
      return landOnDeed(play, seat, square, sentToNearest);
    case "chance":
    case "chest":
      return drawCard(play, seat, kind);
    case "tax":
      return charge(play, seat, [], TAXES[square], { kind: "tax", square });
    case "goToJail":
      return sendToJail(play, seat, "square");
    case "parking":
      return pay(play, "pot", seat, play.state.pot, { kind: "pot" });
  }
}

function landOnDeed(play: Play, seat: number, square: number, sentToNearest: boolean): void {
  const { state, events } = play;
  const owner = state.owners[square];
  if (owner === seat) return;
  if (owner === null) return void state.tasks.push({ type: "purchase", seat, square });
  if (state.mortgaged[square]) return void events.push({ type: "rentWaived", seat, square });

  if (sentToNearest && SETS.utility.includes(square)) {
    state.dice = throwDice(play.random);
    events.push({ type: "threw", seat, dice: state.dice, forRent: true });
  }
  const { amount, basis } = rentOn(state, square, state.dice![0] + state.dice![1], sentToNearest);
  charge(play, seat, [owner], amount, { kind: "rent", square, basis });
}

function drawCard(play: Play, seat: number, deck: DeckId): void {
  const card = takeCard(play, seat, deck);
  play.events.push({ type: "drew", seat, deck, card });
  obey(play, seat, DECKS[deck][card]);
}

function obey(play: Play, seat: number, card: Card): void {
  const { state } = play;
  const stepsTo = (square: number): number => (square - state.players[seat].square + SQUARE_COUNT) % SQUARE_COUNT;
  switch (card.effect) {
    case "advance":
      return move(play, seat, stepsTo(card.to));
    case "nearest":
      return move(play, seat, Math.min(...SETS[card.group].map(stepsTo)), true);
    case "back":
      return move(play, seat, -card.steps);
    case "jail":
      return sendToJail(play, seat, "card");
    case "collect":
      return pay(play, "bank", seat, card.amount, { kind: "card" });
    case "pay":
      return charge(play, seat, [], card.amount, { kind: "card" });
    case "payEach":
      return charge(play, seat, rivalsOf(state, seat), card.amount, { kind: "card" });
    case "collectFromEach":
      // The last to be billed pays first.
      for (const rival of rivalsOf(state, seat).reverse()) charge(play, rival, [seat], card.amount, { kind: "card" });
      return;
    case "repairs": {
      const { houses, hotels } = buildingsOn(state, deedsOf(state, seat));
      return charge(play, seat, [], houses * card.perHouse + hotels * card.perHotel, { kind: "card" });
    }
  }
}
