// The one script that has every game's formats.
import { expose } from "comlink";
import { BACKUP_FORMAT, listSaves, makeBackup } from "../../lib/backup/file.ts";
import { planRestore, type RestorePlan } from "../../lib/backup/restore.ts";
import type { ProfileList } from "../../lib/players/profiles.ts";
import { ok, type Result } from "../../lib/result.ts";
import { parseSave, type StoredSaves } from "../../lib/saves.ts";
import { readSaveFile } from "../platform/files.ts";

/** About the longest text that a browser can hold. */
const LARGEST_BACKUP_MIB = 500;

async function planRestoreFrom(file: Blob, stored: StoredSaves, here: ProfileList): Promise<Result<RestorePlan>> {
  const text = await readSaveFile(file, LARGEST_BACKUP_MIB);
  const backup = text.ok ? parseSave(BACKUP_FORMAT, text.value) : text;
  return backup.ok ? ok(planRestore(backup.value, stored, here, Date.now())) : backup;
}

const jobs = { listSaves, makeBackup, planRestore, planRestoreFrom };
export type SavesJobs = typeof jobs;

expose(jobs);
