import * as v from "valibot";
import { message } from "../messages/message.ts";
import { rule, type Schema, wholeNumber } from "../parse.ts";
import { deedAt, STARTING_CASH } from "./board.ts";
import { THEME_IDS } from "./themes/all_themes.ts";
import { type EditionChoice, townSchema } from "./town.ts";

export const SEATS = { min: 2, max: 8 };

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
  /** Left out, it is the rulebook's. */
  startingCash?: number;
  /** Small sums, no trades, buildings or mortgages, and the first bankruptcy ends the game. */
  junior?: boolean;
}

export interface Options extends Rules, EditionChoice {
  /** At an online table, everyone is shown each player's chance of winning. */
  liveOdds?: boolean;
  /** At an online table, everyone may ask what the Expert would do. */
  advice?: boolean;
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
  junior: { ...CLASSIC, junior: true, dealDeeds: true, roundLimit: 12, minuteLimit: 12 },
} satisfies Record<string, Rules>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

const offByDefault = v.optional(v.boolean(), false);
const limit = v.optional(v.nullable(wholeNumber(1, 10_000)), null);

export const optionsSchema: Schema<Options> = v.pipe(
  v.object({
    theme: v.optional(v.picklist(THEME_IDS), "standard"),
    town: v.optional(townSchema),
    auctions: offByDefault,
    mortgagedDeedsCount: offByDefault,
    dealDeeds: offByDefault,
    roundLimit: limit,
    minuteLimit: limit,
    parkingPot: offByDefault,
    doubleSalary: offByDefault,
    startingCash: v.optional(wholeNumber(100, 100_000)),
    junior: v.optional(v.boolean()),
    liveOdds: v.optional(v.boolean()),
    advice: v.optional(v.boolean()),
  }),
  rule(({ junior, auctions }) => !(junior && auctions), message("ui.invalid.juniorAuctions")),
);

/** One Junior note stands for this much of the printed money. */
export const JUNIOR_NOTE = 100;

/** What a printed price, tax, fine or salary comes to under these rules. */
export function sumUnder({ junior }: Rules, printed: number): number {
  return junior ? Math.ceil(printed / JUNIOR_NOTE) : printed;
}

export function deedPrice(rules: Rules, square: number): number {
  return sumUnder(rules, deedAt(square).price);
}

export function startingCashOf(rules: Rules): number {
  return sumUnder(rules, rules.startingCash ?? STARTING_CASH);
}
