import { randomIndex } from "../random/mod.ts";
import { DECK_SIZE, type DeckId, getOutCardOf } from "./cards.ts";
import type { Play } from "./rule.ts";
import type { State } from "./state.ts";

const GET_OUT_CARDS = { chance: getOutCardOf("chance"), chest: getOutCardOf("chest") };

/** The cards that may come up next. */
export function unseenCards({ usedCards, players }: State, deck: DeckId): number[] {
  const held = players.some(({ getOutCards }) => getOutCards.includes(deck)) ? GET_OUT_CARDS[deck] : null;
  const unseen: number[] = [];
  for (let card = 0; card < DECK_SIZE; card++) if (card !== held && !usedCards[deck].includes(card)) unseen.push(card);
  return unseen;
}

/** Takes a card at random from those not yet seen, refilling the deck when none is left. */
export function takeCard({ state, random }: Play, seat: number, deck: DeckId): number {
  let unseen = unseenCards(state, deck);
  if (unseen.length === 0) {
    state.usedCards[deck] = [];
    unseen = unseenCards(state, deck);
  }
  const card = unseen[randomIndex(random, unseen.length)];
  if (card === GET_OUT_CARDS[deck]) state.players[seat].getOutCards.push(deck);
  else state.usedCards[deck].push(card);
  return card;
}

export function returnGetOutCard(state: State, deck: DeckId): void {
  state.usedCards[deck].push(GET_OUT_CARDS[deck]);
}
