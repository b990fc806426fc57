import { deedAt } from "./board.ts";
import type { RentBasis } from "./events.ts";
import type { State } from "./state.ts";

export interface Rent {
  amount: number;
  basis: RentBasis;
}

const CARD_UTILITY_MULTIPLE = 10;

/** How many deeds of the square's group count towards its owner's rent. */
export function deedsCounted({ owners, mortgaged, options }: State, square: number): number {
  let count = 0;
  for (const other of deedAt(square).set) {
    if (owners[other] === owners[square] && (options.mortgagedDeedsCount || !mortgaged[other])) count++;
  }
  return count;
}

/** The rent of an owned, unmortgaged deed. `sentByCard` is for the cards that name the nearest station or utility. */
export function rentOn(state: State, square: number, diceTotal: number, sentByCard = false): Rent {
  const { group, rents, set } = deedAt(square);
  const level = state.levels[square];
  if (level > 0) return { amount: rents[level], basis: { kind: "buildings", level } };

  const count = deedsCounted(state, square);
  if (group === "station") {
    return { amount: rents[count - 1] * (sentByCard ? 2 : 1), basis: { kind: "stations", count, doubled: sentByCard } };
  }
  if (group === "utility") {
    const multiple = sentByCard ? CARD_UTILITY_MULTIPLE : rents[count - 1];
    return { amount: multiple * diceTotal, basis: { kind: "dice", total: diceTotal, multiple } };
  }
  return count === set.length
    ? { amount: rents[0] * 2, basis: { kind: "set" } }
    : { amount: rents[0], basis: { kind: "bare" } };
}
