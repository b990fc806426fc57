import type { Action } from "../actions.ts";
import { deedAt, DEEDS, HOTEL, redemptionCost } from "../board.ts";
import { buildingDue, inStock } from "../buildings.ts";
import { levelsOn, ownsAll, stockOf } from "../holdings.ts";
import { MEAN_THROW } from "../odds.ts";
import { rentOn } from "../rent.ts";
import { rivalsOf, type View } from "../state.ts";
import { type Estate, ESTATES, SWEET_SPOT } from "./prospects.ts";
import type { Temperament } from "./temperament.ts";

const SCARCE_HOUSES = 10;
/** The share of the dearest rent that is kept in hand. It is small, since houses earn and cash does not. */
const CAUTION = 0.05;

/** The dearest rent on a rival's built lot. */
export function dearestRent({ owners, levels }: View, seat: number): number {
  let dearest = 0;
  for (const { square, rents } of DEEDS) {
    if (levels[square] > 0 && owners[square] !== seat) dearest = Math.max(dearest, rents[levels[square]]);
  }
  return dearest;
}

export function reserveOf(view: View, seat: number, { cushion }: Temperament): number {
  return cushion + CAUTION * dearestRent(view, seat);
}

/** A mortgage towards `shortfall`, on a deed outside the seat's sets, if such deeds can cover it. */
export function borrowing(view: View, seat: number, shortfall: number): Action | null {
  const loose = DEEDS.filter(({ square, set, houseCost }) =>
    view.owners[square] === seat && !view.mortgaged[square] && !(houseCost > 0 && ownsAll(view, seat, set))
  );
  if (loose.length === 0 || loose.reduce((total, { loan }) => total + loan, 0) < shortfall) return null;
  const yieldOf = (square: number): number => rentOn(view, square, MEAN_THROW).amount / deedAt(square).loan;
  const { square } = loose.reduce((least, deed) => yieldOf(deed.square) < yieldOf(least.square) ? deed : least);
  return { type: "mortgage", seat, square };
}

interface Project {
  type: "build" | "redeem";
  square: number;
  cost: number;
}

/** The next step towards `level` on every lot of a set. */
function projectOn(view: View, { set, houseCost }: Estate, level: number): Project | null {
  if (levelsOn(view, set) >= level * set.length) return null;
  const mortgaged = set.find((square) => view.mortgaged[square]);
  if (mortgaged !== undefined) return { type: "redeem", square: mortgaged, cost: redemptionCost(mortgaged) };
  const square = set.reduce((lowest, lot) => view.levels[lot] <= view.levels[lowest] ? lot : lowest);
  return inStock(view, buildingDue(view, square)) > 0 ? { type: "build", square, cost: houseCost } : null;
}

function nextProject(view: View, estates: Estate[], level: number): Project | null {
  for (const estate of estates) {
    const project = projectOn(view, estate, level);
    if (project) return project;
  }
  return null;
}

/** Four houses when houses are scarce, since a hotel would hand them to a rival, unless it can use them itself. */
function topLevel(view: View, seat: number): number {
  if (stockOf(view).houses >= SCARCE_HOUSES) return HOTEL;
  const wantsHouses = (owner: number): boolean =>
    ESTATES.some(({ set }) => ownsAll(view, owner, set) && levelsOn(view, set) < (HOTEL - 1) * set.length);
  return !wantsHouses(seat) && rivalsOf(view, seat).some(wantsHouses) ? HOTEL - 1 : HOTEL;
}

/** Builds each set up to three houses, best first, then further, and then pays off its other mortgages. */
export function nextImprovement(view: View, seat: number, temperament: Temperament): Action | null {
  const { cash } = view.players[seat];
  const estates = ESTATES.filter(({ set }) => ownsAll(view, seat, set));
  const urgent = nextProject(view, estates, SWEET_SPOT);
  const project = urgent ?? (estates.length > 0 ? nextProject(view, estates, topLevel(view, seat)) : null);
  if (project) {
    const shortfall = project.cost + reserveOf(view, seat, temperament) - cash;
    if (shortfall <= 0) return { type: project.type, seat, square: project.square };
    return urgent ? borrowing(view, seat, shortfall) : null;
  }

  for (const { square } of DEEDS) {
    if (!view.mortgaged[square] || view.owners[square] !== seat) continue;
    const spare = cash - redemptionCost(square) - reserveOf(view, seat, temperament);
    if (spare >= deedAt(square).price) return { type: "redeem", seat, square };
  }
  return null;
}
