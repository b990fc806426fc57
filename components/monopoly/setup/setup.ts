import * as v from "valibot";
import type { Options, ThemeId } from "../../../lib/monopoly/mod.ts";
import {
  optionsSchema,
  PRESET_IDS,
  type PresetId,
  PRESETS,
  type Rules,
  SEATS,
  startingCashOf,
  TOKENS,
} from "../../../lib/monopoly/options.ts";
import { wholeNumber } from "../../../lib/parse.ts";
import type { SaveFormat } from "../../../lib/saves.ts";
import { BOT_LEVELS, type BotLevel, type Player } from "../../../lib/turns/player.ts";
import { t } from "../../platform/messages.ts";
import { type Entrant, namedPlayers, type Setup } from "../../turns/setup.ts";
import { type AnyTheme, tokenNameOf } from "../themes/theme.ts";
import { labels } from "../wording.ts";

export interface MonopolyEntrant extends Entrant {
  bot: BotLevel | null;
}

export interface MonopolySetup extends Setup<MonopolyEntrant, Options> {
  /** Each seat's last token, as a place in the theme's list, for all eight seats. No two are alike. */
  tokens: number[];
}

export const DEFAULT_MONOPOLY_SETUP: MonopolySetup = {
  entrants: ([null, "normal", "normal", "easy"] as const).map((bot) => ({ name: "", bot })),
  tokens: [...Array(SEATS.max).keys()],
  options: v.parse(optionsSchema, {}),
};

export const MONOPOLY_SETUP_FORMAT: SaveFormat<MonopolySetup> = {
  name: "monopoly-setup",
  // Version 2 only adds to version 1: more options, and the Expert.
  migrations: [(older) => older],
  schema: v.object({
    entrants: v.pipe(
      v.array(v.object({ name: v.string(), bot: v.nullable(v.picklist(BOT_LEVELS)) })),
      v.minLength(SEATS.min),
      v.maxLength(SEATS.max),
    ),
    tokens: v.pipe(
      v.array(wholeNumber(0, SEATS.max - 1)),
      v.length(SEATS.max),
      v.check((tokens) => new Set(tokens).size === SEATS.max, "Two seats have the same token."),
    ),
    options: optionsSchema,
  }),
};

export function playersFor({ entrants, tokens }: MonopolySetup, theme: AnyTheme): Player[] {
  const entered = entrants.map(({ name, bot }, seat) => ({ name, token: TOKENS[theme.id][tokens[seat]], bot }));
  return namedPlayers(entered, (token) => tokenNameOf(theme, token));
}

/** Whichever seat had the token gets this seat's in return. */
export function withToken(setup: MonopolySetup, theme: ThemeId, seat: number, id: string): MonopolySetup {
  const token = (TOKENS[theme] as readonly string[]).indexOf(id);
  const { tokens } = setup;
  return tokens[seat] === token
    ? setup
    : { ...setup, tokens: tokens.with(tokens.indexOf(token), tokens[seat]).with(seat, token) };
}

export function withoutSeat(setup: MonopolySetup, seat: number): MonopolySetup {
  const { entrants, tokens } = setup;
  return { ...setup, entrants: entrants.toSpliced(seat, 1), tokens: [...tokens.toSpliced(seat, 1), tokens[seat]] };
}

/** A preset with the rules that it leaves out spelled out, so that choosing it undoes them. */
export function rulesOfPreset(id: PresetId): Rules {
  return { startingCash: undefined, junior: undefined, ...PRESETS[id] };
}

export function presetOf(rules: Rules): PresetId | undefined {
  return PRESET_IDS.find((id) =>
    Object.entries(rulesOfPreset(id)).every(([rule, value]) => rules[rule as keyof Rules] === value)
  );
}

/** `more` are further features, such as an online table's. */
export function describeRules(rules: Rules, more: string[] = []): string {
  const { junior, roundLimit, minuteLimit } = rules;
  const features = labels(
    ...junior ? [t("monopoly.summary.junior")] : [
      t(rules.auctions ? "monopoly.summary.auctions" : "monopoly.summary.noAuctions"),
      t(rules.mortgagedDeedsCount ? "monopoly.summary.mortgagedDeedsCount" : "monopoly.summary.mortgagesBreakSets"),
    ],
    rules.startingCash && t("monopoly.summary.startingCash", { amount: startingCashOf(rules) }),
    rules.dealDeeds && t("monopoly.summary.dealDeeds"),
    roundLimit && t("monopoly.summary.rounds", { count: roundLimit }),
    minuteLimit && t("monopoly.summary.minutes", { count: minuteLimit }),
    rules.parkingPot && t("monopoly.summary.parkingPot"),
    rules.doubleSalary && t("monopoly.summary.doubleSalary"),
    ...more,
  );
  return t("monopoly.summary.whole", { preset: t(`monopoly.preset.${presetOf(rules) ?? "house"}.name`), features });
}

/** An online table's odds and advice are among its rules. */
export function describeTableRules(options: Options): string {
  const aids = (["liveOdds", "advice"] as const).filter((aid) => options[aid]);
  return describeRules(options, aids.map((aid) => t(`monopoly.summary.${aid}`)));
}
