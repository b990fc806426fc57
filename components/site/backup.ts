import { makeBackup, mergeBackup } from "../../lib/backup.ts";
import { CHEESE_SAVES } from "../../lib/cheese/saves.ts";
import { GAME_IDS } from "../../lib/games.ts";
import { MAZE_SAVES } from "../../lib/maze/saves.ts";
import { message } from "../../lib/messages/message.ts";
import { PROFILES_FORMAT } from "../../lib/players/profiles.ts";
import { fail, ok, type Result } from "../../lib/result.ts";
import type { SaveFormat } from "../../lib/saves.ts";
import { REACTIONS_MUTED_FORMAT, TABLE_NAME_FORMAT } from "../../lib/tables/stored.ts";
import { CANDY_LAND_SAVES } from "../candyland/setup/setup.ts";
import { MONOPOLY_SAVES } from "../monopoly/saves.ts";
import { download, readSaveFile } from "../platform/files.ts";
import { MUTED_FORMAT } from "../platform/sound.ts";
import { readAllSaves, writeAllSaves } from "../platform/storage.ts";
import { isUnderWay, markUnderWay } from "../platform/under_way.ts";

/** Every format that a browser stores. */
const ALL_SAVES: SaveFormat<unknown>[] = [
  ...CANDY_LAND_SAVES,
  ...MONOPOLY_SAVES,
  ...MAZE_SAVES,
  ...CHEESE_SAVES,
  PROFILES_FORMAT,
  TABLE_NAME_FORMAT,
  REACTIONS_MUTED_FORMAT,
  MUTED_FORMAT,
];

const BLOCKED = message("backup.blocked");

/** Gives how many saves could not be read, and so are not in the file. */
export function downloadBackup(): Result<number> {
  const stored = readAllSaves();
  if (!stored) return fail(BLOCKED);
  const { text, leftOut } = makeBackup(stored, GAME_IDS.filter(isUnderWay), ALL_SAVES);
  const day = new Date().toISOString().slice(0, 10);
  download(`rainy-day-backup-${day}.json`, new Blob([text], { type: "application/json" }));
  return ok(leftOut);
}

/** Gives how many saves were added or brought up to date. */
export async function restoreBackup(file: Blob): Promise<Result<number>> {
  const text = await readSaveFile(file);
  if (!text.ok) return text;
  const stored = readAllSaves();
  if (!stored) return fail(BLOCKED);
  const merged = mergeBackup(text.value, stored, ALL_SAVES);
  if (!merged.ok) return merged;
  const { saves, underWay } = merged.value;
  if (!writeAllSaves(saves)) return fail(message("backup.doesNotFit"));
  for (const game of underWay) markUnderWay(game, true);
  return ok(Object.keys(saves).length);
}
