// A town is a home-made edition. It holds only what differs from the edition that it was started from, so the rest
// goes on following the player's language.
import * as v from "valibot";
import { message } from "../messages/message.ts";
import { rule, type Schema } from "../parse.ts";
import { visibleName } from "../turns/player.ts";
import { DEEDS } from "./board.ts";
import { ARREST_CARDS, DECK_SIZE } from "./cards.ts";
import { ALL_THEMES, type AnyTheme, type ThemeId } from "./themes/all_themes.ts";
import type { ThemePicture } from "./themes/theme.ts";

/** An empty text, or a missing entry, is the edition's own. */
export interface Town {
  title: string;
  /** A sign, such as "₹", or a word, such as "shells". */
  currency: string;
  /** Both by square. */
  names: Record<string, string>;
  pictures: Record<string, ThemePicture>;
  /** Eight of `tokensOnOffer`. */
  tokens?: string[];
  stories: Record<string, string>;
}

export const BLANK_TOWN: Town = { title: "", currency: "", names: {}, pictures: {}, stories: {} };

/** In characters. They keep a town well within the size of a request for a table. */
export const TOWN_LIMITS = { title: 24, currency: 10, name: 32, story: 120 };
const TOKEN_COUNT = 8;

export const STORY_COUNTS = { chance: DECK_SIZE, chest: DECK_SIZE, arrest: ARREST_CARDS };

/** Every edition's tokens, by `<edition>.<token>`, with each picture once. */
export function tokensOnOffer(): Record<string, ThemePicture> {
  const all = Object.values(ALL_THEMES).flatMap(({ id, tokens }) =>
    Object.entries(tokens).map(([token, picture]) => [`${id}.${token}`, picture] as const)
  );
  return Object.fromEntries(all.filter(([, picture], at) => all.findIndex(([, other]) => other === picture) === at));
}

export function picturesOnOffer(): ThemePicture[] {
  const all = Object.values(ALL_THEMES).flatMap(({ squares, tokens }) => [
    ...squares.map(([, picture]) => picture),
    ...Object.values(tokens),
  ]);
  return [...new Set(all)];
}

/** Without what cannot be seen, or the private characters that stand for players and squares in a sentence. */
export function townText(typed: string): string {
  return visibleName(typed.replace(/\p{Co}/gu, "")).replace(/\s+/g, " ");
}

function textUpTo(most: number): Schema<string> {
  return v.pipe(
    v.string(),
    rule((text) => text.length <= most, message("monopoly.town.textTooLong", { most })),
    v.transform(townText),
  );
}

function recordOf<Value>(keys: string[], value: Schema<Value>): Schema<Record<string, Value>> {
  return v.optional(v.record(v.picklist(keys), value), {}) as Schema<Record<string, Value>>;
}

const DEED_KEYS = DEEDS.map(({ square }) => String(square));
const STORY_KEYS = Object.entries(STORY_COUNTS).flatMap(([deck, length]) =>
  Array.from({ length }, (_, card) => `${deck}.${card}`)
);
const NOT_OURS = message("monopoly.town.notOurPicture");

export const townSchema: Schema<Town> = v.object({
  title: v.optional(textUpTo(TOWN_LIMITS.title), ""),
  currency: v.optional(textUpTo(TOWN_LIMITS.currency), ""),
  names: recordOf(DEED_KEYS, textUpTo(TOWN_LIMITS.name)),
  pictures: recordOf(
    DEED_KEYS,
    v.pipe(v.string(), rule((name) => picturesOnOffer().includes(name as ThemePicture), NOT_OURS)) as Schema<
      ThemePicture
    >,
  ),
  tokens: v.optional(v.pipe(
    v.array(v.pipe(v.string(), rule((id) => Object.hasOwn(tokensOnOffer(), id), NOT_OURS))),
    rule(
      (ids) => ids.length === TOKEN_COUNT && new Set(ids).size === TOKEN_COUNT,
      message("monopoly.town.eightTokens"),
    ),
  )),
  stories: recordOf(STORY_KEYS, textUpTo(TOWN_LIMITS.story)),
});

/** Which edition a game is in. */
export interface EditionChoice {
  theme: ThemeId;
  town?: Town;
}

export function tokenIdsOf({ theme, town }: EditionChoice): string[] {
  return town?.tokens ?? Object.keys(ALL_THEMES[theme].tokens);
}

/** A town laid over its edition, which gives an edition like any other. Junior counts in coins whatever the edition. */
export function themeOf({ theme, town, junior }: EditionChoice & { junior?: boolean }): AnyTheme {
  const base = ALL_THEMES[theme];
  const made: Partial<AnyTheme> | undefined = town && {
    name: townText(town.title) || message("monopoly.town.untitled"),
    title: townText(town.title) || message("monopoly.town.untitled"),
    currency: townText(town.currency) ? { sign: townText(town.currency) } : base.currency,
    squares: base.squares.map(([name, picture], square) => [
      townText(town.names[square] ?? "") || name,
      town.pictures[square] ?? picture,
    ]),
    tokens: town.tokens ? Object.fromEntries(town.tokens.map((id) => [id, tokensOnOffer()[id]])) : base.tokens,
    stories: Object.fromEntries(Object.entries(town.stories).map(([card, story]) => [card, townText(story)])),
  };
  return { ...base, ...made, ...junior && { currency: "monopoly.junior.coins" } };
}
