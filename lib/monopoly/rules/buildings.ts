// Where buildings may stand, and selling them back. Buying one may start an auction, so that is in buying.ts.
import { type Message, message } from "../../messages/message.ts";
import type { Rule, RuleContext } from "../actions.ts";
import { deedAt, HOTEL, isDeed, refundFor } from "../board.ts";
import { buildingsOn, deedsOf, levelsOn, ownsAll, stockOf } from "../holdings.ts";
import { decisionOf, type State } from "../state.ts";

type Building = "house" | "hotel";

const HOUSES_PER_LOT = HOTEL - 1;

export function buildingDue({ levels }: State, square: number): Building {
  return levels[square] < HOUSES_PER_LOT ? "house" : "hotel";
}

export function inStock(state: State, building: Building): number {
  return stockOf(state)[building === "house" ? "houses" : "hotels"];
}

/** Why a lot cannot take another building, cash and timing aside. */
export function siteRefusal(state: State, seat: number, square: number): Message | null {
  if (!isDeed(square) || deedAt(square).houseCost === 0) return message("monopoly.refusal.notAStreet");
  const { set } = deedAt(square);
  const { levels, mortgaged } = state;
  if (!ownsAll(state, seat, set)) return message("monopoly.refusal.setIncomplete");
  if (set.some((lot) => mortgaged[lot])) return message("monopoly.refusal.setMortgaged");
  if (levels[square] === HOTEL) return message("monopoly.refusal.hasHotel");
  if (set.some((lot) => levels[lot] < levels[square])) return message("monopoly.refusal.buildEvenly");
  const building = buildingDue(state, square);
  return inStock(state, building) === 0 ? message("monopoly.refusal.noBuildingsLeft", { building }) : null;
}

export function sitesFor(state: State, seat: number, building: Building): number[] {
  return deedsOf(state, seat).filter((square) =>
    buildingDue(state, square) === building && siteRefusal(state, seat, square) === null
  );
}

export function placeBuilding({ state, events }: RuleContext, seat: number, square: number, amount: number): void {
  state.players[seat].cash -= amount;
  events.push({ type: "built", seat, square, level: ++state.levels[square], amount });
}

/** The most houses that could stand on a set: those on it, and the bank's. */
export function housesAvailableTo(state: State, set: readonly number[]): number {
  return Math.min(HOUSES_PER_LOT * set.length, buildingsOn(state, set).houses + stockOf(state).houses);
}

/** A hotel is sold by changing it back into four houses, which the bank may not have. */
export function canBreakHotel(state: State): boolean {
  return stockOf(state).houses >= HOUSES_PER_LOT;
}

/** A set's levels once it is sold down to `keep` in all. Odd ones stay on the most built, then the dearest, lots. */
export function levelsKeeping({ levels }: State, set: readonly number[], keep: number): number[] {
  return set.map((square) => {
    let favoured = 0;
    for (const other of set) if ((levels[other] - levels[square] || other - square) > 0) favoured++;
    return Math.floor(keep / set.length) + (favoured < keep % set.length ? 1 : 0);
  });
}

/** Sells buildings to the bank at half cost, leaving `levels` on the lots of the square's set. */
export function sellBuildings({ state, events }: RuleContext, seat: number, square: number, levels: number[]): void {
  const { set } = deedAt(square);
  const before = levelsOn(state, set);
  set.forEach((lot, index) => state.levels[lot] = levels[index]);
  const amount = refundFor(square, before - levelsOn(state, set));
  state.players[seat].cash += amount;
  events.push({ type: "sold", seat, square, levels, amount });
}

function sellerRefusal(state: State, seat: number, square: number): Message | null {
  const decision = decisionOf(state);
  if (decision.type === "auction" && decision.lot !== "deed") return message("monopoly.refusal.sellingMustWait");
  return state.owners[square] === seat ? null : message("monopoly.refusal.notYourDeed");
}

export const sellRule: Rule<"sell"> = {
  refusal(state, { seat, square }) {
    const { levels } = state;
    const refusal = sellerRefusal(state, seat, square);
    if (refusal) return refusal;
    if (levels[square] === 0) return message("monopoly.refusal.noBuilding");
    if (deedAt(square).set.some((lot) => levels[lot] > levels[square])) {
      return message("monopoly.refusal.sellEvenly");
    }
    return levels[square] === HOTEL && !canBreakHotel(state) ? message("monopoly.refusal.cannotBreakHotel") : null;
  },
  perform(context, { seat, square }) {
    const levels = deedAt(square).set.map((lot) => context.state.levels[lot] - (lot === square ? 1 : 0));
    sellBuildings(context, seat, square, levels);
  },
};

export const sellDownRule: Rule<"sellDown"> = {
  refusal(state, { seat, square, keep }) {
    const refusal = sellerRefusal(state, seat, square);
    if (refusal) return refusal;
    const { set } = deedAt(square);
    if (keep >= levelsOn(state, set)) return message("monopoly.refusal.sellsNothing");
    const available = housesAvailableTo(state, set);
    return keep > available ? message("monopoly.refusal.keepsTooMany", { available }) : null;
  },
  perform(context, { seat, square, keep }) {
    sellBuildings(context, seat, square, levelsKeeping(context.state, deedAt(square).set, keep));
  },
};
