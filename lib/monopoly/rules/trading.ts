// Which trades are possible, and making and answering offers.
import { type Message, message } from "../../messages/message.ts";
import { type Action, isBetweenMoves, type Rule, type RuleContext } from "../actions.ts";
import { type Colour, COLOURS, deedAt, SETS } from "../board.ts";
import type { EventOf } from "../events.ts";
import { levelsOn, obtainableBy, worthOfDeed } from "../holdings.ts";
import { type Bundle, decisionOf, isIn, type Objection, type RefusedOffer, type State, type Terms } from "../state.ts";
import { debtsOf, totalOf } from "./money.ts";
import { interestDue, takeOver } from "./mortgages.ts";

export const EMPTY_BUNDLE: Bundle = { cash: 0, deeds: [], cards: [] };

export function isEmptyBundle({ cash, deeds, cards }: Bundle): boolean {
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
export function reversedTerms({ from, to, give, take }: Terms): Terms {
  return { from: to, to: from, give: take, take: give };
}

export function isTradeable(state: State, square: number): boolean {
  return levelsOn(state, deedAt(square).set) === 0;
}

/** The part of a bundle that the seat can still hand over. */
export function stillHeld(state: State, seat: number, { cash, deeds, cards }: Bundle): Bundle {
  const player = state.players[seat];
  return {
    cash: Math.min(cash, player.cash),
    deeds: deeds.filter((square) => state.owners[square] === seat && isTradeable(state, square)),
    cards: cards.filter((deck) => player.getOutCards.includes(deck)),
  };
}

export function faceValueOf(state: State, { cash, deeds }: Bundle): number {
  return deeds.reduce((total, square) => total + worthOfDeed(state, square), cash);
}

/** The colour sets that a seat would complete, by getting one bundle for another. */
export function setsCompleted({ owners }: State, seat: number, gets: Bundle, gives: Bundle): Colour[] {
  const isGot = (square: number): boolean => gets.deeds.includes(square);
  const isKept = (square: number): boolean => owners[square] === seat && !gives.deeds.includes(square);
  return COLOURS.filter((colour) =>
    SETS[colour].some(isGot) && SETS[colour].every((square) => isGot(square) || isKept(square))
  );
}

/** Trades are made between moves, or with a player who is raising cash. */
function timingRefusal(state: State, from: number, to: number): Message | null {
  const decision = decisionOf(state);
  return isBetweenMoves(state) || decision.type === "debt" && (decision.seat === from || decision.seat === to)
    ? null
    : message("monopoly.refusal.tradingMustWait");
}

function loansOn({ mortgaged }: State, squares: number[]): number {
  return squares.reduce((total, square) => mortgaged[square] ? total : total + deedAt(square).loan, 0);
}

function hasRepeats(items: unknown[]): boolean {
  return items.some((item, index) => items.indexOf(item) !== index);
}

function sideRefusal(state: State, seat: number, gives: Bundle, gets: Bundle): Message | null {
  const { cash, getOutCards } = state.players[seat];
  if (hasRepeats(gives.deeds) || hasRepeats(gives.cards)) return message("monopoly.refusal.offerRepeatsItem");
  if (gives.deeds.some((square) => state.owners[square] !== seat)) {
    return message("monopoly.refusal.offerHasOthersDeed");
  }
  if (!gives.deeds.every((square) => isTradeable(state, square))) return message("monopoly.refusal.sellBeforeTrading");
  if (gives.cards.some((deck) => !getOutCards.includes(deck))) return message("monopoly.refusal.offerHasOthersCard");
  if (gives.cash > cash) return message("monopoly.refusal.offerTooDear", { amount: gives.cash, cash });

  const interest = interestDue(state, gets.deeds);
  const cashChange = gets.cash - gives.cash - interest;
  if (cash + cashChange < 0) return message("monopoly.refusal.interestUnpayable", { interest });

  const owed = debtsOf(state, seat).reduce((total, debt) => total + totalOf(debt), 0);
  if (owed === 0) return null;
  const obtainable = obtainableBy(state, seat) + cashChange + loansOn(state, gets.deeds) - loansOn(state, gives.deeds);
  return obtainable < owed ? message("monopoly.refusal.debtUnpayable", { owed, obtainable }) : null;
}

/** Why this trade could not be made now. */
export function termsRefusal(state: State, { from, to, give, take }: Terms): Message | null {
  if (from === to || to >= state.players.length || !isIn(state, to) || !isIn(state, from)) {
    return message("monopoly.refusal.noPartner");
  }
  if (isEmptyBundle(give) || isEmptyBundle(take)) {
    return message("monopoly.refusal.noGifts");
  }
  if (give.deeds.length + give.cards.length + take.deeds.length + take.cards.length === 0) {
    return message("monopoly.refusal.cashOnly");
  }
  return timingRefusal(state, from, to) ?? sideRefusal(state, from, give, take) ?? sideRefusal(state, to, take, give);
}

/** Enough to haggle, but not to pester or to hold up the game. Counter-offers count. */
export const OFFERS_PER_TURN = 6;

export function lastRefusedOffer({ rebuffs }: State, from: number, to: number): RefusedOffer | undefined {
  return rebuffs.find((refused) => refused.from === from && refused.to === to);
}

function proposalRefusal(state: State, terms: Terms): Message | null {
  if (state.players[terms.from].offersMade >= OFFERS_PER_TURN) {
    return message("monopoly.refusal.tooManyOffers", { count: OFFERS_PER_TURN });
  }
  const refused = lastRefusedOffer(state, terms.from, terms.to);
  if (refused?.round === state.round && sameTerms(refused, terms)) return message("monopoly.refusal.offerJustRefused");
  return termsRefusal(state, terms);
}

function propose({ state, events }: RuleContext, terms: Terms, counter: boolean, objection?: Objection): void {
  state.players[terms.from].offersMade++;
  state.offer = { id: ++state.lastId, counter, ...terms };
  events.push({ type: "offered", offer: state.offer, ...objection && { objection } });
}

export function endOffer(
  { state, events }: RuleContext,
  how: EventOf<"offerEnded">["how"],
  objection?: Objection,
): void {
  events.push({ type: "offerEnded", offer: state.offer!, how, ...objection && { objection } });
  state.offer = null;
}

/** The trade is no longer possible, or a deed in it has just been mortgaged behind the other side's back. */
export function hasLapsed({ state, events }: RuleContext, offer: Terms): boolean {
  const deeds = [...offer.give.deeds, ...offer.take.deeds];
  return termsRefusal(state, offer) !== null ||
    events.some((event) => event.type === "mortgaged" && deeds.includes(event.square));
}

function recordRefusal(state: State): void {
  const { from, to, give, take } = state.offer!;
  const last = lastRefusedOffer(state, from, to);
  const refused = { from, to, give, take, round: state.round, times: (last?.times ?? 0) + 1 };
  state.rebuffs = [...state.rebuffs.filter((other) => other !== last), refused];
}

/** The position once a trade is made and its interest paid, for weighing it. Nothing else follows from it. */
export function positionAfter(state: State, { from, to, give, take }: Terms): State {
  const [owners, players] = [state.owners.slice(), state.players.slice()];
  const settle = (seat: number, gets: Bundle, gives: Bundle): void => {
    const player = players[seat];
    for (const square of gets.deeds) owners[square] = seat;
    players[seat] = {
      ...player,
      cash: player.cash + gets.cash - gives.cash - interestDue(state, gets.deeds),
      getOutCards: player.getOutCards.filter((deck) => !gives.cards.includes(deck)).concat(gets.cards),
    };
  };
  settle(from, take, give);
  settle(to, give, take);
  return { ...state, owners, players };
}

function handOver(context: RuleContext, from: number, to: number, { cash, deeds, cards }: Bundle): void {
  const { players } = context.state;
  players[from].cash -= cash;
  players[to].cash += cash;
  players[from].getOutCards = players[from].getOutCards.filter((deck) => !cards.includes(deck));
  players[to].getOutCards.push(...cards);
  takeOver(context, to, deeds);
}

function answerRefusal({ offer }: State, action: { seat: number; offer: number }, side: "from" | "to"): Message | null {
  if (offer?.id !== action.offer) return message("monopoly.refusal.offerClosed");
  if (offer[side] === action.seat) return null;
  return message(side === "to" ? "monopoly.refusal.offerNotToYou" : "monopoly.refusal.offerNotByYou");
}

function counterTerms({ offer }: State, { seat, give, take }: Action<"counter">): Terms {
  return { from: seat, to: offer!.from, give, take };
}

export const offerRule: Rule<"offer"> = {
  refusal: (state, { seat, to, give, take }) =>
    state.offer ? message("monopoly.refusal.offerWaiting") : proposalRefusal(state, { from: seat, to, give, take }),
  perform: (context, { seat, to, give, take }) => propose(context, { from: seat, to, give, take }, false),
};

export const counterRule: Rule<"counter"> = {
  refusal: (state, action) => answerRefusal(state, action, "to") ?? proposalRefusal(state, counterTerms(state, action)),
  perform(context, action) {
    recordRefusal(context.state);
    propose(context, counterTerms(context.state, action), true, action.objection);
  },
};

/** An open offer is always one that can be made, since it lapses as soon as it cannot. */
export const acceptRule: Rule<"accept"> = {
  refusal: (state, action) => answerRefusal(state, action, "to"),
  perform(context) {
    const { state, events } = context;
    const offer = state.offer!;
    const parties = [offer.from, offer.to];
    state.offer = null;
    state.rebuffs = state.rebuffs.filter(({ from, to }) => !parties.includes(from) || !parties.includes(to));
    events.push({ type: "traded", offer });
    handOver(context, offer.from, offer.to, offer.give);
    handOver(context, offer.to, offer.from, offer.take);
  },
};

export const refuseRule: Rule<"refuse"> = {
  refusal: (state, action) => answerRefusal(state, action, "to"),
  perform(context, { objection }) {
    recordRefusal(context.state);
    endOffer(context, "refused", objection);
  },
};

export const withdrawRule: Rule<"withdraw"> = {
  refusal: (state, action) => answerRefusal(state, action, "from"),
  perform: (context) => endOffer(context, "withdrawn"),
};
