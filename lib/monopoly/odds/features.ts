// A position as the win model reads it: one row of numbers for each player who is still in.
import { COLOURS, deedAt, DEEDS, GROUPS, HOTEL, HOUSE_STOCK, LANDING_ODDS, MEAN_THROW, SETS } from "../board.ts";
import { SETS_BY_RETURN, TARGET_HOUSES } from "../bots/evaluation.ts";
import { levelsOn } from "../holdings.ts";
import { chanceOfMoving, HIGHEST_THROW, squareAhead } from "../landing.ts";
import { JUNIOR_NOTE, SEATS } from "../options.ts";
import { MINUTE_MS } from "../rules/turns.ts";
import { isIn, type State } from "../state.ts";

// A row starts with the player's finances, which the model reads of their rivals too.
const FINANCES = 14;
/** For each group, one input for each number of its deeds that a player may hold. */
const HELD = FINANCES;
/** For each colour, its buildings. */
const BUILT = HELD + DEEDS.length;
/** For each whole colour, its buildings once the player's spare money is spent. */
const BUILDABLE = BUILT + COLOURS.length;
export const RIVAL_INPUTS = BUILDABLE + COLOURS.length;
/** The rest of a row compares the player with the table, and describes the game. */
export const INPUTS = RIVAL_INPUTS + 16;

const GROUPS_READ = [...SETS_BY_RETURN.map(({ colour }) => colour), ...GROUPS.slice(COLOURS.length)]
  .map((group) => SETS[group].map(deedAt));

/** One player's sums, in printed money. */
class Finances {
  cash = 0;
  worth = 0;
  /** Cash, with all that selling and mortgaging would add. */
  obtainable = 0;
  /** Cash, with what deeds outside whole sets would raise, less the mortgages on whole sets. */
  funds = 0;
  loans = 0;
  /** The rent from one rival's throw: now, and once `funds` are spent on buildings. */
  income = 0;
  prospects = 0;
  /** Lots in sets that no rival has broken into. */
  hopes = 0;

  reset(cash: number): void {
    this.cash = cash;
    this.worth = cash;
    this.obtainable = cash;
    this.funds = cash;
    this.loans = 0;
    this.income = 0;
    this.prospects = 0;
    this.hopes = 0;
  }
}

// Working space, reused because a bot reads hundreds of positions for one move.
const finances = Array.from({ length: SEATS.max }, () => new Finances());
const rowOf = new Int32Array(SEATS.max);
const rents = new Float64Array(LANDING_ODDS.length);

/** Adds up the deeds, notes each square's rent, and writes who holds and has built what. Returns the houses in use. */
function readDeeds({ owners, levels, mortgaged, options }: State, rows: Float32Array): number {
  let houses = 0;
  for (let group = 0, input = HELD; group < GROUPS_READ.length; input += GROUPS_READ[group++].length) {
    const deeds = GROUPS_READ[group];
    for (const { square, price, loan, houseCost, rents: printed, group: name } of deeds) {
      const owner = owners[square];
      rents[square] = 0;
      if (owner === null) continue;
      let held = 0, counted = 0, free = 0;
      for (const other of deeds) {
        if (owners[other.square] === null) free++;
        if (owners[other.square] !== owner) continue;
        held++;
        if (options.mortgagedDeedsCount || !mortgaged[other.square]) counted++;
      }
      const own = finances[owner];
      const level = levels[square];
      const whole = houseCost > 0 && held === deeds.length;
      const cost = options.junior ? Math.ceil(price / JUNIOR_NOTE) * JUNIOR_NOTE : price;
      rows[rowOf[owner] + input + held - 1] = 1;
      if (held + free === deeds.length && free > 0) own.hopes += held / deeds.length;
      if (mortgaged[square]) {
        own.worth += price - loan;
        own.loans += loan;
        if (whole) own.funds -= 1.1 * loan;
        continue;
      }
      const doubling = counted === deeds.length ? 2 : 1;
      if (options.junior) rents[square] = cost * doubling;
      else if (houseCost > 0) rents[square] = level > 0 ? printed[level] : printed[0] * doubling;
      else rents[square] = printed[counted - 1] * (name === "utility" ? MEAN_THROW : 1);
      own.worth += cost + level * houseCost;
      own.income += rents[square] * LANDING_ODDS[square];
      if (!options.junior) own.obtainable += loan + level * houseCost / 2;
      if (!whole || options.junior) own.prospects += rents[square] * LANDING_ODDS[square];
      if (!whole) own.funds += loan;
      if (level > 0) rows[rowOf[owner] + BUILT + group] += level / (HOTEL * deeds.length);
      if (level < HOTEL) houses += level;
    }
  }
  return houses;
}

/** Spends each player's funds on their whole sets, best return first: up to three houses a lot, and then further. */
function readProspects(state: State, rows: Float32Array): void {
  const { owners } = state;
  for (let pass = 0; pass < 2; pass++) {
    for (let group = 0; group < COLOURS.length; group++) {
      const { set, houseCost, income } = SETS_BY_RETURN[group];
      const owner = owners[set[0]];
      if (owner === null || owners[set[1]] !== owner || owners[set[set.length - 1]] !== owner) continue;
      const own = finances[owner];
      const at = rowOf[owner] + BUILDABLE + group;
      const most = HOTEL * set.length;
      let total = rows[at] * most;
      if (pass === 0) total += levelsOn(state, set);
      const wanted = Math.max(0, (pass === 0 ? TARGET_HOUSES * set.length : most) - total);
      const bought = Math.min(wanted, Math.max(0, own.funds) / houseCost);
      own.funds -= bought * houseCost;
      total += bought;
      rows[at] = total / most;
      const below = Math.min(Math.floor(total), most - 1);
      if (pass === 1) own.prospects += income[below] + (total - below) * (income[below + 1] - income[below]);
    }
  }
}

