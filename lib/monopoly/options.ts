import * as v from "valibot";
import { type Schema, wholeNumber } from "../parse.ts";

export const SEATS = { min: 2, max: 8 };

/** Each theme's tokens. No rule depends on the theme, so this is all that the rules know of one. */
export const TOKENS = {
  standard: ["hat", "car", "dog", "ship", "boot", "cat", "duck", "dinosaur"],
  beatles: ["submarine", "guitar", "drum", "strawberry", "walrus", "octopus", "blackbird", "sun"],
  bond: ["car", "cocktail", "watch", "helicopter", "speedboat", "diamond", "briefcase", "shark"],
  disney: ["lamp", "slipper", "rose", "apple", "snowflake", "lion", "teapot", "crown"],
  nz: ["kiwi", "sheep", "rugby", "fern", "kiwifruit", "jandal", "whale", "penguin"],
  turing: ["bicycle", "gear", "teddy", "shoe", "pawn", "sunflower", "key", "mug"],
  world: ["plane", "camel", "panda", "kangaroo", "llama", "elephant", "parrot", "suitcase"],
} as const;

export type ThemeId = keyof typeof TOKENS;
export const THEME_IDS = Object.keys(TOKENS) as ThemeId[];

export interface Rules {
  /** A deed that is not bought, or that a bankrupt leaves to the bank, is auctioned. So is a scarce building. */
  auctions: boolean;
  /** A mortgaged deed still counts towards the rent of the others in its group, as in the rulebook. */
  mortgagedDeedsCount: boolean;
  /** Each player starts with some deeds. */
  dealDeeds: boolean;
  /** At either limit the round is finished, and the greatest net worth wins. */
  roundLimit: number | null;
  minuteLimit: number | null;
  /** Taxes and fines go to whoever next lands on Free Parking. */
  parkingPot: boolean;
  /** Landing exactly on GO pays twice. */
  doubleSalary: boolean;
}

export interface Options extends Rules {
  theme: ThemeId;
}

const CLASSIC: Rules = {
  auctions: false,
  mortgagedDeedsCount: false,
  dealDeeds: false,
  roundLimit: null,
  minuteLimit: null,
  parkingPot: false,
  doubleSalary: false,
};

export const PRESETS = {
  classic: CLASSIC,
  official: { ...CLASSIC, auctions: true, mortgagedDeedsCount: true },
  quick: { ...CLASSIC, dealDeeds: true, roundLimit: 20 },
} satisfies Record<string, Rules>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

const offByDefault = v.optional(v.boolean(), false);
const limit = v.optional(v.nullable(wholeNumber(1, 10_000)), null);

export const optionsSchema: Schema<Options> = v.object({
  theme: v.optional(v.picklist(THEME_IDS), "standard"),
  auctions: offByDefault,
  mortgagedDeedsCount: offByDefault,
  dealDeeds: offByDefault,
  roundLimit: limit,
  minuteLimit: limit,
  parkingPot: offByDefault,
  doubleSalary: offByDefault,
});
