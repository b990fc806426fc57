import { type Colour, deedAt, HOTEL, interestOn, SETS } from "../board.ts";
import { LANDING_ODDS, MEAN_THROW } from "../odds.ts";
import type { View } from "../state.ts";

/** A colour set, with what it earns from one rival's throw at each total of building levels. */
export interface Estate {
  set: readonly number[];
  houseCost: number;
  income: number[];
}

function estateOf(colour: Colour): Estate {
  const set = SETS[colour];
  const incomeAt = (total: number): number =>
    set.reduce((income, square, index) => {
      const level = Math.floor((total + index) / set.length);
      return income + LANDING_ODDS[square] * deedAt(square).rents[level] * (level === 0 ? 2 : 1);
    }, 0);
  const income = Array.from({ length: HOTEL * set.length + 1 }, (_, total) => incomeAt(total));
  return { set, houseCost: deedAt(set[0]).houseCost, income };
}

/** Rents leap at the third house. */
export const SWEET_SPOT = 3;

function returnOn({ set, houseCost, income }: Estate): number {
  return income[SWEET_SPOT * set.length] / (SWEET_SPOT * set.length * houseCost);
}

/** Best return on building first. */
export const ESTATES: readonly Estate[] =
  (["brown", "lightBlue", "pink", "orange", "red", "yellow", "green", "darkBlue"] as const)
    .map(estateOf).sort((a, b) => returnOn(b) - returnOn(a));

/** What a set of deeds promises its holder, before their cash is counted. */
export interface Portfolio {
  /** The deeds themselves, and the rents that need no building. */
  value: number;
  /** Cash that could be found for building, less the mortgages that must first be paid off. */
  credit: number;
  complete: { estate: Estate; built: number }[];
  /** How many throws by rivals its rents are counted over. */
  throws: number;
}

/** Salary that will come in soon enough to be built with. */
const COMING_INCOME = 150;
/** Two lots of three are worth this share of the set's earnings, for the chance of the third. */
const NEARLY_A_SET = 0.06;

/** `owners` may differ from the view's, to weigh a trade or a purchase. */
export function portfolioOf(view: View, owners: View["owners"], seat: number, throws: number): Portfolio {
  const portfolio: Portfolio = { value: 0, credit: COMING_INCOME, complete: [], throws };
  const countIn = (set: readonly number[]): number => {
    let count = 0;
    for (const square of set) if (owners[square] === seat) count++;
    return count;
  };
  const addDeeds = (set: readonly number[], rent: number, forBuilding: boolean): void => {
    for (const square of set) {
      if (owners[square] !== seat) continue;
      const { price, loan } = deedAt(square);
      const owed = view.mortgaged[square] ? loan + interestOn(square) : 0;
      portfolio.value += price - owed + rent * LANDING_ODDS[square] * throws;
      portfolio.credit += forBuilding ? -owed : owed === 0 ? loan / 2 : 0;
    }
  };

  for (const estate of ESTATES) {
    const { set, income } = estate;
    const count = countIn(set);
    if (count === 0) continue;
    const whole = count === set.length;
    addDeeds(set, whole ? 0 : deedAt(set[0]).rents[0], whole);
    if (whole) {
      portfolio.complete.push({
        estate,
        built: set.reduce((total, square) => total + view.levels[square], 0),
      });
    } else if (count === 2) portfolio.value += NEARLY_A_SET * income[SWEET_SPOT * set.length] * throws;
  }
  const stations = countIn(SETS.station);
  if (stations > 0) addDeeds(SETS.station, deedAt(SETS.station[0]).rents[stations - 1], false);
  const utilities = countIn(SETS.utility);
  if (utilities > 0) addDeeds(SETS.utility, deedAt(SETS.utility[0]).rents[utilities - 1] * MEAN_THROW, false);
  return portfolio;
}

/** The holder's cash and deeds, and what the deeds will earn once the cash has been built with. */
export function prospectsOf({ value, credit, complete, throws }: Portfolio, cash: number): number {
  let prospects = value + cash;
  let funds = Math.max(0, cash + credit);
  let fundsForHotels = funds;
  for (const { estate: { set, houseCost }, built } of complete) {
    fundsForHotels -= Math.max(0, SWEET_SPOT * set.length - built) * houseCost;
  }

  for (const { estate: { set, houseCost, income }, built } of complete) {
    const first = Math.min(Math.max(0, SWEET_SPOT * set.length - built), funds / houseCost);
    const further = Math.min(HOTEL * set.length - built - first, Math.max(0, fundsForHotels) / houseCost);
    funds = Math.max(0, funds - first * houseCost);
    fundsForHotels -= further * houseCost;
    const total = built + first + further;
    const below = Math.min(Math.floor(total), income.length - 2);
    const earnings = income[below] + (total - below) * (income[below + 1] - income[below]);
    // A building keeps half its cost as a refund.
    prospects += earnings * throws + (built - first - further) * houseCost / 2;
  }
  return prospects;
}
