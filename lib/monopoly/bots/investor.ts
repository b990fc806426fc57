import type { Action } from "../actions.ts";
import { deedAt } from "../board.ts";
import { rivalsOf, type View } from "../state.ts";
import { throwsAhead } from "./deals.ts";
import { portfolioOf, prospectsOf } from "./prospects.ts";
import { borrowing, dearestRent, nextImprovement, reserveOf } from "./spending.ts";
import type { Strategy } from "./strategy.ts";
import type { Temperament } from "./temperament.ts";
import { answerTo, bestProposal } from "./trading.ts";

/** With a rent like this on the board, jail is the safest place. */
const FEARSOME_RENT = 250;
/** How much of the gain from a deed it is willing to bid away. */
const BIDDING_SHARE = 0.35;
const BUILDING_PREMIUM = 1.5;

/** The deed would complete a set, for the seat or for a rival. */
function isKeyDeed({ owners }: View, square: number): boolean {
  const { set, houseCost } = deedAt(square);
  const holders = set.filter((lot) => lot !== square).map((lot) => owners[lot]);
  return houseCost > 0 && holders.every((holder) => holder !== null && holder === holders[0]);
}

function buy(view: View, seat: number, square: number, temperament: Temperament): Action | null {
  const reserve = isKeyDeed(view, square) ? 0 : reserveOf(view, seat, temperament) - temperament.cushion;
  const shortfall = deedAt(square).price + reserve - view.players[seat].cash;
  return shortfall <= 0 ? { type: "buy", seat, square } : borrowing(view, seat, shortfall);
}

/** What an unowned deed would add to a seat's prospects, beyond its price. */
function gainFrom(view: View, seat: number, square: number, horizon: number): number {
  const throws = throwsAhead(view, seat, horizon);
  const { cash } = view.players[seat];
  return prospectsOf(portfolioOf(view, view.owners.with(square, seat), seat, throws), cash - deedAt(square).price) -
    prospectsOf(portfolioOf(view, view.owners, seat, throws), cash);
}

function bidLimit(view: View, seat: number, square: number, temperament: Temperament): number {
  const { price, loan, houseCost } = deedAt(square);
  const spare = view.players[seat].cash - reserveOf(view, seat, temperament);
  if (view.owners[square] === seat) return Math.min(spare, houseCost * BUILDING_PREMIUM);
  const rivals = rivalsOf(view, seat);
  const denied = Math.max(...rivals.map((rival) => gainFrom(view, rival, square, temperament.horizon))) / rivals.length;
  const worth = price + BIDDING_SHARE * Math.max(0, gainFrom(view, seat, square, temperament.horizon), denied);
  // Up to its loan a deed costs nothing, since it can be mortgaged at once.
  return Math.max(loan, Math.min(worth, isKeyDeed(view, square) ? Infinity : spare));
}

/** A bot that weighs everything by what it stands to earn. */
export function investor(temperament: Temperament): Strategy {
  return {
    tradesFirst: temperament.tradesFirst,
    buy: (view, seat, square) => buy(view, seat, square, temperament),
    bidLimit: (view, seat, square) => bidLimit(view, seat, square, temperament),
    staysInJail: (view, seat) => dearestRent(view, seat) >= FEARSOME_RENT,
    reserve: (view, seat) => reserveOf(view, seat, temperament),
    improve: (view, seat) => nextImprovement(view, seat, temperament),
    propose: (view, seat) => bestProposal(view, seat, temperament),
    answer: (view, offer) => answerTo(view, offer, temperament),
  };
}
