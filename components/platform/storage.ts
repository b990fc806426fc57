import { type Signal, signal } from "@preact/signals";
import { type UnderWay, underWayOf } from "../../lib/players/under_way.ts";
import {
  formatNameOf,
  isWork,
  makeSave,
  originalId,
  parseSave,
  type SaveFormat,
  setAsideKey,
} from "../../lib/saves.ts";
import { localStore, storageProblem } from "./local_store.ts";
import { STORAGE_PREFIX, UNFINISHED } from "./under_way.ts";
import { workStore } from "./work_store.ts";

let askedToKeep = false;

/** Asks the browser not to erase the site's storage when it has gone unused. Plain HTTP has no way to ask. */
export function askToKeepStorage(): void {
  if (askedToKeep) return;
  askedToKeep = true;
  navigator.storage?.persist().catch(() => {});
}

const revisions = new Map<string, Signal<number>>();

/** Changes whenever a save of this format does, in any tab. */
export function revisionOf({ name }: { name: string }): Signal<number> {
  if (!revisions.has(name)) revisions.set(name, signal(0));
  return revisions.get(name)!;
}

function revise(key: string): void {
  const revision = revisionOf({ name: formatNameOf(key) });
  revision.value = revision.peek() + 1;
}

const watchers = new Set<(key: string) => void>();

/** For a change that no `SaveEntry` of this page made: another tab's, or a restore's. */
export function announceChange(key: string): void {
  revise(key);
  for (const watcher of [...watchers]) watcher(key);
}

if (typeof document !== "undefined") {
  addEventListener("storage", ({ key }) => key && announceChange(key.slice(STORAGE_PREFIX.length)));
  // A page that the browser kept for the back button heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && localStore.keys().forEach(announceChange));
}

/** Tells the home page of a save. Null says that there is nothing to finish. */
export function noteUnderWay(key: string, underWay: UnderWay | null): void {
  localStore.set(UNFINISHED + key, underWay ? JSON.stringify(underWay) : undefined);
}

/** Whichever game's it is, and wherever it is kept. */
export function removeSave(key: string): void {
  localStore.set(key, undefined);
  workStore.set(key, undefined);
  noteUnderWay(key, null);
  revise(key);
}

export async function removeSavesOf(profileId: string): Promise<void> {
  const isTheirs = (key: string): boolean => key.split("/")[1] === profileId;
  const work = await workStore.read(isTheirs).catch(() => ({}));
  [...localStore.keys(), ...workStore.keys(), ...Object.keys(work)].filter(isTheirs).forEach(removeSave);
}

const storeOf = (format: SaveFormat<unknown>): typeof localStore | typeof workStore =>
  isWork(format) ? workStore : localStore;

/** Checking a long game takes longer than a frame, so each text is parsed once. Nobody changes a value in place. */
const lastRead = new Map<string, { text: string; value: unknown }>();

/** One versioned, validated value in this browser's storage. Work is there once the page has called `openSaves`. */
export class SaveEntry<Value> {
  #key: string;
  #format: SaveFormat<Value>;

  /** `id` tells apart several saves of one format. */
  constructor(format: SaveFormat<Value>, id?: string) {
    this.#format = format;
    this.#key = id === undefined ? format.name : `${format.name}/${id}`;
  }

  /** Undefined if there is none, or if it cannot be read, which is reported. */
  read(): Value | undefined {
    const text = this.#text;
    if (!text) return undefined;
    if (lastRead.get(this.#key)?.text !== text) {
      const save = parseSave(this.#format, text);
      lastRead.set(this.#key, { text, value: save.ok ? save.value : undefined });
      if (!save.ok) storageProblem.value = { kind: "unreadable", reason: save.error, text };
    }
    return lastRead.get(this.#key)!.value as Value | undefined;
  }

  /** If storage will not take it, the player is told, and it lasts until the page is left. */
  write(value: Value): void {
    // Firefox puts the request to the player, which a setting is not worth.
    if (isWork(this.#format)) askToKeepStorage();
    this.#change(makeSave(this.#format, value), value);
  }

  remove(): void {
    if (this.#text !== undefined) this.#change(undefined);
  }

  /** Calls back when another tab writes here. Returns the function that stops it. */
  watch(onChange: (value: Value) => void): () => void {
    const watcher = (key: string): void => {
      const value = key === this.#key ? this.read() : undefined;
      if (value !== undefined) onChange(value);
    };
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }

  get #text(): string | undefined {
    return storeOf(this.#format).get(this.#key);
  }

  #change(text: string | undefined, value?: Value): void {
    const [format, key, old] = [this.#format, this.#key, this.#text];
    if (isWork(format) && !workStore.isOpen(key)) throw new Error(`${key} would be written without being read.`);
    if (old === text) return;
    if (old && this.read() === undefined) workStore.set(setAsideKey(key, old), old);
    storeOf(format).set(key, text);
    if (text) lastRead.set(key, { text, value });
    else lastRead.delete(key);
    if (format.describe) noteUnderWay(key, text ? underWayOf(format, key, value!, Date.now()) : null);
    revise(key);
  }
}

export interface Saved<Value> {
  id: string;
  value: Value;
}

/** Saves of one format, each under an id that says what it is, so that none is written over another. */
export class SaveList<Value> {
  constructor(protected readonly format: SaveFormat<Value>, private readonly within = "") {}

  at(id: string): SaveEntry<Value> {
    return new SaveEntry(this.format, id);
  }

  /** Those that can be read, in no order. A component or a computed signal that asks is kept up to date. */
  all(): Saved<Value>[] {
    revisionOf(this.format).value;
    const start = `${this.format.name}/${this.within}`;
    return storeOf(this.format).keys().filter((key) => key.startsWith(start)).flatMap((key) => {
      const id = key.slice(start.length);
      const value = this.at(id).read();
      return value === undefined ? [] : [{ id, value }];
    });
  }

  /** Has a second copy, which a restore kept, change places with the save that a game opens. */
  bringForward(id: string): void {
    const [copy, original] = [this.at(id), this.at(originalId(id))];
    const [chosen, other] = [copy.read(), original.read()];
    if (chosen === undefined || id === originalId(id)) return;
    original.write(chosen);
    if (other === undefined) copy.remove();
    else copy.write(other);
  }
}

/** A signal whose value outlives the page. On the server it is only the fallback. */
export function persistedSignal<Value>(format: SaveFormat<Value>, fallback: Value): Signal<Value> {
  const slot = new SaveEntry(format);
  const value = signal(slot.read() ?? fallback);
  let stored = value.peek();
  value.subscribe((next) => {
    if (next !== stored) slot.write(stored = next);
  });
  return value;
}

// What one tab has chosen, such as its player or its game. It outlives a reload, and no other tab changes it.

export function readTabValue(name: string): string | null {
  if (typeof document === "undefined") return null;
  try {
    return sessionStorage.getItem(STORAGE_PREFIX + name);
  } catch {
    return null;
  }
}

export function writeTabValue(name: string, value: string): void {
  if (typeof document === "undefined") return;
  try {
    sessionStorage.setItem(STORAGE_PREFIX + name, value);
  } catch {
    // The saves themselves fail too, and report it.
  }
}
