import { type Signal, signal } from "@preact/signals";
import type { StoredSaves } from "../../lib/backup.ts";
import type { Message } from "../../lib/messages/message.ts";
import { makeSave, parseSave, type SaveFormat } from "../../lib/saves.ts";
import { STORAGE_PREFIX } from "./under_way.ts";

export type StorageProblem =
  | { kind: "not-saving" }
  | { kind: "unreadable"; reason: Message; text: string };

/** The game frame shows this to the player. */
export const storageProblem: Signal<StorageProblem | null> = signal(null);

let warnedOfNotSaving = false;
let askedToKeep = false;

/** Asks the browser not to erase the site's storage when it has gone unused. Plain HTTP has no way to ask. */
function askToKeepStorage(): void {
  if (askedToKeep || typeof document === "undefined") return;
  askedToKeep = true;
  navigator.storage?.persist().catch(() => {});
}

/** Storage throws when it is blocked or full. The games go on without it, and say so once. */
function attempt<Value>(work: (storage: Storage) => Value): Value | undefined {
  if (typeof document === "undefined") return undefined;
  try {
    return work(localStorage);
  } catch {
    if (!warnedOfNotSaving) storageProblem.value = { kind: "not-saving" };
    warnedOfNotSaving = true;
    return undefined;
  }
}

const revisions = new Map<string, Signal<number>>();

/** Changes whenever a save of this format does, in any tab. */
export function revisionOf({ name }: { name: string }): Signal<number> {
  if (!revisions.has(name)) revisions.set(name, signal(0));
  return revisions.get(name)!;
}

function noteChange(key: string): void {
  const revision = revisionOf({ name: key.slice(STORAGE_PREFIX.length).split("/")[0] });
  revision.value = revision.peek() + 1;
}

if (typeof document !== "undefined") addEventListener("storage", ({ key }) => key && noteChange(key));

export function removeSavesOf(profileId: string): void {
  attempt((storage) =>
    Object.keys(storage).forEach((key) => key.split("/")[1] === profileId && storage.removeItem(key))
  );
}

/** One versioned, validated value in this browser's storage. */
export class SaveEntry<Value> {
  #key: string;
  #format: SaveFormat<Value>;
  #unreadableText: string | null = null;

  /** `id` tells apart several saves of one format. */
  constructor(format: SaveFormat<Value>, id?: string) {
    this.#format = format;
    this.#key = `${STORAGE_PREFIX}${format.name}${id === undefined ? "" : `/${id}`}`;
  }

  /** The ids of the saves of one format. */
  static ids(format: SaveFormat<unknown>): string[] {
    const start = `${STORAGE_PREFIX}${format.name}/`;
    const keys = attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  /** Undefined if there is none, or if it cannot be read, which is reported. */
  read(): Value | undefined {
    const text = attempt((storage) => storage.getItem(this.#key));
    if (!text) return undefined;
    const save = parseSave(this.#format, text);
    if (save.ok) return save.value;
    this.#unreadableText = text;
    storageProblem.value = { kind: "unreadable", reason: save.error, text };
    return undefined;
  }

  write(value: Value): boolean {
    // Only work is merged on restoring. Firefox puts the request to the player, which a setting is not worth.
    if (this.#format.merge) askToKeepStorage();
    return this.#change((storage) => storage.setItem(this.#key, makeSave(this.#format, value)));
  }

  remove(): void {
    this.#change((storage) => storage.removeItem(this.#key));
  }

  /** Calls back when another tab writes here. Returns the function that stops it. */
  watch(onChange: (value: Value) => void): () => void {
    const reread = (): void => {
      const value = this.read();
      if (value !== undefined) onChange(value);
    };
    const watching = new AbortController();
    const { signal } = watching;
    addEventListener("storage", ({ key }) => key === this.#key && reread(), { signal });
    // A page that the browser kept for the back button heard nothing while it was away.
    addEventListener("pageshow", ({ persisted }) => persisted && reread(), { signal });
    return () => watching.abort();
  }

  #change(change: (storage: Storage) => void): boolean {
    return attempt((storage) => {
      // A later release may be able to read it, so it is set aside and never overwritten.
      if (this.#unreadableText) storage.setItem(`unreadable:${this.#key}:${Date.now()}`, this.#unreadableText);
      this.#unreadableText = null;
      change(storage);
      noteChange(this.#key);
      return true;
    }) ?? false;
  }
}

export interface Saved<Value> {
  id: string;
  value: Value;
}

/** Saves of one format, each under an id that says whose or what it is, so that none is written over another. */
export class SaveList<Value> {
  constructor(protected readonly format: SaveFormat<Value>, private readonly within = "") {}

  at(id: string): SaveEntry<Value> {
    return new SaveEntry(this.format, id);
  }

  /** Those that can be read, in no order. */
  all(): Saved<Value>[] {
    const ids = SaveEntry.ids(this.format).filter((id) => id.startsWith(this.within));
    return ids.map((id) => id.slice(this.within.length)).flatMap((id) => {
      const value = this.at(id).read();
      return value === undefined ? [] : [{ id, value }];
    });
  }
}

/** All that the site has in this browser's storage, or undefined if that is blocked. */
export function readAllSaves(): StoredSaves | undefined {
  return attempt((storage) =>
    Object.fromEntries(
      Object.entries<string>(storage).filter(([key]) => key.startsWith(STORAGE_PREFIX))
        .map(([key, text]) => [key.slice(STORAGE_PREFIX.length), text]),
    )
  );
}

/** Writes all of `saves`, or none of them if they do not fit. */
export function writeAllSaves(saves: StoredSaves): boolean {
  askToKeepStorage();
  const before = new Map<string, string | null>();
  try {
    for (const [name, text] of Object.entries(saves)) {
      const key = STORAGE_PREFIX + name;
      const old = localStorage.getItem(key);
      localStorage.setItem(key, text);
      before.set(key, old);
    }
    return true;
  } catch {
    // In reverse, each step returns to a state that did fit.
    for (const [key, old] of [...before].reverse()) {
      if (old === null) localStorage.removeItem(key);
      else localStorage.setItem(key, old);
    }
    return false;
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
