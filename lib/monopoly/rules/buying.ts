// Buying from the bank: deeds and buildings, at their price or by auction.
import { type Message, message } from "../../messages/message.ts";
import { cashRefusal, isBetweenMoves, type Rule, type RuleContext } from "../actions.ts";
import { deedAt } from "../board.ts";
import { deedPrice } from "../options.ts";
import { type Auction, decisionOf, rivalsOf, seatsAfter, type State } from "../state.ts";
import { buildingDue, inStock, placeBuilding, siteRefusal, sitesFor } from "./buildings.ts";

function sellDeed({ state, events }: RuleContext, seat: number, square: number, amount: number): void {
  state.players[seat].cash -= amount;
  state.owners[square] = seat;
  events.push({ type: "bought", seat, square, amount });
}

function squareRefusal({ players }: State, seat: number, square: number): Message | null {
  return players[seat].square === square ? null : message("monopoly.refusal.wrongSquare");
}

export const buyRule: Rule<"buy"> = {
  answers: ["purchase"],
  refusal: (state, { seat, square }) =>
    squareRefusal(state, seat, square) ?? cashRefusal(state, seat, deedPrice(state.options, square)),
  perform(context, { seat, square }) {
    context.state.tasks.pop();
    sellDeed(context, seat, square, deedPrice(context.state.options, square));
  },
};

export const declineRule: Rule<"decline"> = {
  answers: ["purchase"],
  refusal: (state, { seat, square }) => squareRefusal(state, seat, square),
  perform({ state, events }, { seat, square }) {
    state.tasks.pop();
    events.push({ type: "declined", seat, square });
    if (state.options.auctions) state.tasks.push({ type: "sale", square });
  },
};

function openAuction({ state, events }: RuleContext, fields: Omit<Auction, "type" | "id">): void {
  state.tasks.push({ type: "auction", id: ++state.lastId, ...fields });
  events.push({ type: "auctionBegan", lot: fields.lot, square: fields.square });
}

export function auctionDeed(context: RuleContext, square: number): void {
  openAuction(context, { lot: "deed", square, bidders: seatsAfter(context.state, context.state.turn), high: null });
}

/** Whoever asked for the building opens the bidding at its list price. */
function auctionBuilding(context: RuleContext, seat: number, square: number, rivals: number[]): void {
  const amount = deedAt(square).houseCost;
  const lot = buildingDue(context.state, square);
  openAuction(context, { lot, square, bidders: [...rivals, seat], high: { seat, amount, square } });
  context.events.push({ type: "bid", seat, amount });
}

/** The squares that a seat's bid may name. */
export function squaresToBidFor(state: State, { lot, square }: Auction, seat: number): number[] {
  return lot === "deed" ? [square] : sitesFor(state, seat, lot);
}

/** A building never goes for less than its list price. */
export function minimumBid({ lot, high }: Auction, square: number): number {
  return Math.max((high?.amount ?? 0) + 1, lot === "deed" ? 0 : deedAt(square).houseCost);
}

export function isDecided({ bidders, high }: Auction): boolean {
  return bidders.length === (high ? 1 : 0);
}

export function closeAuction(context: RuleContext, { lot, square, high }: Auction): void {
  if (!high) context.events.push({ type: "unsold", lot, square });
  else if (lot === "deed") sellDeed(context, high.seat, square, high.amount);
  else placeBuilding(context, high.seat, high.square, high.amount);
}

const auctionIn = (state: State): Auction => decisionOf(state) as Auction;
const AUCTION_OVER = message("monopoly.refusal.auctionOver");

export const bidRule: Rule<"bid"> = {
  answers: ["auction"],
  refusal(state, { seat, auction: id, amount, square }) {
    const auction = auctionIn(state);
    if (auction.id !== id) return AUCTION_OVER;
    if (auction.lot === "deed" && square !== auction.square) return message("monopoly.refusal.wrongDeed");
    if (auction.lot !== "deed") {
      const refusal = siteRefusal(state, seat, square);
      if (refusal) return refusal;
      if (buildingDue(state, square) !== auction.lot) {
        return message("monopoly.refusal.wrongBuilding", { building: auction.lot });
      }
    }
    const minimum = minimumBid(auction, square);
    return amount < minimum ? message("monopoly.refusal.bidTooLow", { minimum }) : cashRefusal(state, seat, amount);
  },
  perform({ state, events }, { seat, amount, square }) {
    const auction = auctionIn(state);
    auction.high = { seat, amount, square };
    auction.bidders.push(auction.bidders.shift()!);
    events.push({ type: "bid", seat, amount });
  },
};

export const passRule: Rule<"pass"> = {
  answers: ["auction"],
  refusal: (state, { auction }) => auctionIn(state).id === auction ? null : AUCTION_OVER,
  perform({ state, events }, { seat }) {
    auctionIn(state).bidders.shift();
    events.push({ type: "passed", seat });
  },
};

/** With auctions, the rivals who could use a building when there are not enough for one each. */
function contenders(state: State, seat: number, square: number): number[] {
  if (!state.options.auctions) return [];
  const building = buildingDue(state, square);
  const takers = rivalsOf(state, seat).filter((rival) =>
    sitesFor(state, rival, building).some((site) => deedAt(site).houseCost <= state.players[rival].cash)
  );
  return inStock(state, building) <= takers.length ? takers : [];
}

export const buildRule: Rule<"build"> = {
  refusal(state, { seat, square }) {
    if (!isBetweenMoves(state)) return message("monopoly.refusal.buildingMustWait");
    return siteRefusal(state, seat, square) ?? cashRefusal(state, seat, deedAt(square).houseCost);
  },
  perform(context, { seat, square }) {
    const rivals = contenders(context.state, seat, square);
    if (rivals.length > 0) auctionBuilding(context, seat, square, rivals);
    else placeBuilding(context, seat, square, deedAt(square).houseCost);
  },
};
