import * as v from "valibot";
import { message } from "../messages/message.ts";
import { rule, type Schema } from "../parse.ts";
import type { Animal } from "../players/animals.ts";

export const BOT_LEVELS = ["easy", "normal", "hard", "expert"] as const;
export type BotLevel = typeof BOT_LEVELS[number];

const MAX_NAME_LENGTH = 24;

/** Who sits in a seat. Kept beside a game's state, since no rule depends on it. */
export interface Player {
  name: string;
  token: string;
  /** Null for a person. */
  bot: BotLevel | null;
  /** They gave no name, and go by their token's. */
  unnamed?: true;
  /** The id of their profile, in a game on one device. A guest or a bot has none. */
  profile?: string;
  /** The one that they brought to a table. On one device, their profile has it. */
  animal?: Animal | null;
}

/** Room for joined emoji and stacked vowel signs, without letting one "character" be of any size. */
const MAX_NAME_CODE_UNITS = MAX_NAME_LENGTH * 12;
/** Drawn as a gap, if at all: controls, the Hangul fillers, a blank Braille cell and a null notehead. */
const BLANKS = /[\p{Cc}\u115f\u1160\u3164\uffa0\u2800\u{1d159}]/gu;
/** Drawn as nothing. Joiners, variation selectors and tags stay, since emoji and some scripts need them. */
const INVISIBLES = /(?![\u200c\u200d\p{Variation_Selector}\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{M}\p{Z}]/u;

/** A typed name without what cannot be seen. It is empty if nothing can. */
export function visibleName(typed: string): string {
  const name = typed.toWellFormed().replace(BLANKS, " ").replace(INVISIBLES, "").trim();
  return VISIBLE.test(name) ? name : "";
}

function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Cuts typed text to the longest name allowed, never in the middle of a character. */
export function clipName(text: string): string {
  return characters(text.slice(0, MAX_NAME_CODE_UNITS)).slice(0, MAX_NAME_LENGTH).join("");
}

/** Turkish pairs I with ı and İ with i. People of any language may share a table, so either pairing counts. */
const NAME_ORDERS = ["en", "tr"].map((locale) => new Intl.Collator(locale, { sensitivity: "accent" }));

/** Whether people would take two names for one. Letter case and spacing make no difference, but accents do. */
export function isSameName(a: string, b: string): boolean {
  const tidy = (name: string): string => visibleName(name).replace(/\s+/g, " ");
  return NAME_ORDERS.some((order) => order.compare(tidy(a), tidy(b)) === 0);
}

/** For each name, whether an earlier one is the same. */
export function repeatedNames(names: string[]): boolean[] {
  return names.map((name, index) => names.slice(0, index).some((earlier) => isSameName(earlier, name)));
}

export const nameSchema: Schema<string> = v.pipe(
  v.string(),
  v.transform(visibleName),
  rule((name) => name !== "", message("ui.invalid.emptyName")),
  rule((name) => clipName(name) === name, message("ui.invalid.longName", { most: MAX_NAME_LENGTH })),
);

/** Earlier releases took names that cannot be seen, and the games saved with them must still open. */
const storedNameSchema: Schema<string> = v.pipe(
  v.string(),
  v.transform((name) => name.trim() && (visibleName(name) || "?")),
  nameSchema as v.GenericSchema<string>,
);

export const playerSchema: Schema<Player> = v.object({
  name: storedNameSchema,
  token: v.string(),
  bot: v.nullable(v.picklist(BOT_LEVELS)),
  unnamed: v.optional(v.literal(true)),
  profile: v.optional(v.string()),
});

/** The name itself if nobody has it, or else the first of "Ada 2", "Ada 3" and so on that nobody has. */
export function unusedName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let number = 2; name && taken.some((other) => isSameName(other, candidate)); number++) {
    const suffix = ` ${number}`;
    // Clipped behind the suffix, which leaves space for it.
    candidate = clipName(suffix + name).slice(suffix.length) + suffix;
  }
  return candidate;
}
