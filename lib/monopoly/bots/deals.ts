import { interestDue } from "../decisions/takeover.ts";
import { isLastRound } from "../decisions/end_turn.ts";
import { JAIL_FINE } from "../board.ts";
import { rivalsOf, type Terms, type View } from "../state.ts";
import { type Portfolio, portfolioOf, prospectsOf } from "./prospects.ts";

export const CASH_STEP = 10;

/** How many more throws by rivals a seat can expect to collect on. */
export function throwsAhead(view: View, seat: number, horizon: number): number {
  const roundsLeft = isLastRound(view) ? 1 : (view.options.roundLimit ?? Infinity) - view.round + 1;
  return Math.min(horizon, roundsLeft) * rivalsOf(view, seat).length;
}

/** One side of a deal, apart from the payment. */
interface Side {
  before: number;
  after: Portfolio;
  /** Their cash once interest on mortgaged deeds is paid. */
  cash: number;
  /** Get-out cards gained, as cash. */
  extras: number;
}

/** The deeds and cards of a trade, ready to be weighed at any price. */
export interface Deal {
  proposer: Side;
  recipient: Side;
}

export function dealOf(view: View, { from, to, give, take }: Terms, horizon: number): Deal {
  const owners = [...view.owners];
  for (const square of give.deeds) owners[square] = to;
  for (const square of take.deeds) owners[square] = from;
  const throws = throwsAhead(view, from, horizon);
  const sideOf = (seat: number, deeds: number[], cards: number): Side => ({
    before: prospectsOf(portfolioOf(view, view.owners, seat, throws), view.players[seat].cash),
    after: portfolioOf(view, owners, seat, throws),
    cash: view.players[seat].cash - interestDue(view, deeds),
    extras: cards * JAIL_FINE,
  });
  const cardsGained = take.cards.length - give.cards.length;
  return { proposer: sideOf(from, take.deeds, cardsGained), recipient: sideOf(to, give.deeds, -cardsGained) };
}

/** What a side stands to gain if it also receives `payment`. */
export function gainOf({ before, after, cash, extras }: Side, payment: number): number {
  return prospectsOf(after, cash + payment) + extras - before;
}

/**
 * The least that the proposer could pay, in round figures up to `most`, for the recipient to gain `share` times what
 * the proposer does. Negative where the recipient should pay. Null where `most` is not enough.
 */
export function priceOf({ proposer, recipient }: Deal, share: number, most: number): number | null {
  const isEnough = (steps: number): boolean =>
    gainOf(recipient, steps * CASH_STEP) >= share * gainOf(proposer, -steps * CASH_STEP);
  let low = Math.ceil(-recipient.cash / CASH_STEP);
  let high = Math.floor(most / CASH_STEP);
  if (low > high || !isEnough(high)) return null;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return high * CASH_STEP;
}
