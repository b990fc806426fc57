// The record of who has won a game of turns on this device.
import * as v from "valibot";
import type { GameId } from "../games.ts";
import type { SaveFormat } from "../saves.ts";
import { isSameName, type Player } from "../turns/player.ts";
import { type Profile, profileNamed } from "./profiles.ts";

interface SeatResult {
  name: string;
  won: boolean;
  profile?: string;
}

/** Who played each finished game, under a key that is the same wherever that game is opened. */
export type Results = Record<string, SeatResult[]>;

export function resultsFormat(game: GameId): SaveFormat<Results> {
  const seat = v.object({ name: v.string(), won: v.boolean(), profile: v.optional(v.string()) });
  return {
    name: `${game}-results`,
    schema: v.record(v.string(), v.array(seat)),
    merge: (here, restored) => ({ ...here, ...restored, ...here }),
  };
}

/** A seat that was not filled by a face, as at an online table, goes by its name. */
export function seatResults(players: Player[], winners: number[], profiles: Profile[]): SeatResult[] {
  return players.map(({ name, bot, profile }, seat) => ({
    name,
    won: winners.includes(seat),
    profile: profile ?? (bot ? undefined : profileNamed(profiles, name)?.id),
  }));
}

export interface WinCount {
  /** The first that they played under. */
  name: string;
  profile?: Profile;
  wins: number;
  games: number;
}

/** Most wins first, and then fewest games. Guests whose names differ only in letter case are one person. */
export function winCounts(results: Results, profiles: Profile[]): WinCount[] {
  const rows: WinCount[] = [];
  for (const { name, won, profile: owner } of Object.values(results).flat()) {
    const profile = owner ? profiles.find(({ id }) => id === owner) : profileNamed(profiles, name);
    let row = rows.find((row) => row.profile === profile && (profile || isSameName(row.name, name)));
    if (!row) rows.push(row = { name, ...profile && { profile }, wins: 0, games: 0 });
    row.games++;
    if (won) row.wins++;
  }
  return rows.sort((a, b) => b.wins - a.wins || a.games - b.games);
}
