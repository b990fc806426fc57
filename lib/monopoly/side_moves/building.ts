import { deedAt, HOTEL } from "../board.ts";
import {
  buildingDue,
  canBreakHotel,
  housesAvailableTo,
  inStock,
  levelsKeeping,
  placeBuilding,
  sellBuildings,
  siteRefusal,
  sitesFor,
} from "../buildings.ts";
import { auctionBuilding } from "../decisions/auction.ts";
import { levelsOn } from "../holdings.ts";
import { cashRefusal, isBetweenMoves, type Rule } from "../rule.ts";
import { decisionOf, rivalsOf, type State } from "../state.ts";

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
    if (!isBetweenMoves(state)) return "Nobody can build until this payment or auction is settled.";
    return siteRefusal(state, seat, square) ?? cashRefusal(state, seat, deedAt(square).houseCost);
  },
  perform(play, { seat, square }) {
    const rivals = contenders(play.state, seat, square);
    if (rivals.length > 0) auctionBuilding(play, seat, square, rivals);
    else placeBuilding(play, seat, square, deedAt(square).houseCost);
  },
};

function sellerRefusal(state: State, seat: number, square: number): string | null {
  const decision = decisionOf(state);
  if (decision.type === "auction" && decision.lot !== "deed") return "Buildings cannot be sold while one is auctioned.";
  return state.owners[square] === seat ? null : "That deed is not yours.";
}

export const sellRule: Rule<"sell"> = {
  refusal(state, { seat, square }) {
    const { levels } = state;
    const refusal = sellerRefusal(state, seat, square);
    if (refusal) return refusal;
    if (levels[square] === 0) return "There is no building there to sell.";
    if (deedAt(square).set.some((lot) => levels[lot] > levels[square])) {
      return "Sell evenly: another lot in the set has more houses.";
    }
    return levels[square] === HOTEL && !canBreakHotel(state)
      ? "The bank has too few houses to change that hotel. Sell the whole set down instead."
      : null;
  },
  perform(play, { seat, square }) {
    const levels = deedAt(square).set.map((lot) => play.state.levels[lot] - (lot === square ? 1 : 0));
    sellBuildings(play, seat, square, levels);
  },
};

export const sellDownRule: Rule<"sellDown"> = {
  refusal(state, { seat, square, keep }) {
    const refusal = sellerRefusal(state, seat, square);
    if (refusal) return refusal;
    const { set } = deedAt(square);
    if (keep >= levelsOn(state, set)) return "That would sell nothing.";
    const available = housesAvailableTo(state, set);
    return keep > available ? `At most ${available} houses can stand on that set.` : null;
  },
  perform(play, { seat, square, keep }) {
    sellBuildings(play, seat, square, levelsKeeping(play.state, deedAt(square).set, keep));
  },
};
