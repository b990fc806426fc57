import { setAsideKey, type StoredSaves } from "../../lib/saves.ts";
import { localStore, reportNotSaving, storageProblem } from "../platform/local_store.ts";
import { announceChange } from "../platform/storage.ts";
import { workStore } from "../platform/work_store.ts";
import { profileList } from "../players/profiles.ts";
import {
  OLD_FLAGS,
  OLD_SETTINGS,
  OLD_WORK,
  readAllSaves,
  readLocalSaves,
  savesWorker,
  writeSettings,
  writeWork,
} from "./restore.ts";

/** A tab of the last release may have written again meanwhile, and then the next page moves that. */
function removeIfUnchanged(saves: StoredSaves): void {
  for (const [key, text] of Object.entries(saves)) if (localStore.get(key) === text) localStore.set(key, undefined);
}

/** An earlier release's saves are restored as its backup would be, and removed once their copies read back. */
async function moveOldSaves(): Promise<void> {
  const [work, settings, flags] = [OLD_WORK, OLD_SETTINGS, OLD_FLAGS].map((old) =>
    readLocalSaves((key) => old.test(key))
  );
  const saves = { ...work, ...settings };
  if (Object.keys(saves).length === 0) return removeIfUnchanged(flags);
  // With IndexedDB blocked they still open, from memory.
  const stored = await readAllSaves().catch(() => ({}));
  const plan =
    (await savesWorker.run((jobs) =>
      jobs.planRestore({ saves, beforeProfiles: true }, stored, profileList.peek(), Date.now())
    ))!;
  for (const { key, text, reason } of plan.unreadable) {
    workStore.set(setAsideKey(key, text), text);
    storageProblem.value = { kind: "unreadable", reason, text };
  }
  const isSetAside = await workStore.written();
  const unwritten = await writeWork(plan);
  const isCopied = isSetAside && unwritten.length === 0;
  // The work goes first, since it may have left no room for anything else.
  if (isCopied) removeIfUnchanged({ ...work, ...flags });
  if (writeSettings(plan, unwritten) && isCopied) removeIfUnchanged(settings);
}

/**
 * An island that uses work awaits this once, before its first render. It reads the saves that are no game's, and those
 * whose keys begin with one of `starts`, which is usually the game's id.
 */
export async function openSaves(...starts: string[]): Promise<void> {
  if (typeof document === "undefined") return;
  await workStore.open(starts, announceChange);
  await moveOldSaves().catch(reportNotSaving);
}
