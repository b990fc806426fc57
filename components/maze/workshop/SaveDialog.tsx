import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { MazeApp } from "../../../client/maze/app.ts";
import { downloadMaze, uploadMaze } from "../../../client/maze/files.ts";
import type { OpenMaze } from "../../../client/maze/open_maze.ts";
import { MAX_NAME_LENGTH } from "../../../lib/maze/names.ts";
import { ok, type Result } from "../../../lib/result.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

interface SaveDialogProps {
  app: MazeApp;
  open: OpenMaze;
  uploads: boolean;
  onClose(): void;
}

function LinkDialog({ link, stored, onClose }: { link: string; stored: boolean; onClose(): void }): JSX.Element {
  const copied = useSignal(false);
  const actions = (
    <>
      {/* Browsers withhold the clipboard over plain HTTP. */}
      {navigator.clipboard && (
        <Button
          icon="lucide:copy"
          onClick={() => navigator.clipboard.writeText(link).then(() => copied.value = true, () => {})}
        >
          {copied.value ? "Copied" : "Copy link"}
        </Button>
      )}
      <Button kind="primary" autofocus onClick={onClose}>Done</Button>
    </>
  );
  return (
    <Dialog title="Your maze has a link" onClose={onClose} actions={actions}>
      <input
        class="field w-full"
        aria-label="Link"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p class="mt-3 text-soft">
        Anyone with the link can play it. {stored
          ? (
            <>
              Find it again, or delete it, in the <a class="link" href="/mazes">library</a>.
            </>
          )
          : "It holds the seed, which grows the same maze every time."}
      </p>
    </Dialog>
  );
}

export function SaveDialog({ app, open, uploads, onClose }: SaveDialogProps): JSX.Element {
  const name = useSignal(open.name.value);
  const link = useSignal<Result<string> | "storing" | null>(null);
  const stored = link.value === "storing" ? null : link.value;
  const sending = useMemo(() => new AbortController(), []);
  useEffect(() => () => sending.abort(), []);
  if (stored?.ok) return <LinkDialog link={stored.value} stored={!open.seedLink} onClose={onClose} />;

  const download = (event: Event): void => {
    event.preventDefault();
    downloadMaze(name.value, open.maze);
    app.markSaved(name.value);
    onClose();
  };
  const store = async (): Promise<void> => {
    if (open.seedLink) return void (link.value = ok(location.origin + open.seedLink));
    link.value = "storing";
    link.value = await uploadMaze(name.value, open.maze, sending.signal);
    if (link.value.ok && !sending.signal.aborted) app.markSaved(name.value);
  };
  const actions = (
    <>
      {(uploads || open.seedLink) && (
        <Button icon="lucide:link" disabled={link.value === "storing"} onClick={store}>Get a link</Button>
      )}
      <Button kind="primary" icon="lucide:download" onClick={download}>Download</Button>
    </>
  );
  return (
    <Dialog title="Save As" onClose={onClose} actions={actions}>
      <form onSubmit={download}>
        <label class="flex items-center gap-3 font-bold">
          Name
          <input
            class="field flex-1"
            autofocus
            maxLength={MAX_NAME_LENGTH}
            value={name.value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => name.value = event.currentTarget.value}
          />
          <span class="text-soft" aria-hidden="true">.txt</span>
        </label>
      </form>
      {link.value === "storing" && <p class="mt-3 text-soft" role="status">Sending your maze… Close this to cancel.</p>}
      {stored && <p class="mt-3 font-bold text-bad" role="alert">{stored.error}</p>}
    </Dialog>
  );
}
