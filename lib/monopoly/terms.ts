import { deedAt } from "./board.ts";
import { interestDue } from "./decisions/takeover.ts";
import { levelsOn, obtainableBy } from "./holdings.ts";
import { debtsOf, totalOf } from "./money.ts";
import { isBetweenMoves } from "./rule.ts";
import { type Bundle, decisionOf, isIn, type State, type Terms } from "./state.ts";

export const NOTHING: Bundle = { cash: 0, deeds: [], cards: [] };

export function isEmpty({ cash, deeds, cards }: Bundle): boolean {
  return cash === 0 && deeds.length === 0 && cards.length === 0;
}

function sameItems<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item) => b.includes(item));
}

function sameBundle(a: Bundle, b: Bundle): boolean {
  return a.cash === b.cash && sameItems(a.deeds, b.deeds) && sameItems(a.cards, b.cards);
}

export function sameTerms(a: Terms, b: Terms): boolean {
  return a.from === b.from && a.to === b.to && sameBundle(a.give, b.give) && sameBundle(a.take, b.take);
}

/** The same trade, as the other side would propose it. */
export function turnedAround({ from, to, give, take }: Terms): Terms {
  return { from: to, to: from, give: take, take: give };
}

export function isTradeable(state: State, square: number): boolean {
  return levelsOn(state, deedAt(square).set) === 0;
}

/** Trades are made between moves, or with a player who is raising cash. */
export function timingRefusal(state: State, from: number, to: number): string | null {
  const decision = decisionOf(state);
  return isBetweenMoves(state) || decision.type === "debt" && (decision.seat === from || decision.seat === to)
    ? null
    : "Trading must wait until this payment or auction is settled.";
}

function loansOn({ mortgaged }: State, squares: number[]): number {
  return squares.reduce((total, square) => mortgaged[square] ? total : total + deedAt(square).loan, 0);
}

function hasRepeats(items: unknown[]): boolean {
  return items.some((item, index) => items.indexOf(item) !== index);
}

function sideRefusal(state: State, seat: number, gives: Bundle, gets: Bundle): string | null {
  const { cash, getOutCards } = state.players[seat];
  if (hasRepeats(gives.deeds) || hasRepeats(gives.cards)) return "The offer lists the same thing twice.";
  if (gives.deeds.some((square) => state.owners[square] !== seat)) return "A deed in the offer is someone else's.";
  if (!gives.deeds.every((square) => isTradeable(state, square))) return "Sell a set's buildings before trading it.";
  if (gives.cards.some((deck) => !getOutCards.includes(deck))) return "A get-out card in the offer is someone else's.";
  if (gives.cash > cash) return `The offer has ${gives.cash} paid by a player who holds ${cash}.`;

  const interest = interestDue(state, gets.deeds);
  const cashChange = gets.cash - gives.cash - interest;
  if (cash + cashChange < 0) return `The new owner could not pay the ${interest} interest on the mortgaged deeds.`;

  const owed = debtsOf(state, seat).reduce((total, debt) => total + totalOf(debt), 0);
  if (owed === 0) return null;
  const obtainable = obtainableBy(state, seat) + cashChange + loansOn(state, gets.deeds) - loansOn(state, gives.deeds);
  return obtainable < owed ? `That would leave a debt of ${owed} with only ${obtainable} to pay it.` : null;
}

/** Why this trade could not be made now. */
export function termsRefusal(state: State, { from, to, give, take }: Terms): string | null {
  if (from === to || to >= state.players.length || !isIn(state, to) || !isIn(state, from)) {
    return "Trade with another player who is still in the game.";
  }
  if (isEmpty(give) || isEmpty(take)) return "Each side must put something in: there are no gifts or loans.";
  if (give.deeds.length + give.cards.length + take.deeds.length + take.cards.length === 0) {
    return "A trade needs a deed or a card in it.";
  }
  return timingRefusal(state, from, to) ?? sideRefusal(state, from, give, take) ?? sideRefusal(state, to, take, give);
}
