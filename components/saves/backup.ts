// What the backup page does, and the sentences in which it says so.
import type { ListedSave } from "../../lib/backup/file.ts";
import { download } from "../platform/files.ts";
import { formatList, t } from "../platform/messages.ts";
import { askToKeepStorage } from "../platform/storage.ts";
import { WorkerStartError } from "../platform/worker.ts";
import { profileList, profileName } from "../players/profiles.ts";
import { readAllSaves, savesWorker, writeSettings, writeWork } from "./restore.ts";

export interface BackupReport {
  done: string[];
  failed: string[];
}

export function reportOfError(error: unknown): BackupReport {
  return { done: [], failed: [t(error instanceof WorkerStartError ? "backup.needsConnection" : "backup.blocked")] };
}

export async function listStoredSaves(): Promise<ListedSave[]> {
  const stored = await readAllSaves();
  return (await savesWorker.run((jobs) => jobs.listSaves(stored)))!;
}

export async function downloadBackup(): Promise<BackupReport> {
  const stored = await readAllSaves();
  const { text, leftOut } = (await savesWorker.run((jobs) => jobs.makeBackup(stored)))!;
  const day = new Date().toISOString().slice(0, 10);
  download(`rainy-day-backup-${day}.json`, new Blob([text], { type: "application/json" }));
  return leftOut === 0
    ? { done: [t("backup.downloaded")], failed: [] }
    : { done: [], failed: [t("backup.downloadedInPart", { count: leftOut })] };
}

export async function restoreBackup(file: Blob): Promise<BackupReport> {
  const stored = await readAllSaves();
  const planned =
    (await savesWorker.run(async (jobs) => await jobs.planRestoreFrom(file, stored, profileList.peek())))!;
  if (!planned.ok) return { done: [], failed: [t("backup.notRestored", { reason: planned.error })] };
  const plan = planned.value;
  askToKeepStorage();
  const unwritten = await writeWork(plan);
  const hasProfiles = writeSettings(plan, unwritten);

  const written = plan.changes.filter((change) => !unwritten.includes(change));
  const work = written.filter(({ isWork }) => isWork);
  const done = (["added", "updated", "keptBoth"] as const).flatMap((kind) => {
    const count = work.filter(({ outcome }) => outcome === kind).length;
    return count > 0 ? [t(`backup.report.${kind}`, { count })] : [];
  });
  if (plan.arrivals.length > 0) {
    done.unshift(t("backup.report.players", { names: formatList(plan.arrivals.map(profileName)) }));
  }
  if (work.length < written.length) done.push(t("backup.report.settings"));
  if (done.length > 0 && plan.alreadyHere > 0) done.push(t("backup.report.alreadyHere", { count: plan.alreadyHere }));

  const failed: string[] = [];
  const [unreadable, notFitting] = [plan.unreadable, unwritten.length + Number(!hasProfiles)];
  if (notFitting > 0) failed.push(t("backup.report.doesNotFit", { count: notFitting }));
  if (unreadable.length > 0) {
    failed.push(t("backup.report.unreadable", { count: unreadable.length, reason: unreadable[0].reason }));
  }
  if (failed.length === 0) done.unshift(t(done.length > 0 ? "backup.restored" : "backup.nothingNew"));
  return { done, failed };
}
