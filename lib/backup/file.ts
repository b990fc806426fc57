// The file that holds all of a browser's saves, and the list of what is in it.
import * as v from "valibot";
import { type GameId, gameOfSave } from "../games.ts";
import { message } from "../messages/message.ts";
import { describeSave } from "../players/under_way.ts";
import { makeSave, type SaveDescription, type SaveFormat, type StoredSaves } from "../saves.ts";
import { parseStoredSave } from "./formats.ts";

export interface Backup {
  saves: StoredSaves;
  /** Its saves are from before the site had profiles, and under the keys of that time. */
  beforeProfiles?: boolean;
}

export const BACKUP_FORMAT: SaveFormat<Backup> = {
  name: "backup",
  schema: v.object({ saves: v.record(v.string(), v.string()), beforeProfiles: v.optional(v.boolean()) }),
  migrations: [(older) => ({ ...older as object, beforeProfiles: true })],
};

/** `leftOut` counts the saves that cannot be read. */
export function makeBackup(stored: StoredSaves): { text: string; leftOut: number } {
  const entries = Object.entries(stored);
  const readable = entries.filter(([key, text]) => parseStoredSave(key, text).ok);
  const text = makeSave(BACKUP_FORMAT, { saves: Object.fromEntries(readable) });
  return { text, leftOut: entries.length - readable.length };
}

export interface ListedSave extends SaveDescription {
  key: string;
  /** None for one that cannot be read. */
  game?: GameId;
  bytes: number;
}

/** What a person might delete, the largest first. Stars, bests and settings are small, and go with their player. */
export function listSaves(stored: StoredSaves): ListedSave[] {
  return Object.entries(stored).flatMap(([key, text]): ListedSave[] => {
    const [save, bytes] = [parseStoredSave(key, text), new TextEncoder().encode(text).length];
    if (!save.ok) return [{ key, bytes, label: message("saved.unreadable") }];
    const description = describeSave(save.value.format, key, save.value.value);
    return description ? [{ key, bytes, game: gameOfSave(key), ...description }] : [];
  }).sort((a, b) => b.bytes - a.bytes);
}
