// The Expert trades only when its own chance of winning rises by about as much as the other side's, or more.
import type { Action } from "../actions.ts";
import type { WinModel } from "../odds/model.ts";
import { interestDue } from "../rules/mortgages.ts";
import { lastRefusedOffer, OFFERS_PER_TURN, positionAfter, reversedTerms } from "../rules/trading.ts";
import type { Objection, Offer, Terms, View } from "../state.ts";
import { CASH_STEP, lowestPayment, Valuation } from "./evaluation.ts";
import {
  counterCandidates,
  isNewLegalOffer,
  isNoBetterThanRefused,
  offerOf,
  purchaseCandidates,
  tradeCandidates,
  withPayment,
} from "./offers.ts";
import { HARD_PARAMS } from "./strategy.ts";
import { askingPrice } from "./trading.ts";

/**
 * What it must gain from a trade, as a share of the other side's gain. Any nearer to 1, and Experts seldom agree with
 * each other, which leaves all the good trades to a haggler.
 */
const SHARE_REQUIRED = 0.9;
/** A smaller rise in its chance may be the model's error, which a haggler could collect over many small trades. */
const LEAST_GAIN = 0.003;
/** It does not interrupt the game for less. */
const WORTH_OFFERING = 0.008;
const MOST_OFFERS_PER_TURN = 2;
const MOST_COUNTERS = 4;
/** It tries no more forms of a trade than this before refusing it. */
const COUNTERS_WEIGHED = 4;

/** A trade, and how it changes the chances of its proposer and its recipient. */
interface WeighedTrade {
  terms: Terms;
  gain: number;
  theirGain: number;
}

/** Weighs trades in one position. */
export class TradeJudge {
  readonly #before: number[];

  constructor(private readonly model: WinModel, readonly view: View) {
    this.#before = model.oddsOf(view);
  }

