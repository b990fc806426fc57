import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { MazeApp } from "../../../client/maze/app.ts";
import { downloadMaze, uploadMaze } from "../../../client/maze/files.ts";
import type { OpenMaze } from "../../../client/maze/open_maze.ts";
import { MAX_NAME_LENGTH } from "../../../lib/maze/names.ts";
import type { Result } from "../../../lib/result.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

interface SaveDialogProps {
  app: MazeApp;
  open: OpenMaze;
  uploads: boolean;
  onClose(): void;
}

function LinkDialog({ link, onClose }: { link: string; onClose(): void }): JSX.Element {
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
        Anyone with the link can play it. Find it again, or delete it, in the <a class="link" href="/mazes">library</a>.
      </p>
    </Dialog>
  );
}

export function SaveDialog({ app, open, uploads, onClose }: SaveDialogProps): JSX.Element {
  const name = useSignal(open.name.value);
  const link = useSignal<Result<string> | "storing" | null>(null);
  const stored = link.value === "storing" ? null : link.value;
  if (stored?.ok) return <LinkDialog link={stored.value} onClose={onClose} />;

  const download = (event: Event): void => {
    event.preventDefault();
    downloadMaze(name.value, open.maze);
    app.markSaved(name.value);
    onClose();
  };
  const store = async (): Promise<void> => {
    const sent = open.edit.change.value;
    link.value = "storing";
    link.value = await uploadMaze(name.value, open.maze);
    // The dialog may have been closed, and the maze changed, while it was on its way.
    if (link.value.ok && app.open.value === open && open.edit.change.value === sent) app.markSaved(name.value);
  };
  const actions = (
    <>
      {uploads && <Button icon="lucide:link" disabled={link.value === "storing"} onClick={store}>Get a link</Button>}
      <Button kind="primary" icon="lucide:download" onClick={download}>Download</Button>
    </>
  );
  return (
    <Dialog title="Save As" onClose={onClose} actions={actions}>
      <form onSubmit={download}>
        <label class="flex items-center gap-2 font-bold">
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
      {stored && <p class="mt-3 font-bold text-bad" role="alert">{stored.error}</p>}
    </Dialog>
  );
}
