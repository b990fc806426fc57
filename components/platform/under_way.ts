import type { UnderWay } from "../../lib/players/under_way.ts";

export const STORAGE_PREFIX = "rainy-day:";

export function hasSaves(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(STORAGE_PREFIX));
  } catch {
    return false;
  }
}

/** Each unfinished save has a note here under its own key, so no two tabs write one list. */
export const UNFINISHED = "unfinished/";

/** What this person has left unfinished, the latest first. */
export function underWayFor(profileId: string): UnderWay[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX + UNFINISHED))
      .map((key): UnderWay => JSON.parse(localStorage[key]))
      .filter(({ profiles }) => profiles.length === 0 || profiles.includes(profileId))
      .sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}
