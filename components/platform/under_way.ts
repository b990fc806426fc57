import type { GameId } from "../../lib/games.ts";
import type { UnderWay } from "../../lib/players/under_way.ts";

export const STORAGE_PREFIX = "rainy-day:";

// A bare flag for each game, so that the home page can offer "Continue" without loading any game's code.
const keyOf = (game: GameId): string => `${STORAGE_PREFIX}under-way/${game}`;

export function markUnderWay(game: GameId, underWay: boolean): void {
  try {
    if (underWay) localStorage.setItem(keyOf(game), "1");
    else localStorage.removeItem(keyOf(game));
  } catch {
    // The save itself fails too, and reports it.
  }
}

export function isUnderWay(game: GameId): boolean {
  try {
    return localStorage.getItem(keyOf(game)) !== null;
  } catch {
    return false;
  }
}

export function hasSaves(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(STORAGE_PREFIX));
  } catch {
    return false;
  }
}

/** Each unfinished save has a note here under its own key, so no two tabs write one list. */
const INDEX = `${STORAGE_PREFIX}unfinished/`;

/** What this person has left unfinished, the latest first. */
export function underWayFor(profileId: string): UnderWay[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(INDEX))
      .map((key): UnderWay => JSON.parse(localStorage[key]))
      .filter(({ profiles }) => profiles.length === 0 || profiles.includes(profileId))
      .sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}
