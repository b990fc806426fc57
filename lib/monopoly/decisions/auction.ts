import { deedAt } from "../board.ts";
import { buildingDue, placeBuilding, siteRefusal, sitesFor } from "../buildings.ts";
import { cashRefusal, type Play, type Rule } from "../rule.ts";
import { type Auction, decisionOf, seatsAfter, type State } from "../state.ts";
import { sellDeed } from "./purchase.ts";

function open({ state, events }: Play, fields: Omit<Auction, "type" | "id">): void {
  state.tasks.push({ type: "auction", id: ++state.lastId, ...fields });
  events.push({ type: "auctionBegan", lot: fields.lot, square: fields.square });
}

export function auctionDeed(play: Play, square: number): void {
  open(play, { lot: "deed", square, bidders: seatsAfter(play.state, play.state.turn), high: null });
}

/** Whoever asked for the building opens the bidding at its list price. */
export function auctionBuilding(play: Play, seat: number, square: number, rivals: number[]): void {
  const amount = deedAt(square).houseCost;
  const lot = buildingDue(play.state, square);
  open(play, { lot, square, bidders: [...rivals, seat], high: { seat, amount, square } });
  play.events.push({ type: "bid", seat, amount });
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

export function closeAuction(play: Play, { lot, square, high }: Auction): void {
  if (!high) play.events.push({ type: "unsold", lot, square });
  else if (lot === "deed") sellDeed(play, high.seat, square, high.amount);
  else placeBuilding(play, high.seat, high.square, high.amount);
}

const auctionIn = (state: State): Auction => decisionOf(state) as Auction;
const AUCTION_OVER = "That auction is over.";

export const bidRule: Rule<"bid"> = {
  answers: ["auction"],
  refusal(state, { seat, auction: id, amount, square }) {
    const auction = auctionIn(state);
    if (auction.id !== id) return AUCTION_OVER;
    if (auction.lot === "deed" && square !== auction.square) return "Another deed is being auctioned.";
    if (auction.lot !== "deed") {
      const refusal = siteRefusal(state, seat, square);
      if (refusal) return refusal;
      if (buildingDue(state, square) !== auction.lot) return `That lot cannot take a ${auction.lot}.`;
    }
    const minimum = minimumBid(auction, square);
    return amount < minimum ? `The lowest bid now is ${minimum}.` : cashRefusal(state, seat, amount);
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
