import type { Action } from "../actions.ts";
import { COLOURS, SETS } from "../board.ts";
import { lastRebuff } from "../side_moves/trade.ts";
import type { Terms, View } from "../state.ts";
import { sameTerms, termsRefusal } from "../terms.ts";

const COLOUR_SETS = COLOURS.map((colour) => SETS[colour]);

/** After each refusal a bot leaves that player alone for this many rounds longer. */
const ROUNDS_OF_PEACE = 4;
const MOST_ROUNDS_OF_PEACE = 20;

/** Someone who has refused cash may still like a swap, so that is put to them sooner. */
export function mayApproach(view: View, seat: number, rival: number, withSwap: boolean): boolean {
  const rebuff = lastRebuff(view, seat, rival);
  if (!rebuff) return true;
  const isNewIdea = withSwap && rebuff.give.deeds.length === 0;
  return view.round >= rebuff.round + (isNewIdea ? 1 : Math.min(rebuff.times * ROUNDS_OF_PEACE, MOST_ROUNDS_OF_PEACE));
}

/** Legal, and not the offer that was last turned down. */
export function isTactful(view: View, terms: Terms): boolean {
  const rebuff = lastRebuff(view, terms.from, terms.to);
  return !(rebuff && sameTerms(rebuff, terms)) && termsRefusal(view, terms) === null;
}

/** For each colour set that only these two share, the lots of `holder` that would complete it for `seat`. */
export function partsCompleting({ owners }: View, seat: number, holder: number): number[][] {
  const parts: number[][] = [];
  for (const set of COLOUR_SETS) {
    let own = 0;
    let held = 0;
    for (const square of set) {
      if (owners[square] === seat) own++;
      else if (owners[square] === holder) held++;
    }
    if (own > 0 && held > 0 && own + held === set.length) parts.push(set.filter((square) => owners[square] === holder));
  }
  return parts;
}

/** `payment` goes from the proposer, or to them if it is negative. */
export function termsFor(from: number, to: number, give: number[], take: number[], payment: number): Terms {
  return {
    from,
    to,
    give: { cash: Math.max(0, payment), deeds: give, cards: [] },
    take: { cash: Math.max(0, -payment), deeds: take, cards: [] },
  };
}

export function offerOf({ from, to, give, take }: Terms): Action {
  return { type: "offer", seat: from, to, give, take };
}
