import type { Action } from "./actions.ts";
import { deedAt } from "./board.ts";
import { canBreakHotel, housesAvailableTo } from "./buildings.ts";
import { minimumBid, squaresToBidFor } from "./decisions/auction.ts";
import { refusalOf } from "./engine.ts";
import { buildingsOn, deedsOf } from "./holdings.ts";
import { decisionOf, type State } from "./state.ts";

function answersToOffer({ offer }: State, seat: number): Action[] {
  return offer ? (["refuse", "accept", "withdraw"] as const).map((type) => ({ type, seat, offer: offer.id })) : [];
}

function answersToDecision(state: State, seat: number): Action[] {
  const decision = decisionOf(state);
  switch (decision.type) {
    case "throw":
    case "endTurn":
      return [{ type: decision.type, seat }];
    case "jail":
      return [{ type: "throw", seat }, { type: "payFine", seat }, { type: "useCard", seat }];
    case "purchase":
      return [{ type: "buy", seat, square: decision.square }, { type: "decline", seat, square: decision.square }];
    case "auction":
      return [
        { type: "pass", seat, auction: decision.id },
        ...squaresToBidFor(state, decision, seat).map((square): Action => (
          { type: "bid", seat, auction: decision.id, amount: minimumBid(decision, square), square }
        )),
      ];
    case "debt":
      return [{ type: "raiseAndPay", seat }, { type: "goBankrupt", seat }];
    case "takeover":
      return [
        { type: "keepMortgages", seat },
        ...decision.squares.map((square): Action => ({ type: "clearMortgage", seat, square })),
      ];
  }
}

function movesWithDeed(state: State, seat: number, square: number): Action[] {
  const moves: Action[] = (["build", "sell", "mortgage", "redeem"] as const).map((type) => ({ type, seat, square }));
  const { set } = deedAt(square);
  if (square !== set[0]) return moves;
  const stuckWithHotels = buildingsOn(state, set).hotels > 0 && !canBreakHotel(state);
  const keeps = new Set(stuckWithHotels ? [housesAvailableTo(state, set), 0] : [0]);
  return [...moves, ...Array.from(keeps, (keep): Action => ({ type: "sellDown", seat, square, keep }))];
}

/** Answers come first, and leaving last. Offers and counter-offers are too many to list. */
export function legalActions(state: State, seat: number): Action[] {
  if (state.winners) return [];
  const candidates: Action[] = [
    ...answersToOffer(state, seat),
    ...answersToDecision(state, seat),
    ...deedsOf(state, seat).flatMap((square) => movesWithDeed(state, seat, square)),
    { type: "playOn", seat },
    { type: "callTime", seat },
    { type: "leave", seat },
  ];
  return candidates.filter((action) => refusalOf(state, action) === null);
}
