import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { MAX_MAZE_NAME_LENGTH, typedMazeName } from "../../../lib/maze/names.ts";
import type { Result } from "../../../lib/result.ts";
import { rich, t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { MazeApp } from "../app.ts";
import type { OpenMaze } from "../open_maze.ts";
import { mazeAddress } from "../../../lib/maze/address.ts";
import { downloadMaze, sourceFor } from "./save_as.ts";

/** Leaving the page in the same moment could cancel a download. */
const DOWNLOAD_START_MS = 250;

interface SaveDialogProps {
  app: MazeApp;
  open: OpenMaze;
  uploads: boolean;
  /** What the player was about to do when asked to save. */
  onSaved?(): void;
  onClose(): void;
}

function LinkDialog({ source, onDone, onClose }: { source: string; onDone(): void; onClose(): void }): JSX.Element {
  const actions = <Button kind="primary" autofocus onClick={onDone}>{t("ui.done")}</Button>;
  return (
    <Dialog title={t("mazeMaker.save.hasLink")} onClose={onClose} actions={actions}>
      <CopyField label={t("mazeMaker.save.link")} text={location.origin + mazeAddress(source)} />
      <p class="mt-3 text-soft">
        {source.startsWith("?")
          ? t("mazeMaker.save.holdsSeed")
          : rich("mazeMaker.save.stored", { link: (text) => <a class="link" href="/mazes">{text}</a> })}
      </p>
    </Dialog>
  );
}

export function SaveDialog({ app, open, uploads, onSaved, onClose }: SaveDialogProps): JSX.Element {
  const name = useSignal(open.name.value);
  const link = useSignal<Result<string, string> | "storing" | null>(null);
  const stored = link.value === "storing" ? null : link.value;
  const sending = useMemo(() => new AbortController(), []);
  useEffect(() => () => sending.abort(), []);
  const done = (): void => {
    onClose();
    onSaved?.();
  };
  if (stored?.ok) return <LinkDialog source={stored.value} onDone={done} onClose={onClose} />;

  const chosen = (): string => typedMazeName(name.value, t("maze.untitled"));
  const download = (event: Event): void => {
    event.preventDefault();
    downloadMaze(chosen(), open.maze);
    app.markSaved(chosen());
    onClose();
    if (onSaved) setTimeout(onSaved, DOWNLOAD_START_MS);
  };
  const store = async (): Promise<void> => {
    const storedName = chosen();
    link.value = "storing";
    const source = await sourceFor(open, storedName, sending.signal);
    if (source.ok && !sending.signal.aborted) app.markSaved(storedName, source.value);
    link.value = source;
  };
  const actions = (
    <>
      {(uploads || open.seedQuery) && (
        <Button icon="lucide:link" disabled={link.value === "storing"} onClick={store}>
          {t("mazeMaker.save.getLink")}
        </Button>
      )}
      <Button kind="primary" icon="lucide:download" onClick={download}>{t("maze.download")}</Button>
    </>
  );
  return (
    <Dialog title={t("maze.saveAs")} onClose={onClose} actions={actions}>
      <form onSubmit={download}>
        <label class="flex items-center gap-3 font-bold">
          {t("mazeMaker.save.name")}
          <input
            class="field flex-1"
            autofocus
            maxLength={MAX_MAZE_NAME_LENGTH}
            value={name.value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => name.value = event.currentTarget.value}
          />
          <span class="text-soft" dir="ltr" aria-hidden="true">.txt</span>
        </label>
      </form>
      {link.value === "storing" && <p class="mt-3 text-soft" role="status">{t("mazeMaker.save.sending")}</p>}
      {stored && <p class="mt-3 font-bold text-bad" role="alert">{stored.error}</p>}
    </Dialog>
  );
}
