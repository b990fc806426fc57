import type { Action } from "../actions.ts";
import { deedAt, DEEDS, HOTEL, redemptionCost, SQUARE_COUNT } from "../board.ts";
import { buildingDue, inStock } from "../buildings.ts";
import { levelsOn, ownsAll, stockOf } from "../holdings.ts";
import { MEAN_THROW, oddsOfThrowing } from "../odds.ts";
import { rentOn } from "../rent.ts";
import type { View } from "../state.ts";
import { type Estate, ESTATES, SWEET_SPOT } from "./prospects.ts";
import type { Temperament } from "./temperament.ts";

const SCARCE_HOUSES = 10;
const HIGHEST_THROW = 12;

/** The dearest rent on a rival's built lot. */
export function dearestRent({ owners, levels }: View, seat: number): number {
  let dearest = 0;
  for (const { square, rents } of DEEDS) {
    if (levels[square] > 0 && owners[square] !== seat) dearest = Math.max(dearest, rents[levels[square]]);
  }
  return dearest;
}

/** The rent to be expected from the next throw. */
function rentAhead(view: View, seat: number): number {
  let expected = 0;
  for (let total = 2; total <= HIGHEST_THROW; total++) {
    const square = (view.players[seat].square + total) % SQUARE_COUNT;
    const owner = view.owners[square];
    if (owner === null || owner === seat || view.mortgaged[square]) continue;
    expected += oddsOfThrowing(total) * rentOn(view, square, MEAN_THROW).amount;
  }
  return expected;
}

export function reserveOf(view: View, seat: number, { cushion, caution, looksAhead }: Temperament): number {
  const feared = caution * dearestRent(view, seat);
  return cushion + (looksAhead ? Math.min(feared, 2 * rentAhead(view, seat)) : feared);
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

function topLevel(view: View, seat: number, { hoardsHouses }: Temperament): number {
  const rivalWantsHouses = (): boolean =>
    ESTATES.some(({ set }) => {
      const owner = view.owners[set[0]];
      return owner !== null && owner !== seat && ownsAll(view, owner, set) &&
        levelsOn(view, set) < (HOTEL - 1) * set.length;
    });
  return hoardsHouses && stockOf(view).houses < SCARCE_HOUSES && rivalWantsHouses() ? HOTEL - 1 : HOTEL;
}

/** Builds each set up to three houses, best first, then further, and then pays off its other mortgages. */
export function nextImprovement(view: View, seat: number, temperament: Temperament): Action | null {
  const { cash } = view.players[seat];
  const estates = ESTATES.filter(({ set }) => ownsAll(view, seat, set));
  const urgent = nextProject(view, estates, SWEET_SPOT);
  const project = urgent ?? (estates.length > 0 ? nextProject(view, estates, topLevel(view, seat, temperament)) : null);
  if (project) {
    const shortfall = project.cost + reserveOf(view, seat, temperament) - cash;
    if (shortfall <= 0) return { type: project.type, seat, square: project.square };
    return urgent && temperament.borrows ? borrowing(view, seat, shortfall) : null;
  }

  for (const { square } of DEEDS) {
    if (!view.mortgaged[square] || view.owners[square] !== seat) continue;
    const spare = cash - redemptionCost(square) - reserveOf(view, seat, temperament);
    if (spare >= deedAt(square).price) return { type: "redeem", seat, square };
  }
  return null;
}
