import * as v from "valibot";
import { GAME_IDS, type GameId } from "./games.ts";
import { message } from "./messages/message.ts";
import { fail, ok, type Result } from "./result.ts";
import { makeSave, parseSave, type SaveFormat } from "./saves.ts";

/** Saves as they are stored, each under its format's name, followed by "/" and an id if it has one. */
export type StoredSaves = Record<string, string>;

export interface Backup {
  saves: StoredSaves;
  /** The games for which the home page offers "Continue". */
  underWay: GameId[];
}

const BACKUP_FORMAT: SaveFormat<Backup> = {
  name: "backup",
  schema: v.object({ saves: v.record(v.string(), v.string()), underWay: v.array(v.picklist(GAME_IDS)) }),
};

function formatOf(key: string, formats: SaveFormat<unknown>[]): SaveFormat<unknown> | undefined {
  return formats.find(({ name }) => name === key.split("/")[0]);
}

/** The backup's text. A save that cannot be read is left out, since it would make the whole file fail to restore. */
export function makeBackup(
  stored: StoredSaves,
  underWay: GameId[],
  formats: SaveFormat<unknown>[],
): { text: string; leftOut: number } {
  const entries = Object.entries(stored).filter(([key]) => formatOf(key, formats));
  const readable = entries.filter(([key, text]) => parseSave(formatOf(key, formats)!, text).ok);
  const text = makeSave(BACKUP_FORMAT, { saves: Object.fromEntries(readable), underWay });
  return { text, leftOut: entries.length - readable.length };
}

/** What to write in order to merge a backup into those that are `stored`. One bad save fails the whole file. */
export function mergeBackup(
  text: string,
  stored: StoredSaves,
  formats: SaveFormat<unknown>[],
): Result<Backup> {
  const backup = parseSave(BACKUP_FORMAT, text);
  if (!backup.ok) return backup;
  const changes: StoredSaves = {};
  for (const [key, restoredText] of Object.entries(backup.value.saves)) {
    const format = formatOf(key, formats);
    if (!format) return fail(message("backup.unknownKind"));
    const restored = parseSave(format, restoredText);
    if (!restored.ok) return fail(message("backup.unreadableSave", { kind: format.name, reason: restored.error }));
    if (!(key in stored)) {
      changes[key] = restoredText;
      continue;
    }
    // One that cannot be read here may come from a newer release, and so be the newer work.
    const here = parseSave(format, stored[key]);
    if (!here.ok || !format.merge) continue;
    const merged = makeSave(format, format.merge(here.value, restored.value));
    if (merged !== makeSave(format, here.value)) changes[key] = merged;
  }
  const isChanged = (game: GameId): boolean => Object.keys(changes).some((key) => key.startsWith(game));
  return ok({ saves: changes, underWay: backup.value.underWay.filter(isChanged) });
}
