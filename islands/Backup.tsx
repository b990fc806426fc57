import "../components/common.ts";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../components/platform/messages.ts";
import { downloadBackup, restoreBackup } from "../components/site/backup.ts";
import { Button, FileButton } from "../components/ui/Button.tsx";
import { Picture } from "../components/ui/Picture.tsx";
import { fail, ok, type Result } from "../lib/result.ts";

function backUp(): Result<string, string> {
  const leftOut = downloadBackup();
  if (!leftOut.ok) return fail(t(leftOut.error));
  if (leftOut.value === 0) return ok(t("backup.downloaded"));
  return fail(t("backup.downloadedInPart", { count: leftOut.value }));
}

async function restore(file: File): Promise<Result<string, string>> {
  const restored = await restoreBackup(file);
  if (!restored.ok) return fail(t("backup.notRestored", { reason: restored.error }));
  if (restored.value === 0) return ok(t("backup.nothingNew"));
  return ok(t("backup.restored", { count: restored.value }));
}

function Report({ result }: { result?: Result<string, string> }): JSX.Element {
  return (
    <p role="status" class={`font-bold wrap-anywhere ${result?.ok ? "text-good" : "text-bad"}`}>
      {result && (result.ok ? result.value : result.error)}
    </p>
  );
}

export default function Backup(): JSX.Element {
  const [backedUp, setBackedUp] = useState<Result<string, string>>();
  const [restored, setRestored] = useState<Result<string, string>>();
  return (
    <div class="grid gap-4 md:grid-cols-2">
      <section class="card space-y-3 p-5">
        <h2 class="flex items-center gap-3 text-2xl">
          <Picture name="emoji:package" />
          {t("backup.backUp")}
        </h2>
        <p>{t("backup.backUpAbout")}</p>
        <Button kind="primary" icon="lucide:download" disabled={!IS_BROWSER} onClick={() => setBackedUp(backUp())}>
          {t("backup.download")}
        </Button>
        <Report result={backedUp} />
      </section>
      <section class="card space-y-3 p-5">
        <h2 class="flex items-center gap-3 text-2xl">
          <Picture name="emoji:open-file-folder" />
          {t("backup.restore")}
        </h2>
        <p>{t("backup.restoreAbout")}</p>
        <FileButton accept=".json,application/json" onFile={async (file) => setRestored(await restore(file))}>
          {t("backup.choose")}
        </FileButton>
        <Report result={restored} />
      </section>
    </div>
  );
}
