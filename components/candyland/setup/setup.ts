import * as v from "valibot";
import { candyLand } from "../../../lib/candyland/game.ts";
import type { CandyLandEntrant, CandyLandSetup } from "../../../lib/candyland/saves.ts";
import { type TokenId, TOKENS } from "../../../lib/candyland/state.ts";
import type { Profile } from "../../../lib/players/profiles.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import { t } from "../../platform/messages.ts";
import { namedPlayers } from "../../turns/setup.ts";

/** A newcomer's is for four. Someone who has a face starts with one free seat, and taps in the others. */
export function firstCandyLandSetup({ id, animal, age }: Profile): CandyLandSetup {
  const entrants = TOKENS.slice(0, animal ? 2 : 4)
    .map((token, seat) => ({ name: "", token, computer: false, profile: seat === 0 ? id : undefined }));
  const setup = { entrants, options: v.parse(candyLand.optionsSchema, {}) };
  return age === "3-5" ? forLittleOnes(setup) : setup;
}

export function racerName(token: string): string {
  return t(`candyland.token.${token as TokenId}`);
}

export function racersOf(entrants: CandyLandEntrant[]): Player[] {
  const entered = entrants.map(({ name, token, computer, profile }): Player => ({
    ...!computer && profile && { profile },
    name,
    token,
    bot: computer ? "normal" : null,
  }));
  return namedPlayers(entered, racerName);
}

/** With the seats that draw two, which are kept with their players so that they follow them from seat to seat. */
export function optionsOf({ entrants, options }: CandyLandSetup): CandyLandSetup["options"] {
  const choosers = entrants.flatMap(({ drawsTwo, computer }, seat) => drawsTwo && !computer ? [seat] : []);
  return v.parse(candyLand.optionsSchema, { ...options, choosers });
}

/** The shortest and gentlest game, for the first two players. */
export function forLittleOnes({ entrants, options }: CandyLandSetup): CandyLandSetup {
  return { entrants: entrants.slice(0, 2), options: { ...options, board: "short", ending: "any" } };
}

export function withNewEntrant(entrants: CandyLandEntrant[], profile?: string): CandyLandEntrant[] {
  const token = TOKENS.find((token) => entrants.every((entrant) => entrant.token !== token));
  return token ? [...entrants, { name: "", token, computer: false, profile }] : entrants;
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
