// Reading and writing the saves of all games at once, for a backup and for moving an earlier release's.
import type { RestorePlan, SaveChange } from "../../lib/backup/restore.ts";
import { PROFILES_FORMAT } from "../../lib/players/profiles.ts";
import { makeSave, parseSave, ROOM_SAVES, setAsideKey, type StoredSaves } from "../../lib/saves.ts";
import { localStore } from "../platform/local_store.ts";
import { announceChange, noteUnderWay } from "../platform/storage.ts";
import { UNFINISHED } from "../platform/under_way.ts";
import { PENDING, workStore } from "../platform/work_store.ts";
import { WorkerPool } from "../platform/worker.ts";
import type { SavesJobs } from "./worker.ts";

export const savesWorker: WorkerPool<SavesJobs> = new WorkerPool("/scripts/saves_worker.js");

/** What releases 1.0 and 1.1 kept in `localStorage`, and this one keeps elsewhere or under a profile. */
export const OLD_WORK =
  /^(candyland$|monopoly(\/|-results)|maze-(bests|stars|routes-seen|walk|draft)|cheese-(round|attempt|made-level))/;
export const OLD_SETTINGS =
  /^(cheese-players|(candyland|monopoly)-setup|monopoly-open-game|maze-(theme|easy-walking))$/;
export const OLD_FLAGS = /^under-way\//;

export function readLocalSaves(isWanted: (key: string) => boolean): StoredSaves {
  return Object.fromEntries(localStore.keys().filter(isWanted).map((key) => [key, localStore.get(key)!]));
}

/** Rejects if storage is blocked. */
export async function readAllSaves(): Promise<StoredSaves> {
  const isSave = (key: string): boolean =>
    ![OLD_WORK, OLD_SETTINGS, OLD_FLAGS].some((old) => old.test(key)) &&
    ![UNFINISHED, PENDING, ROOM_SAVES].some((start) => key.startsWith(start));
  await workStore.written();
  return { ...readLocalSaves(isSave), ...await workStore.read(() => true) };
}

/** Each by itself, so that one which does not fit keeps out no other. Gives those that do not read back. */
export async function writeWork({ changes }: RestorePlan): Promise<SaveChange[]> {
  for (const { setAside } of changes) if (setAside) workStore.set(...setAside);
  const work = new Map(changes.filter(({ isWork }) => isWork).map((change) => [change.key, change]));
  for (const { key, text } of work.values()) {
    workStore.set(key, text);
    announceChange(key);
    await workStore.written();
  }
  const stored = await workStore.read((key) => work.has(key)).catch((): StoredSaves => ({}));
  return [...work.values()].filter(({ key, text }) => stored[key] !== text);
}

/** The people, their settings, and the notes of all work but the `unwritten`. False if the people did not fit. */
export function writeSettings({ profiles, changes }: RestorePlan, unwritten: SaveChange[]): boolean {
  const write = (key: string, text: string): boolean => {
    const isSaved = localStore.set(key, text);
    announceChange(key);
    return isSaved;
  };
  const before = localStore.get(PROFILES_FORMAT.name);
  if (before && !parseSave(PROFILES_FORMAT, before).ok) {
    workStore.set(setAsideKey(PROFILES_FORMAT.name, before), before);
  }
  const hasProfiles = write(PROFILES_FORMAT.name, makeSave(PROFILES_FORMAT, profiles));
  for (const change of changes) {
    if (!change.isWork) write(change.key, change.text);
    else if (!unwritten.includes(change)) noteUnderWay(change.key, change.underWay);
  }
  return hasProfiles;
}
