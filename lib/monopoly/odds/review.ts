// A finished game, replayed from its log: the odds, what turned them, and how much of it was luck.
import { seededRandom } from "../../random/mod.ts";
import { MEAN_THROW } from "../board.ts";
import { STRATEGIES } from "../bots/bot.ts";
import { suitsExpert, TradeJudge } from "../bots/expert_trading.ts";
import type { GameEvent } from "../events.ts";
import { setUp } from "../game.ts";
import { chanceOfLanding, HIGHEST_THROW, movesOn, rentAhead, squareAhead } from "../landing.ts";
import { deedPrice } from "../options.ts";
import { viewAfter } from "../replay.ts";
import { positionAfter, reversedTerms } from "../rules/trading.ts";
import type { View } from "../state.ts";
import { LEAST_SWING, withPurchase } from "./choices.ts";
import { WIN_MODEL } from "./trained.ts";

/** An event, and what it did to one player's chance of winning. */
export interface Swing {
  round: number;
  event: GameEvent;
  seat: number;
  change: number;
}

/** Rents count where a throw ended, so that they can be set against what the dice might have done. */
export interface Luck {
  rentPaid: { actual: number; expected: number };
  rentReceived: { actual: number; expected: number };
  throws: number;
  pips: { actual: number; expected: number };
  doubles: { actual: number; expected: number };
}

export interface Review {
  /** Each seat's chance at the start of each round, and at the end. */
  odds: number[][];
  /** In the order that they happened, each for the player who gained most. */
  turningPoints: Swing[];
  players: { best: Swing | null; worst: Swing | null; luck: Luck }[];
}

const TURNING_POINTS = 3;

function noLuck(): Luck {
  const nothing = (): Luck["pips"] => ({ actual: 0, expected: 0 });
  return { rentPaid: nothing(), rentReceived: nothing(), throws: 0, pips: nothing(), doubles: nothing() };
}

function addThrow(luck: Luck[], view: View, seat: number, [first, second]: readonly number[]): void {
  const own = luck[seat];
  own.throws++;
  own.pips.actual += first + second;
  own.pips.expected += MEAN_THROW;
  own.doubles.actual += Number(first === second);
  own.doubles.expected += 1 / 6;

  for (let steps = 2; steps <= HIGHEST_THROW; steps++) {
    const rent = rentAhead(view, seat, steps);
    if (rent === 0) continue;
    const happened = steps === first + second && movesOn(view, seat, first === second);
    for (const tally of [own.rentPaid, luck[view.owners[squareAhead(view, seat, steps)]!].rentReceived]) {
      tally.expected += chanceOfLanding(view, seat, steps) * rent;
      if (happened) tally.actual += rent;
    }
  }
}

/** Who chose this event, the position that they chose, and the other. Null for what nobody chose. */
function choiceIn(event: GameEvent, before: View): { seats: number[]; positions: [View, View] } | null {
  switch (event.type) {
    case "bought":
    case "built":
      return { seats: [event.seat], positions: [viewAfter(before, event), before] };
    case "declined": {
      const { seat, square } = event;
      const price = deedPrice(before.options, square);
      return price <= before.players[seat].cash
        ? { seats: [seat], positions: [before, withPurchase(before, seat, square, price)] }
        : null;
    }
    case "traded":
      return { seats: [event.offer.from, event.offer.to], positions: [positionAfter(before, event.offer), before] };
    case "offerEnded":
      return event.how === "refused"
        ? { seats: [event.offer.to], positions: [before, positionAfter(before, event.offer)] }
        : null;
    default:
      return null;
  }
}

/** The review never blames a choice that the Expert would have advised, though the model alone may dislike it. */
function wasAdvised(event: GameEvent, before: View): boolean {
  if (event.type === "bought" || event.type === "declined") {
    const advised = STRATEGIES.expert.buy(before, event.seat, event.square) ? "bought" : "declined";
    return event.type === advised &&
      (event.type === "declined" || event.amount <= deedPrice(before.options, event.square));
  }
  return event.type === "offerEnded" &&
    !suitsExpert(new TradeJudge(WIN_MODEL, before).weigh(reversedTerms(event.offer)));
}

/** Null if the log does not tell the whole game, as in a file that was put together by hand. */
export function reviewOf(final: View, log: readonly GameEvent[]): Review | null {
  const options = { ...final.options, dealDeeds: false };
  let view = setUp(final.players.length, options, { random: seededRandom(0), now: 0 }).state;
  const ending = log.reduce(viewAfter, view);
  const summary = ({ owners, players }: View): string => String([owners, players.map(({ cash }) => cash)]);
  if (summary(ending) !== summary(final)) return null;

  const odds: number[][] = [];
  const turns: Swing[] = [];
  const decisions: Swing[] = [];
  const luck = final.players.map(noLuck);
  /** The event that began a debt, and the odds before it. */
  let debt: { event: GameEvent; odds: number[] } | null = null;
  const addTurn = (event: GameEvent, before: number[], after: number[]): void => {
    const changes = after.map((chance, seat) => chance - before[seat]);
    const change = Math.max(...changes);
    turns.push({ round: view.round, event, seat: changes.indexOf(change), change });
  };

  for (const event of log) {
    const before = view;
    view = viewAfter(before, event);
    // An older log has no clock, which is then taken to have run evenly.
    if (event.type === "roundBegan") view = { ...view, playedMs: final.playedMs * (event.round - 1) / final.round };
    if (event.type === "turnBegan" && odds.length < view.round) odds.push(WIN_MODEL.oddsOf(view));
    if (event.type === "threw" && !event.forRent) addThrow(luck, before, event.seat, event.dice);

    // A rent that cannot be paid at once counts from when it fell due, with all the selling that it forced.
    if (event.type === "fellShort" && event.reason.kind === "rent") {
      debt = { event, odds: WIN_MODEL.oddsOf(before) };
    } else if (event.type === "retired" || event.type === "paid" && event.reason.kind === "rent") {
      addTurn(debt?.event ?? event, debt?.odds ?? WIN_MODEL.oddsOf(before), WIN_MODEL.oddsOf(view));
      debt = null;
    } else if (event.type === "bought" || event.type === "traded") {
      addTurn(event, WIN_MODEL.oddsOf(before), WIN_MODEL.oddsOf(view));
    }

    const choice = choiceIn(event, before);
    if (!choice) continue;
    const [chosen, otherwise] = choice.positions.map((position) => WIN_MODEL.oddsOf(position));
    for (const seat of choice.seats) {
      const change = chosen[seat] - otherwise[seat];
      if (change > 0 || !wasAdvised(event, before)) decisions.push({ round: view.round, event, seat, change });
    }
  }
  odds.push(WIN_MODEL.oddsOf(final));

  const largest = turns.toSorted((a, b) => b.change - a.change).slice(0, TURNING_POINTS);
  decisions.sort((a, b) => b.change - a.change);
  return {
    odds,
    turningPoints: turns.filter((turn) => largest.includes(turn) && turn.change >= LEAST_SWING),
    players: luck.map((luck, seat) => ({
      best: decisions.find((swing) => swing.seat === seat && swing.change >= LEAST_SWING) ?? null,
      worst: decisions.findLast((swing) => swing.seat === seat && swing.change <= -LEAST_SWING) ?? null,
      luck,
    })),
  };
}
