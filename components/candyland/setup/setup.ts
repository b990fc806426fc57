import * as v from "valibot";
import { candyLand } from "../../../lib/candyland/game.ts";
import { type CandyLandTypes, type Options, type TokenId, TOKENS } from "../../../lib/candyland/state.ts";
import type { SaveFormat } from "../../../lib/saves.ts";
import { type Match, matchSchema } from "../../../lib/turns/match.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import { t } from "../../platform/messages.ts";
import { type Entrant, namedPlayers, type Setup } from "../../turns/setup.ts";

export interface CandyLandEntrant extends Entrant {
  token: TokenId;
  computer: boolean;
}

export type CandyLandSetup = Setup<CandyLandEntrant, Options>;

export const DEFAULT_CANDY_LAND_SETUP: CandyLandSetup = {
  entrants: TOKENS.slice(0, 4).map((token) => ({ name: "", token, computer: false })),
  options: v.parse(candyLand.optionsSchema, {}),
};

export const CANDY_LAND_SETUP_FORMAT: SaveFormat<CandyLandSetup> = {
  name: "candyland-setup",
  schema: v.object({
    entrants: v.pipe(
      v.array(v.object({ name: v.string(), token: v.picklist(TOKENS), computer: v.boolean() })),
      v.minLength(candyLand.seats.min),
      v.maxLength(candyLand.seats.max),
    ),
    options: candyLand.optionsSchema,
  }),
};

export const CANDY_LAND_FORMAT: SaveFormat<Match<CandyLandTypes>> = {
  name: "candyland",
  schema: matchSchema(candyLand),
  // A browser keeps one game, so the one here gives way only to a later moment of itself, or if it has not begun.
  merge: (here, restored) => isEarlierMoment(here, restored) ? restored : here,
};

export const CANDY_LAND_SAVES: SaveFormat<unknown>[] = [CANDY_LAND_FORMAT, CANDY_LAND_SETUP_FORMAT];

function isEarlierMoment({ log }: Match<CandyLandTypes>, later: Match<CandyLandTypes>): boolean {
  return log.length < later.log.length && JSON.stringify(log) === JSON.stringify(later.log.slice(0, log.length));
}

export function racerName(token: string): string {
  return t(`candyland.token.${token as TokenId}`);
}

export function racersOf(entrants: CandyLandEntrant[]): Player[] {
  const entered = entrants.map(({ name, token, computer }): Player => ({
    name,
    token,
    bot: computer ? "normal" : null,
  }));
  return namedPlayers(entered, racerName);
}

/** The shortest and gentlest game, for the first two players. */
export function forLittleOnes({ entrants, options }: CandyLandSetup): CandyLandSetup {
  return { entrants: entrants.slice(0, 2), options: { ...options, board: "short", ending: "any" } };
}

export function withNewEntrant(entrants: CandyLandEntrant[]): CandyLandEntrant[] {
  const token = TOKENS.find((token) => entrants.every((entrant) => entrant.token !== token));
  return token ? [...entrants, { name: "", token, computer: false }] : entrants;
}

/** Gives a seat the next token that nobody has. When all are taken, it swaps with whoever has the next one. */
export function withNextToken(entrants: CandyLandEntrant[], seat: number): CandyLandEntrant[] {
  const current = entrants[seat].token;
  const at = TOKENS.indexOf(current);
  const others = [...TOKENS.slice(at + 1), ...TOKENS.slice(0, at)];
  const next = others.find((token) => entrants.every((entrant) => entrant.token !== token)) ?? others[0];
  return entrants.map((entrant, other) => {
    if (other === seat) return { ...entrant, token: next };
    return entrant.token === next ? { ...entrant, token: current } : entrant;
  });
}
