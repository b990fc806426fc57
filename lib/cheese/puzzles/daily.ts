import type { DailySize } from "../../players/daily_size.ts";
import { pick, seededRandom } from "../../random/mod.ts";
import type { FigureId } from "../figures/all.ts";
import type { CheeseTheme } from "../level.ts";
import { type Puzzle, type PuzzleRecipe, tryPuzzle } from "./generate.ts";

const MS_A_DAY = 86_400_000;

// These lists are fixed, so that an addition to the game changes no date's puzzle.
const FIGURE_IDS: FigureId[] = ["star", "doughnut", "gem", "pumpkin", "balloon", "penguin", "fish", "ladybird", "tree"];
const THEMES: CheeseTheme[] = ["picnic", "garden", "playroom", "seaside", "bakery", "castle"];
/** One for each day of the week. */
const TWISTS: Pick<PuzzleRecipe, "needs" | "charges" | "smell" | "cats">[] = [
  { needs: ["lure", "wall"] },
  { needs: ["bomb"], charges: { stun: 1 } },
  { needs: ["cat"], cats: 2 },
  { needs: ["bomb"], charges: { flash: 1 } },
  { needs: ["lure", "wall"] },
  { needs: ["smell"], smell: true },
  { needs: ["bomb"], charges: { blind: 1 } },
];

/** For younger players: figures of few pieces, and at most one surprise. */
const SIZES: Record<DailySize, Pick<PuzzleRecipe, "needs" | "mice" | "mostSurprises" | "mostRandomWins">> = {
  small: { needs: [], mice: 1, mostSurprises: 0, mostRandomWins: 0.8 },
  medium: { needs: ["lure"], mice: 2, mostSurprises: 1, mostRandomWins: 0.3 },
};
const SIMPLE_FIGURE_IDS: FigureId[] = ["house", "kite", "apple", "heart", "starfish", "pizza", "fox"];

/** The puzzle for a date written as 2026-03-14. At full size it can be won, but not greedily, and seldom by luck. */
export function dailyPuzzle(date: string, size?: DailySize): Puzzle {
  const day = Math.abs(Date.parse(date) / MS_A_DAY);
  if (!Number.isInteger(day)) throw new RangeError(`"${date}" is not a date such as 2026-03-14.`);
  const random = seededRandom(day);
  const common = {
    ...TWISTS[day % TWISTS.length],
    theme: THEMES[day % THEMES.length],
    mostSurprises: 3,
    mostRandomWins: 0.03,
  };
  for (;;) {
    const recipe = size
      ? { theme: common.theme, figure: pick(random, SIMPLE_FIGURE_IDS), ...SIZES[size] }
      : { ...common, figure: pick(random, FIGURE_IDS), mice: pick(random, [2, 3, 3]) };
    const puzzle = tryPuzzle(recipe, random);
    if (puzzle) return puzzle;
  }
}
