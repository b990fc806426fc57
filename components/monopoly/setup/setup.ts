import * as v from "valibot";
import type { Options } from "../../../lib/monopoly/mod.ts";
import {
  optionsSchema,
  PRESET_IDS,
  type PresetId,
  PRESETS,
  type Rules,
  SEATS,
  startingCashOf,
} from "../../../lib/monopoly/options.ts";
import type { MonopolySetup, SavedTown } from "../../../lib/monopoly/saves.ts";
import { type EditionChoice, tokenIdsOf } from "../../../lib/monopoly/town.ts";
import type { Profile } from "../../../lib/players/profiles.ts";
import type { Player } from "../../../lib/turns/player.ts";
import { t } from "../../platform/messages.ts";
import type { Saved } from "../../platform/storage.ts";
import { namedPlayers } from "../../turns/setup.ts";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { tokenNameOf } from "../themes/theme.ts";
import { labels } from "../wording.ts";

export function firstMonopolySetup({ id, age }: Profile): MonopolySetup {
  const bots = (["normal", "normal", "easy"] as const).map((bot) => ({ name: "", bot }));
  return {
    entrants: [{ name: "", bot: null, profile: id }, ...bots],
    tokens: [...Array(SEATS.max).keys()],
    options: v.parse(optionsSchema, age === "3-5" || age === "6-8" ? PRESETS.junior : {}),
  };
}

export function playersFor({ entrants, tokens }: MonopolySetup, theme: AnyTheme): Player[] {
  const entered = entrants.map(({ name, bot, profile }, seat): Player => ({
    ...!bot && profile && { profile },
    name,
    token: Object.keys(theme.tokens)[tokens[seat]],
    bot,
  }));
  return namedPlayers(entered, (token) => tokenNameOf(theme, token));
}

/** Whichever seat had the token gets this seat's in return. */
export function withToken(setup: MonopolySetup, edition: EditionChoice, seat: number, id: string): MonopolySetup {
  const token = tokenIdsOf(edition).indexOf(id);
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
  const coaching = (["liveOdds", "advice"] as const).filter((kind) => options[kind]);
  return describeRules(options, coaching.map((kind) => t(`monopoly.summary.${kind}`)));
}

/** The same players and edition. */
export function asJunior(setup: MonopolySetup): MonopolySetup {
  const { theme, town } = setup.options;
  return { ...setup, options: v.parse(optionsSchema, { ...PRESETS.junior, theme, ...town && { town } }) };
}

/** The set-up with a copy of its chosen town as that now is, or with none if it has none or that was deleted. */
export function withChosenTown(setup: MonopolySetup, towns: Saved<SavedTown>[]): MonopolySetup {
  const chosen = towns.find(({ id }) => id === setup.townId)?.value;
  const { town: _, ...options } = setup.options;
  return { ...setup, options: chosen ? v.parse(optionsSchema, { ...options, ...chosen }) : options };
}
