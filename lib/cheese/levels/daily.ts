import { boundsOf } from "../../geometry.ts";
import type { DailySize } from "../../players/daily_size.ts";
import { pick, type Random, randomIndex, seededRandom, shuffled } from "../../random/mod.ts";
import { type CheeseLevel, type CheeseTheme, type ItemId, type ScoredLevel, wave } from "../level.ts";
import { parOf, seedsFrom, SLOWNESS, Trials } from "../simulation/trials.ts";
import { levelCalled } from "./campaign.ts";

const HOLES = [1.5, 2.5, 3.5, 4.5, 7.5, 8.5, 9.5, 10.5];
const SPEEDS_TO_TRY = [2.1, 1.8, 1.5, 1.2];
const CHECK_SEEDS = seedsFrom(1, 10);
const MS_A_DAY = 86_400_000;

// These lists are fixed, so that adding a level or an item changes no date's board, which a saved round may be on.
const BOMBS: ItemId[] = ["flash", "blind", "stun"];
const THEMES: CheeseTheme[] = ["picnic", "garden", "playroom", "seaside", "bakery", "castle"];
/** The first chapter's figures have too few pieces. Neighbouring days get different ones. */
const FIGURES = shuffled(
  seededRandom(1),
  [
    ["mushroom", "flower", "snail", "butterfly"],
    ["car", "rocket", "robot", "teddy"],
    ["whale", "sailboat", "turtle", "crab"],
    ["strawberry", "cupcake", "ice-cream", "cake"],
    ["crown", "owl", "castle", "cat"],
  ].flat().map((id) => levelCalled(id)!.figure),
);

function draft(day: number, random: Random): CheeseLevel {
  const figure = FIGURES[day % FIGURES.length];
  const gapToWall = Math.ceil(boundsOf(figure.outline).width / 2) + 2;
  const wallAt = (x: number): [number, number, number, number] => [x, randomIndex(random, 12) - 10, 2, 8];
  const holes = shuffled(random, HOLES).slice(0, 2 + randomIndex(random, 2));
  const twist = pick(random, ["none", "smell", "cat"]);
  return {
    figure,
    theme: pick(random, THEMES),
    size: "medium",
    speed: 0,
    walls: [wallAt(-gapToWall - 2), wallAt(gapToWall)],
    mice: holes.flatMap((hole, index) =>
      wave(hole, { count: 1 + randomIndex(random, 3), after: 4 * index, mind: random() < 0.3 ? "stupid" : "smart" })
    ),
    charges: { [pick(random, BOMBS)]: 2 },
    smell: twist === "smell",
    creatures: twist === "cat" ? [{ species: "cat", from: 6 }] : [],
    wary: twist === "cat",
  };
}

/** For younger players: fewer pieces, fewer mice, and neither smell nor cat. */
const SIZES: Record<DailySize, { figures: string[]; mice: number }> = {
  small: { figures: ["house", "apple", "fish", "teapot"], mice: 2 },
  medium: { figures: ["mushroom", "flower", "snail", "butterfly", "car", "rocket"], mice: 3 },
};

function smallerDraft(day: number, random: Random, size: DailySize): CheeseLevel {
  const { figures, mice } = SIZES[size];
  return {
    figure: levelCalled(figures[day % figures.length])!.figure,
    theme: pick(random, THEMES),
    size: "medium",
    speed: 0,
    mice: shuffled(random, HOLES).slice(0, mice).flatMap((hole, index) => wave(hole, { after: 3 * index })),
  };
}

/**
 * The level for a date written as 2026-03-14. Its speed is the highest tried at which an unhurried good player wins
 * nine rounds in ten, and an idle one loses them all.
 */
export function dailyLevel(date: string, size?: DailySize): ScoredLevel {
  const day = Math.abs(Date.parse(date) / MS_A_DAY);
  if (!Number.isInteger(day)) throw new RangeError(`"${date}" is not a date such as 2026-03-14.`);
  const random = seededRandom(day);
  // A board that fails at every speed is thrown away for the next.
  for (;;) {
    const board = size ? smallerDraft(day, random, size) : draft(day, random);
    const trials = new Trials(board, CHECK_SEEDS);
    const level = SPEEDS_TO_TRY.map((speed) => ({ ...board, speed })).find((level) => trials.goodLosesAtMost(1, level));
    if (level && trials.idle(level).every(({ outcome }) => outcome === "lost")) {
      return { ...level, parSeconds: parOf(trials.good(level, SLOWNESS.usual)) };
    }
  }
}