/** Until a clock has run for a round, a round is taken to last this long. */
const ROUND_MINUTES = 1;

/** Before the game is counted up, this round included. Infinite without a limit. */
export function roundsLeft({ options, round, timeCalledBy, playedMs, turnBeganMs = playedMs }: State): number {
  if (timeCalledBy !== null) return 1;
  const minutes = turnBeganMs / MINUTE_MS;
  const pace = round > 1 && minutes > 0 ? minutes / (round - 1) : ROUND_MINUTES;
  const byTheClock = Math.ceil((options.minuteLimit ?? Infinity) - minutes) / pace;
  return Math.max(0, Math.min((options.roundLimit ?? Infinity) - round, byTheClock)) + 1;
}

const squash = (value: number): number => value / Math.sqrt(1 + value * value);

/** Fills `rows` with `INPUTS` numbers for each seat that is still in, in order, and returns how many those are. */
export function readPosition(state: State, rows: Float32Array): number {
  const { players, options } = state;
  let count = 0;
  for (let seat = 0; seat < players.length; seat++) {
    if (!isIn(state, seat)) continue;
    rowOf[seat] = INPUTS * count++;
    finances[seat].reset(Math.max(0, players[seat].cash) * (options.junior ? JUNIOR_NOTE : 1));
  }
  rows.fill(0, 0, INPUTS * count);
  const houses = readDeeds(state, rows);
  if (!options.junior) readProspects(state, rows);

  let worth = 0, prospects = 0, unowned = 0, richest = 0, second = 0;
  for (const { square } of DEEDS) if (state.owners[square] === null) unowned++;
  for (let seat = 0; seat < players.length; seat++) {
    if (!isIn(state, seat)) continue;
    worth += finances[seat].worth;
    prospects += finances[seat].prospects;
    second = Math.max(second, Math.min(richest, finances[seat].worth));
    richest = Math.max(richest, finances[seat].worth);
  }
  const left = roundsLeft(state);
  const urgency = 1 / Math.sqrt(left);
  const spread = Math.sqrt(left) * (150 + 3 * prospects);

  for (let seat = 0; seat < players.length; seat++) {
    if (!isIn(state, seat)) continue;
    const own = finances[seat];
    const jailed = players[seat].jailTries !== null;
    let risk = 0;
    for (let steps = 2; steps <= HIGHEST_THROW; steps++) {
      const square = squareAhead(state, seat, steps);
      if (state.owners[square] !== seat) {
        risk += chanceOfMoving(steps, jailed) * Math.min(1, rents[square] / (own.obtainable + 50));
      }
    }
    const rivalProspects = prospects - own.prospects;
    const netIncome = own.prospects * (count - 1) - rivalProspects;
    const lead = own.worth - (own.worth === richest ? second : richest);

    let at = rowOf[seat];
    rows[at++] = squash(own.cash / 400);
    rows[at++] = squash(own.cash / 2500);
    rows[at++] = Math.log1p(own.obtainable / 200) - 2;
    rows[at++] = Math.log1p(own.worth / 400) - 1.6;
    rows[at++] = squash(own.loans / 800);
    rows[at++] = Math.log1p(own.income / 15) / 2;
    rows[at++] = Math.log1p(own.prospects / 15) / 2;
    rows[at++] = squash(own.prospects / 150);
    rows[at++] = own.hopes / 3;
    rows[at++] = jailed ? 1 : 0;
    rows[at++] = players[seat].getOutCards.length / 2;
    rows[at++] = 4 * risk;
    rows[at++] = squash(5 * rivalProspects / (own.obtainable + 100));
    rows[at++] = (seat - state.turn + players.length) % players.length / players.length;

    at = rowOf[seat] + RIVAL_INPUTS;
    rows[at++] = 1;
    rows[at++] = Math.log((own.worth + 50) / (worth / count + 50));
    rows[at++] = Math.log((own.prospects + 8) / (prospects / count + 8));
    rows[at++] = squash(netIncome / 200);
    rows[at++] = left < Infinity ? 3 * squash(lead / spread / 2) : 0;
    rows[at++] = left < Infinity
      ? 3 * squash((own.worth - worth / count + Math.min(left, 30) * netIncome) / spread / 4)
      : 0;
    rows[at++] = urgency;
    rows[at++] = (count - 4) / 4;
    rows[at++] = count === 2 ? 1 : 0;
    rows[at++] = unowned / DEEDS.length;
    rows[at++] = houses / HOUSE_STOCK;
    rows[at++] = options.junior ? 1 : 0;
    rows[at++] = options.auctions ? 0.5 : 0;
    rows[at++] = options.parkingPot ? 0.5 : 0;
    rows[at++] = options.doubleSalary ? 0.5 : 0;
    rows[at++] = options.mortgagedDeedsCount ? 0.5 : 0;
  }
  return count;
}
