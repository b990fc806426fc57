import { signal } from "@preact/signals";
import { loadMessages } from "../platform/messages.ts";

/** Null until it has been fetched. */
export const loadedMaker = signal<typeof import("./maker.ts") | null>(null);

export async function loadMaker(): Promise<void> {
  [loadedMaker.value] = await Promise.all([import("./maker.ts"), loadMessages("mazeMaker")]);
}
