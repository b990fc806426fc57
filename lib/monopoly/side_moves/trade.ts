import type { Action } from "../actions.ts";
import { takeOver } from "../decisions/takeover.ts";
import type { EventOf } from "../events.ts";
import type { Play, Rule } from "../rule.ts";
import type { Bundle, Rebuff, State, Terms } from "../state.ts";
import { sameTerms, termsRefusal } from "../terms.ts";

/** Room to haggle, but not to pester or to hold up the table. Counter-offers count. */
export const OFFERS_PER_TURN = 6;

export function lastRebuff({ rebuffs }: State, from: number, to: number): Rebuff | undefined {
  return rebuffs.find((rebuff) => rebuff.from === from && rebuff.to === to);
}

function proposalRefusal(state: State, terms: Terms): string | null {
  if (state.players[terms.from].offersMade >= OFFERS_PER_TURN) {
    return `You have made ${OFFERS_PER_TURN} offers. You can make more from your next turn.`;
  }
  const rebuff = lastRebuff(state, terms.from, terms.to);
  if (rebuff?.round === state.round && sameTerms(rebuff, terms)) return "That offer has just been turned down.";
  return termsRefusal(state, terms);
}

function propose({ state, events }: Play, terms: Terms, counter: boolean): void {
  state.players[terms.from].offersMade++;
  state.offer = { id: ++state.lastId, counter, ...terms };
  events.push({ type: "offered", offer: state.offer });
}

export function endOffer({ state, events }: Play, how: EventOf<"offerEnded">["how"]): void {
  events.push({ type: "offerEnded", offer: state.offer!, how });
  state.offer = null;
}

/** The trade is no longer possible, or a deed in it has just been mortgaged behind the other side's back. */
export function isOvertaken({ state, events }: Play, offer: Terms): boolean {
  const deeds = [...offer.give.deeds, ...offer.take.deeds];
  return termsRefusal(state, offer) !== null ||
    events.some((event) => event.type === "mortgaged" && deeds.includes(event.square));
}

function recordRebuff(state: State): void {
  const { from, to, give, take } = state.offer!;
  const last = lastRebuff(state, from, to);
  const rebuff = { from, to, give, take, round: state.round, times: (last?.times ?? 0) + 1 };
  state.rebuffs = [...state.rebuffs.filter((other) => other !== last), rebuff];
}

function handOver(play: Play, from: number, to: number, { cash, deeds, cards }: Bundle): void {
  const { players } = play.state;
  players[from].cash -= cash;
  players[to].cash += cash;
  players[from].getOutCards = players[from].getOutCards.filter((deck) => !cards.includes(deck));
  players[to].getOutCards.push(...cards);
  takeOver(play, to, deeds);
}

function answerRefusal({ offer }: State, action: { seat: number; offer: number }, side: "from" | "to"): string | null {
  if (offer?.id !== action.offer) return "That offer is no longer open.";
  return offer[side] === action.seat ? null : `That offer was not made ${side === "to" ? "to" : "by"} you.`;
}

function counterTerms({ offer }: State, { seat, give, take }: Action<"counter">): Terms {
  return { from: seat, to: offer!.from, give, take };
}

export const offerRule: Rule<"offer"> = {
  refusal: (state, { seat, to, give, take }) =>
    state.offer ? "Another offer is waiting for its answer." : proposalRefusal(state, { from: seat, to, give, take }),
  perform: (play, { seat, to, give, take }) => propose(play, { from: seat, to, give, take }, false),
};

export const counterRule: Rule<"counter"> = {
  refusal: (state, action) => answerRefusal(state, action, "to") ?? proposalRefusal(state, counterTerms(state, action)),
  perform(play, action) {
    recordRebuff(play.state);
    propose(play, counterTerms(play.state, action), true);
  },
};

/** An open offer is always one that can be made, since it lapses as soon as it cannot. */
export const acceptRule: Rule<"accept"> = {
  refusal: (state, action) => answerRefusal(state, action, "to"),
  perform(play) {
    const { state, events } = play;
    const offer = state.offer!;
    const parties = [offer.from, offer.to];
    state.offer = null;
    state.rebuffs = state.rebuffs.filter(({ from, to }) => !parties.includes(from) || !parties.includes(to));
    events.push({ type: "traded", offer });
    handOver(play, offer.from, offer.to, offer.give);
    handOver(play, offer.to, offer.from, offer.take);
  },
};

export const refuseRule: Rule<"refuse"> = {
  refusal: (state, action) => answerRefusal(state, action, "to"),
  perform(play) {
    recordRebuff(play.state);
    endOffer(play, "refused");
  },
};

export const withdrawRule: Rule<"withdraw"> = {
  refusal: (state, action) => answerRefusal(state, action, "from"),
  perform: (play) => endOffer(play, "withdrawn"),
};
