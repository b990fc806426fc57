import "../components/common.ts";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../components/platform/messages.ts";
import { removeSave } from "../components/platform/storage.ts";
import {
  type BackupReport,
  downloadBackup,
  listStoredSaves,
  reportOfError,
  restoreBackup,
} from "../components/saves/backup.ts";
import { openSaves } from "../components/saves/open.ts";
import { SpaceList } from "../components/saves/SpaceList.tsx";
import { Button, FileButton } from "../components/ui/Button.tsx";
import { Picture } from "../components/ui/Picture.tsx";
import type { ListedSave } from "../lib/backup/file.ts";

await openSaves();

function Report({ report }: { report?: BackupReport }): JSX.Element {
  return (
    <div role="status" class="space-y-1 font-bold wrap-anywhere">
      {report?.done.map((line) => <p key={line} class="text-good">{line}</p>)}
      {report?.failed.map((line) => <p key={line} class="text-bad">{line}</p>)}
    </div>
  );
}

export default function Backup(): JSX.Element {
  const [backedUp, setBackedUp] = useState<BackupReport>();
  const [restored, setRestored] = useState<BackupReport>();
  const [listed, setListed] = useState<ListedSave[] | BackupReport>();
  const list = (): void => void listStoredSaves().catch(reportOfError).then(setListed);
  useEffect(list, []);

  const working = { done: [t("backup.working")], failed: [] };
  const backUp = async (): Promise<void> => {
    setBackedUp(working);
    setBackedUp(await downloadBackup().catch(reportOfError));
  };
  const restore = async (file: File): Promise<void> => {
    setRestored(working);
    setRestored(await restoreBackup(file).catch(reportOfError));
    list();
  };
  const remove = (key: string): void => {
    removeSave(key);
    setListed((listed as ListedSave[]).filter((save) => save.key !== key));
  };
  return (
    <div class="grid gap-4 md:grid-cols-2">
      <section class="card space-y-3 p-5">
        <h2 class="flex items-center gap-3 text-2xl">
          <Picture name="emoji:package" />
          {t("backup.backUp")}
        </h2>
        <p>{t("backup.backUpAbout")}</p>
        <Button kind="primary" icon="lucide:download" disabled={!IS_BROWSER} onClick={backUp}>
          {t("backup.download")}
        </Button>
        <Report report={backedUp} />
      </section>
      <section class="card space-y-3 p-5">
        <h2 class="flex items-center gap-3 text-2xl">
          <Picture name="emoji:open-file-folder" />
          {t("backup.restore")}
        </h2>
        <p>{t("backup.restoreAbout")}</p>
        <FileButton accept=".json,application/json" onFile={restore}>
          {t("backup.choose")}
        </FileButton>
        <Report report={restored} />
      </section>
      <section class="card min-w-0 space-y-3 p-5 md:col-span-2">
        <h2 class="text-2xl">{t("backup.space.title")}</h2>
        {Array.isArray(listed) ? <SpaceList saves={listed} onDelete={remove} /> : <Report report={listed} />}
      </section>
    </div>
  );
}
