// Work lives in IndexedDB. A page reads what it needs into memory as it starts, and writes each change through.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { gameOfSave } from "../../lib/games.ts";
import type { StoredSaves } from "../../lib/saves.ts";
import { localStore, reportNotSaving } from "./local_store.ts";
import { STORAGE_PREFIX } from "./under_way.ts";

interface Write {
  /** Undefined removes the save. */
  text: string | undefined;
  at: number;
}

interface Tables extends DBSchema {
  saves: { key: string; value: Write };
}

/** A page that is closing cannot wait for IndexedDB, so it leaves here what is not yet written, for another page. */
export const PENDING = "pending/";
/** A tab that is only hidden has stored its own changes by then. */
const TAKE_PENDING_AFTER_MS = 1000;

const memory = new Map<string, string>();
/** Changes that wait for the transaction in progress, and those that are in it. */
let [waiting, writing] = [new Map<string, Write>(), new Map<string, Write>()];
let written = Promise.resolve(true);
let connection: Promise<IDBPDatabase<Tables>> | undefined;
let isOpen = (_key: string): boolean => false;
let otherTabs: BroadcastChannel | undefined;
let isLeaving = false;

/** Safari ends the connection of a tab that has been put away. */
function database(): Promise<IDBPDatabase<Tables>> {
  return connection ??= openDB<Tables>("rainy-day", 1, {
    upgrade: (db) => void db.createObjectStore("saves"),
    terminated: () => connection = undefined,
  });
}

async function readWhere(isWanted: (key: string) => boolean): Promise<StoredSaves> {
  const { store } = (await database()).transaction("saves");
  const keys = (await store.getAllKeys()).filter(isWanted);
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, (await store.get(key))!.text!])));
}

/** All of them are written, or none. */
async function commit(changes: Map<string, Write>): Promise<void> {
  const transaction = (await database()).transaction("saves", "readwrite");
  const { store, done } = transaction;
  await Promise.all([
    done,
    ...Array.from(changes, async ([key, write]) => {
      await (write.text === undefined ? store.delete(key) : store.put(write, key));
    }),
  ]);
  otherTabs?.postMessage([...changes.keys()]);
}

async function writeWaiting(): Promise<boolean> {
  [writing, waiting] = [waiting, new Map()];
  try {
    await commit(writing);
    for (const key of writing.keys()) if (!waiting.has(key)) localStore.set(PENDING + key, undefined);
    return true;
  } catch {
    reportNotSaving();
    return false;
  } finally {
    writing = new Map();
  }
}

function leavePending(changes: Iterable<[string, Write]>): void {
  for (const [key, write] of changes) localStore.set(PENDING + key, JSON.stringify(write));
}

async function takePending(): Promise<void> {
  for (const name of localStore.keys().filter((key) => key.startsWith(PENDING))) {
    const [key, left] = [name.slice(PENDING.length), localStore.get(name)];
    if (!left) continue;
    const write: Write = JSON.parse(left);
    const stored = await (await database()).get("saves", key);
    if (!stored || stored.at <= write.at) await commit(new Map([[key, write]]));
    if (localStore.get(name) === left) localStore.set(name, undefined);
  }
}

async function reread(isWanted: (key: string) => boolean, onChange: (key: string) => void): Promise<void> {
  const before = new Map(memory);
  const latest = await readWhere(isWanted);
  for (const key of new Set([...before.keys(), ...Object.keys(latest)].filter(isWanted))) {
    const isChangedHere = waiting.has(key) || writing.has(key) || memory.get(key) !== before.get(key);
    if (isChangedHere || latest[key] === memory.get(key)) continue;
    if (key in latest) memory.set(key, latest[key]);
    else memory.delete(key);
    onChange(key);
  }
}

export const workStore = {
  /** Reads the saves that are no game's, and those whose keys begin with one of `starts`. Then it follows other tabs. */
  async open(starts: string[], onChange: (key: string) => void): Promise<void> {
    isOpen = (key) => !gameOfSave(key) || starts.some((start) => key.startsWith(start));
    // One at a time, or a later reading would take an earlier one's result for this tab's own change, and leave it.
    let reading = Promise.resolve();
    const follow = (isWanted: (key: string) => boolean): Promise<void> =>
      reading = reading.then(() => reread(isWanted, onChange)).catch(reportNotSaving);
    const catchUp = (): Promise<void> => takePending().catch(reportNotSaving).then(() => follow(isOpen));
    otherTabs = new BroadcastChannel("rainy-day:saves");
    otherTabs.onmessage = ({ data: keys }) => follow((key) => isOpen(key) && keys.includes(key));
    let taking: ReturnType<typeof setTimeout> | undefined;
    addEventListener("storage", ({ key, newValue }) => {
      if (!newValue || !key?.startsWith(STORAGE_PREFIX + PENDING)) return;
      clearTimeout(taking);
      taking = setTimeout(catchUp, TAKE_PENDING_AFTER_MS);
    });
    const setLeaving = (leaving: boolean): void => {
      isLeaving = leaving;
      if (leaving) leavePending([...writing, ...waiting]);
    };
    // A phone may end a hidden tab with no further word.
    document.addEventListener("visibilitychange", () => setLeaving(document.hidden));
    addEventListener("pagehide", () => setLeaving(true));
    // A page that the browser kept for the back button heard nothing while it was away.
    addEventListener("pageshow", ({ persisted }) => {
      setLeaving(false);
      if (persisted) catchUp();
    });
    await catchUp();
  },

  isOpen: (key: string): boolean => isOpen(key),
  keys: (): string[] => [...memory.keys()],
  get: (key: string): string | undefined => memory.get(key),

  /** Undefined removes it. Changes made together are stored together, so one can safely take another's place. */
  set(key: string, text: string | undefined): void {
    if (text === undefined) memory.delete(key);
    else if (isOpen(key)) memory.set(key, text);
    if (waiting.size === 0) written = written.then(writeWaiting);
    waiting.set(key, { text, at: Date.now() });
    if (isLeaving) leavePending([[key, waiting.get(key)!]]);
  },

  /** Whether the latest changes were stored. */
  written: (): Promise<boolean> => written,

  /** From IndexedDB itself, whichever game's they are. Rejects if that is blocked. */
  read: readWhere,
};