  weigh(terms: Terms): WeighedTrade {
    const { from, to } = terms;
    const after = this.model.oddsOf(positionAfter(this.view, terms));
    return { terms, gain: after[from] - this.#before[from], theirGain: after[to] - this.#before[to] };
  }

  /** At the round price that comes nearest to sharing the gain evenly. Null if the proposer cannot pay that. */
  even(trade: Terms): WeighedTrade | null {
    const cashOf = (seat: number, gets: number[]): number =>
      this.view.players[seat].cash - interestDue(this.view, gets);
    const at = (payment: number): WeighedTrade => this.weigh(withPayment(trade, payment));
    const edge = ({ gain, theirGain }: WeighedTrade): number => gain - theirGain;
    const [least, most] = [-cashOf(trade.to, trade.give.deeds), cashOf(trade.from, trade.take.deeds)];
    const payment = lowestPayment(least, most, (payment) => edge(at(payment)) <= 0);
    if (payment === null) return null;
    const [generous, keen] = [at(payment), at(payment - CASH_STEP)];
    return suitsExpert(generous) && -edge(generous) < edge(keen) ? generous : keen;
  }
}

export function suitsExpert({ gain, theirGain }: Omit<WeighedTrade, "terms">): boolean {
  return gain >= LEAST_GAIN && gain >= SHARE_REQUIRED * theirGain;
}

/** It never raises its price after a refusal. */
function isSound(view: View, trade: WeighedTrade | null): trade is WeighedTrade {
  return trade !== null && suitsExpert(trade) && isNewLegalOffer(view, trade.terms) &&
    !isNoBetterThanRefused(view, trade.terms);
}

/** At the least that someone who counts rents, as most players do, would take. */
export function atGoingRate(judge: TradeJudge, valuation: Valuation, trade: Terms, extra = 0): WeighedTrade | null {
  const payment = askingPrice(valuation, trade, HARD_PARAMS);
  return payment === null ? null : judge.weigh(withPayment(trade, payment + extra));
}

export function expertProposal(model: WinModel, view: View, seat: number): Action | null {
  if (view.players[seat].offersMade >= MOST_OFFERS_PER_TURN) return null;
  const valuation = new Valuation(view, HARD_PARAMS.horizon);
  const trades = tradeCandidates(view, valuation.ownership, seat, { partialSets: true, sells: true });
  trades.push(...purchaseCandidates(view, valuation.ownership, seat));
  if (trades.length === 0) return null;

  const judge = new TradeJudge(model, view);
  const isWorthOffering = (offer: WeighedTrade | null): offer is WeighedTrade =>
    offer !== null && offer.gain >= WORTH_OFFERING && isSound(view, offer);
  const weighed = trades.flatMap((trade) => atGoingRate(judge, valuation, trade) ?? []);
  // Someone who has turned down the going rate is offered an even share, and then only of a trade that helps both.
  const bargain = weighed.filter((offer) => !lastRefusedOffer(view, seat, offer.terms.to) || offer.theirGain > 0)
    .sort((a, b) => b.gain - a.gain).find(isWorthOffering);
  if (bargain) return offerOf(bargain.terms);

  const jointGain = ({ gain, theirGain }: WeighedTrade): number => gain + theirGain;
  const [mutual] = weighed.filter((offer) => jointGain(offer) > 2 * WORTH_OFFERING).sort((a, b) =>
    jointGain(b) - jointGain(a)
  );
  const even = mutual ? judge.even(mutual.terms) : null;
  return isWorthOffering(even) ? offerOf(even.terms) : null;
}

/** It asks the going rate once, where that is better for it, and after that an even share. */
function counterTo(judge: TradeJudge, offer: Offer): WeighedTrade | null {
  const { view } = judge;
  if (view.players[offer.to].offersMade >= (offer.counter ? MOST_COUNTERS : OFFERS_PER_TURN)) return null;
  const valuation = new Valuation(view, HARD_PARAMS.horizon);
  let tries = 0;
  for (const trade of counterCandidates(view, reversedTerms(offer))) {
    if (++tries > COUNTERS_WEIGHED) break;
    const usual = offer.counter ? null : atGoingRate(judge, valuation, trade);
    if (isSound(view, usual)) return usual;
    const even = judge.even(trade);
    if (isSound(view, even)) return even;
  }
  return null;
}

/** Unless the offer is an even share, it holds out once for a little less than the going rate. */
function betterPrice(judge: TradeJudge, { terms, gain, theirGain }: WeighedTrade): Terms | null {
  const { view } = judge;
  const isEven = theirGain > 0 && gain >= SHARE_REQUIRED * theirGain && theirGain >= gain / 2;
  if (isEven || view.players[terms.from].offersMade > MOST_OFFERS_PER_TURN) return null;
  const usual = atGoingRate(judge, new Valuation(view, HARD_PARAMS.horizon), terms, CASH_STEP);
  return isSound(view, usual) && usual.gain > gain + LEAST_GAIN ? usual.terms : null;
}

function objectionTo(view: View, { terms, gain, theirGain }: WeighedTrade): Objection {
  if (terms.give.cash > view.players[terms.from].cash * 0.7) return "needsCash";
  return gain < LEAST_GAIN && theirGain < WORTH_OFFERING || gain < -theirGain / 2 ? "worseOff" : "helpsYouMore";
}

export function expertAnswer(model: WinModel, view: View, offer: Offer): Action {
  const answer = { seat: offer.to, offer: offer.id };
  const judge = new TradeJudge(model, view);
  const asOffered = judge.weigh(reversedTerms(offer));
  const objection = suitsExpert(asOffered) ? undefined : objectionTo(view, asOffered);
  const counter = betterPrice(judge, asOffered) ?? (objection && counterTo(judge, offer)?.terms);
  if (counter) {
    return { type: "counter", ...answer, give: counter.give, take: counter.take, ...objection && { objection } };
  }
  return objection ? { type: "refuse", ...answer, objection } : { type: "accept", ...answer };
}
