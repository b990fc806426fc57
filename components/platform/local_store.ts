// `localStorage`, which holds only what the first paint needs, and what is told to the player when saving fails.
import { type Signal, signal } from "@preact/signals";
import type { Message } from "../../lib/messages/message.ts";
import { STORAGE_PREFIX } from "./under_way.ts";

export type StorageProblem =
  | { kind: "not-saving" }
  | { kind: "unreadable"; reason: Message; text: string };

/** The game frame shows this to the player. */
export const storageProblem: Signal<StorageProblem | null> = signal(null);

let warnedOfNotSaving = false;

/** Storage throws when it is blocked or full. The games go on without it, and say so once. */
export function reportNotSaving(): void {
  if (!warnedOfNotSaving) storageProblem.value = { kind: "not-saving" };
  warnedOfNotSaving = true;
}

function attempt<Value>(work: (storage: Storage) => Value): Value | undefined {
  if (typeof document === "undefined") return undefined;
  try {
    return work(localStorage);
  } catch {
    reportNotSaving();
    return undefined;
  }
}

/** What storage would not take. It lasts until the page is left. */
const unsaved = new Map<string, string>();

export const localStore = {
  keys(): string[] {
    const keys = attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(STORAGE_PREFIX)).map((key) => key.slice(STORAGE_PREFIX.length));
  },

  get(key: string): string | undefined {
    return unsaved.get(key) ?? attempt((storage) => storage.getItem(STORAGE_PREFIX + key)) ?? undefined;
  },

  /** Undefined removes it. False if it will not outlive the page. */
  set(key: string, text: string | undefined): boolean {
    unsaved.delete(key);
    const isSaved = attempt((storage) => {
      if (text === undefined) storage.removeItem(STORAGE_PREFIX + key);
      else storage.setItem(STORAGE_PREFIX + key, text);
      return true;
    }) ?? false;
    if (!isSaved && text !== undefined) unsaved.set(key, text);
    return isSaved;
  },
};
