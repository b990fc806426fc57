// Works out what to write, so that a browser has all of a backup's work and all of its own.
import { groupBy } from "../groups.ts";
import type { Message } from "../messages/message.ts";
import { mergeProfiles, type Profile, type ProfileList, PROFILES_FORMAT } from "../players/profiles.ts";
import { type UnderWay, underWayOf } from "../players/under_way.ts";
import {
  copyId,
  isWork,
  makeSave,
  originalId,
  parseSave,
  type SaveFormat,
  setAsideKey,
  type StoredSaves,
} from "../saves.ts";
import { type IncomingSave, withProfiles } from "./before_profiles.ts";
import type { Backup } from "./file.ts";
import { parseStoredSave } from "./formats.ts";

export interface SaveChange {
  key: string;
  text: string;
  isWork: boolean;
  outcome: "added" | "updated" | "keptBoth";
  underWay: UnderWay | null;
  /** What was under this key and cannot be read, with the key to set it aside under. */
  setAside?: IncomingSave;
}

export interface RestorePlan {
  profiles: ProfileList;
  arrivals: Profile[];
  changes: SaveChange[];
  /** How much of the backup's work is here already, as it is or further on. */
  alreadyHere: number;
  unreadable: { key: string; text: string; reason: Message }[];
}

/** A newcomer who has played nothing is only the empty place where the backup's people are about to be. */
function joinProfiles(here: ProfileList, restored: ProfileList, stored: StoredSaves): ProfileList {
  const [{ id, animal }, ...others] = here.profiles;
  const hasPlayed = Object.entries(stored).some(([key, text]) =>
    key.split("/")[1] === id || text.includes(`"profile":"${id}"`)
  );
  return animal || others.length > 0 || hasPlayed ? mergeProfiles(here, restored) : restored;
}

export function planRestore(backup: Backup, stored: StoredSaves, here: ProfileList, now: number): RestorePlan {
  const incoming = backup.beforeProfiles ? withProfiles(backup.saves, here.profiles) : Object.entries(backup.saves);
  const changes = new Map<string, SaveChange>();
  const copies = groupBy(Object.keys(stored), originalId);
  const unreadable: RestorePlan["unreadable"] = [];
  let [profiles, alreadyHere] = [here, 0];

  const textAt = (key: string): string | undefined => changes.get(key)?.text ?? stored[key];

  function put(
    format: SaveFormat<unknown>,
    key: string,
    value: unknown,
    how: Pick<SaveChange, "outcome" | "setAside">,
  ): void {
    if (textAt(key) === undefined) copies.set(originalId(key), [...copies.get(originalId(key)) ?? [], key]);
    const [text, underWay] = [makeSave(format, value), underWayOf(format, key, value, now)];
    changes.set(key, { key, isWork: isWork(format), ...how, ...changes.get(key), text, underWay });
  }

  /** False if no copy that is here can take it in. An earlier restore may have put it under another copy's id. */
  function mergeIn(format: SaveFormat<unknown>, key: string, restored: unknown): boolean {
    const merges = (copies.get(originalId(key)) ?? []).flatMap((copy) => {
      const own = parseSave(format, textAt(copy)!);
      const merged = own.ok ? format.merge!(own.value, restored) : undefined;
      if (!own.ok || merged === undefined) return [];
      return [{ copy, merged, isNew: makeSave(format, merged) !== makeSave(format, own.value) }];
    });
    if (merges.length === 0) return false;
    if (merges.every(({ isNew }) => isNew)) put(format, merges[0].copy, merges[0].merged, { outcome: "updated" });
    else alreadyHere++;
    return true;
  }

  for (const [key, text] of incoming) {
    const save = parseStoredSave(key, text);
    if (!save.ok) {
      unreadable.push({ key, text, reason: save.error });
      continue;
    }
    const { format, value } = save.value;
    if (format === PROFILES_FORMAT) profiles = joinProfiles(here, value as ProfileList, stored);
    else if (!format.merge || !mergeIn(format, key, value)) {
      const own = textAt(key);
      if (own === undefined) put(format, key, value, { outcome: "added" });
      else if (!parseSave(format, own).ok) {
        put(format, key, value, { outcome: "added", setAside: [setAsideKey(key, own), own] });
      } else if (format.merge) {
        let copy = copyId(key, text);
        // The copy that an earlier restore made may have gone another way since.
        while (textAt(copy) !== undefined) copy = copyId(key, copy);
        put(format, copy, value, { outcome: "keptBoth" });
      }
    }
  }
  const arrivals = profiles.profiles.filter(({ id }) => here.profiles.every((known) => known.id !== id));
  return { profiles, arrivals, changes: [...changes.values()], alreadyHere, unreadable };
}
