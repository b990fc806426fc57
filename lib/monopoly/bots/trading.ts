import type { Action } from "../actions.ts";
import { deedAt, SETS } from "../board.ts";
import { deedsOf } from "../holdings.ts";
import { OFFERS_PER_TURN } from "../side_moves/trade.ts";
import { type Offer, rivalsOf, type Terms, type View } from "../state.ts";
import { isTradeable } from "../terms.ts";
import { type Deal, dealOf, gainOf, priceOf } from "./deals.ts";
import { isTactful, mayApproach, offerOf, partsCompleting, termsFor } from "./offers.ts";
import { ESTATES } from "./prospects.ts";
import type { Temperament } from "./temperament.ts";

/** A gain or loss too small to haggle over. */
const TRIFLE = 15;
/** A bot does not interrupt the game for less. */
const WORTH_ASKING = 60;
/** Among two players every gain is the other's loss, so only a nearly even deal will do. */
const HEAD_TO_HEAD_SHARE = 0.9;
const COUNTERS_TO_COUNTERS = 3;

function shareAmong(view: View, seat: number, share: number): number {
  return rivalsOf(view, seat).length === 1 ? Math.max(share, HEAD_TO_HEAD_SHARE) : share;
}

/** Whether the proposer would be content to pay `payment`. */
function suitsProposer({ proposer, recipient }: Deal, payment: number, share: number): boolean {
  const gain = gainOf(proposer, -payment);
  return gain >= -TRIFLE && gain + TRIFLE >= share * gainOf(recipient, payment);
}

function turnedAround({ from, to, give, take }: Terms): Terms {
  return { from: to, to: from, give: take, take: give };
}

function withPayment({ from, to, give, take }: Terms, payment: number): Terms {
  return { from, to, give: { ...give, cash: Math.max(0, payment) }, take: { ...take, cash: Math.max(0, -payment) } };
}

/** The rival's single lots in sets that are split three ways, and their stations if the seat has more. */
function steppingStones({ owners }: View, seat: number, rival: number): number[][] {
  const held = (set: readonly number[], holder: number): number[] => set.filter((square) => owners[square] === holder);
  const lots = ESTATES.filter(({ set }) => set.length === 3 && held(set, seat).length === 1).map(({ set }) =>
    held(set, rival)
  );
  const stations = held(SETS.station, seat).length >= 2 ? held(SETS.station, rival).map((square) => [square]) : [];
  return [...lots, ...stations].filter((part) => part.length === 1);
}

function tradesToWeigh(view: View, seat: number, rival: number, far: boolean): Terms[] {
  const trades: Terms[] = [];
  const mayOfferCash = mayApproach(view, seat, rival, false);
  const wanted = partsCompleting(view, seat, rival);
  const spare = wanted.length > 0 ? partsCompleting(view, rival, seat) : [];
  for (const take of wanted) {
    if (mayOfferCash) trades.push(termsFor(seat, rival, [], take, 0));
    for (const give of spare) {
      if (deedAt(give[0]).set !== deedAt(take[0]).set) trades.push(termsFor(seat, rival, give, take, 0));
    }
  }
  if (far && mayOfferCash) {
    trades.push(...steppingStones(view, seat, rival).map((take) => termsFor(seat, rival, [], take, 0)));
  }
  return trades;
}

/** The trade that gains the seat most, at a price that leaves the other side a fair share of the gain. */
export function bestProposal(view: View, seat: number, temperament: Temperament): Action | null {
  if ((view.round + seat) % temperament.roundsBetweenOffers !== 0) return null;
  const far = view.round % temperament.roundsBetweenLongShots < temperament.roundsBetweenOffers;
  const offered = shareAmong(view, seat, temperament.shareOffered);
  const required = shareAmong(view, seat, temperament.shareRequired);
  let best: Terms | null = null;
  let bestGain = WORTH_ASKING;
  for (const rival of rivalsOf(view, seat)) {
    if (!mayApproach(view, seat, rival, true)) continue;
    for (const trade of tradesToWeigh(view, seat, rival, far)) {
      const deal = dealOf(view, trade);
      const payment = priceOf(deal, offered, deal.proposer.cash - temperament.cushion);
      if (payment === null) continue;
      const gain = gainOf(deal.proposer, -payment);
      if (gain <= bestGain || !suitsProposer(deal, payment, required)) continue;
      const terms = withPayment(trade, payment);
      if (isTactful(view, terms)) [best, bestGain] = [terms, gain];
    }
  }
  return best && offerOf(best);
}

/** The same trade, then with a set-completing part asked for too, then with more and more of the rival's deeds. */
function* counterTrades(view: View, terms: Terms): Generator<Terms> {
  const { from, to, give, take } = terms;
  const isFree = (square: number): boolean =>
    !take.deeds.includes(square) && !deedAt(square).set.some((lot) => give.deeds.includes(lot));
  const asking = (more: number[]): Terms => ({ ...terms, take: { ...take, deeds: [...take.deeds, ...more] } });
  yield* partsCompleting(view, from, to).filter((part) => part.every(isFree)).map(asking);
  yield terms;
  const others = deedsOf(view, to).filter((square) => isFree(square) && isTradeable(view, square)).reverse();
  for (let count = 1; count <= others.length; count++) yield asking(others.slice(0, count));
}

function counterTo(view: View, offer: Offer, temperament: Temperament): Terms | null {
  const seat = offer.to;
  if (view.players[seat].offersMade >= (offer.counter ? COUNTERS_TO_COUNTERS : OFFERS_PER_TURN)) return null;
  for (const trade of counterTrades(view, turnedAround(offer))) {
    const deal = dealOf(view, trade);
    const most = Math.max(0, deal.proposer.cash - temperament.cushion);
    const payment = priceOf(deal, shareAmong(view, seat, temperament.shareOffered), most);
    if (payment === null || !suitsProposer(deal, payment, shareAmong(view, seat, temperament.shareRequired))) continue;
    const terms = withPayment(trade, payment);
    if (isTactful(view, terms)) return terms;
  }
  return null;
}

/** Accepts a fair offer, and meets any other with what it would take instead, if there is such a thing. */
export function answerTo(view: View, offer: Offer, temperament: Temperament): Action {
  const seat = offer.to;
  const share = shareAmong(view, seat, temperament.shareRequired);
  if (suitsProposer(dealOf(view, turnedAround(offer)), offer.take.cash - offer.give.cash, share)) {
    return { type: "accept", seat, offer: offer.id };
  }
  const counter = counterTo(view, offer, temperament);
  return counter
    ? { type: "counter", seat, offer: offer.id, give: counter.give, take: counter.take }
    : { type: "refuse", seat, offer: offer.id };
}
