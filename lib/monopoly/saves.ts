import * as v from "valibot";
import { message } from "../messages/message.ts";
import { wholeNumber } from "../parse.ts";
import { resultsFormat } from "../players/wins.ts";
import { furtherCopy, isSameJson, type SaveFormat } from "../saves.ts";
import { type Match, matchSchema } from "../turns/match.ts";
import { BOT_LEVELS, type BotLevel } from "../turns/player.ts";
import {
  describeMatch,
  type Entrant,
  ENTRANT_FIELDS,
  matchGoesOnFrom,
  openGameFormat,
  type Setup,
} from "../turns/saves.ts";
import type { GameEvent } from "./events.ts";
import { monopoly, type MonopolyTypes } from "./game.ts";
import { type Options, optionsSchema, SEATS } from "./options.ts";
import { THEME_IDS } from "./themes/all_themes.ts";
import { type EditionChoice, townSchema } from "./town.ts";

export type MonopolyMatch = Match<MonopolyTypes>;

function seatsNamedIn(event: GameEvent): unknown[] {
  if ("offer" in event) return [event.offer.from, event.offer.to];
  if (event.type === "paid") return [event.from, event.to];
  if (event.type === "retired") return [event.seat, event.heir];
  if (event.type === "ended") return [...event.winners, event.worths.length - 1];
  if (event.type === "roundBegan") return [event.worths.length - 1];
  return "seat" in event ? [event.seat] : [];
}

/** A game in the browser's storage, and in an exported file. */
export const MONOPOLY_FORMAT: SaveFormat<MonopolyMatch> = {
  name: "monopoly",
  schema: v.pipe(
    matchSchema(monopoly),
    v.check(
      ({ log, players }) =>
        log.flatMap(seatsNamedIn).every((seat) => typeof seat !== "number" || seat < players.length),
      "The log names a player who is not in the game.",
    ),
  ),
  // Each version only adds to the last: 2 more options, the Expert and its reasons; 3 London and towns.
  migrations: [(older) => older, (older) => older],
  merge: furtherCopy(matchGoesOnFrom),
  describe: (match, id) => ({
    ...describeMatch("monopoly", id, match, match.state.winners !== null),
    at: match.state.lastActionAt,
  }),
};

export interface MonopolyEntrant extends Entrant {
  bot: BotLevel | null;
}

export interface MonopolySetup extends Setup<MonopolyEntrant, Options> {
  /** Each seat's last token, as a place in the theme's list, for all eight seats. No two are alike. */
  tokens: number[];
  /** The id of the town that is chosen. A game takes a copy of it as it then is. */
  townId?: string;
}

export const MONOPOLY_SETUP_FORMAT: SaveFormat<MonopolySetup> = {
  name: "monopoly-setup",
  perProfile: true,
  // Version 2 only adds to version 1: more options, and the Expert.
  migrations: [(older) => older],
  schema: v.object({
    entrants: v.pipe(
      v.array(v.object({ ...ENTRANT_FIELDS, bot: v.nullable(v.picklist(BOT_LEVELS)) })),
      v.minLength(SEATS.min),
      v.maxLength(SEATS.max),
    ),
    tokens: v.pipe(
      v.array(wholeNumber(0, SEATS.max - 1)),
      v.length(SEATS.max),
      v.check((tokens) => new Set(tokens).size === SEATS.max, "Two seats have the same token."),
    ),
    options: optionsSchema,
    townId: v.optional(v.string()),
  }),
};

export type SavedTown = Required<EditionChoice>;

/** A town in the browser's storage, in a file and in a link. */
export const TOWN_FORMAT: SaveFormat<SavedTown> = {
  name: "monopoly-town",
  schema: v.object({ theme: v.picklist(THEME_IDS), town: townSchema }),
  merge: furtherCopy<SavedTown>(isSameJson),
  describe: ({ town }) => ({ label: message("saved.town", { title: town.title || "?" }) }),
};

export const BOT_SPEED_IDS = ["slow", "normal", "fast"] as const;
export type BotSpeed = typeof BOT_SPEED_IDS[number];

export const BOT_SPEED_FORMAT: SaveFormat<BotSpeed> = { name: "monopoly-bot-speed", schema: v.picklist(BOT_SPEED_IDS) };

export const ANIMATION_FORMAT: SaveFormat<boolean> = { name: "monopoly-tokens-travel", schema: v.boolean() };

/** Whether each player's chance of winning is shown, and whether the Expert's advice is offered. */
export interface Coaching {
  odds: boolean;
  advice: boolean;
}

export const COACHING_FORMAT: SaveFormat<Coaching> = {
  name: "monopoly-aids",
  schema: v.object({ odds: v.boolean(), advice: v.boolean() }),
};

/** Everything that the game stores. */
export const MONOPOLY_SAVES: SaveFormat<unknown>[] = [
  MONOPOLY_FORMAT,
  openGameFormat("monopoly"),
  MONOPOLY_SETUP_FORMAT,
  TOWN_FORMAT,
  BOT_SPEED_FORMAT,
  ANIMATION_FORMAT,
  COACHING_FORMAT,
  resultsFormat("monopoly"),
];
