import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/Picture.tsx";
import type { MazeApp } from "../app.ts";

/** Opens a file or text that is dropped on the page or pasted into it, as Load would. */
export function DropTarget({ app }: { app: MazeApp }): JSX.Element | null {
  const dragging = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const isFree = ({ target }: Event): boolean =>
      !document.querySelector("dialog[open]") && !(target instanceof HTMLInputElement);

    function open(event: Event, data: DataTransfer | null): void {
      const text = data?.getData("text/plain");
      // A spreadsheet puts a picture of its cells beside their text, but a copied file's text is only its name.
      const pasted = text ? new File([text], t("maze.load.pasted")) : undefined;
      const file = text?.trim().includes("\n") ? pasted : data?.files[0] ?? pasted;
      if (!file || !isFree(event)) return;
      event.preventDefault();
      app.confirmLeaving("load", () => app.openFile(file));
    }

    document.addEventListener("paste", (event) => open(event, event.clipboardData), { signal });
    document.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Left to itself, the browser would leave the page to show the file.
      event.preventDefault();
      dragging.value = isFree(event);
    }, { signal });
    document.addEventListener("dragleave", () => dragging.value = false, { signal });
    document.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      dragging.value = false;
      open(event, event.dataTransfer);
    }, { signal });
    return () => listening.abort();
  }, []);
  if (!dragging.value) return null;
  return (
    <p class="pointer-events-none absolute inset-2 z-20 flex flex-col items-center justify-center gap-3 rounded-card border-4 border-dashed border-accent bg-card/90 font-display text-2xl">
      <Icon name="lucide:folder-open" class="size-12 text-accent-ink" />
      {t("maze.load.drop")}
    </p>
  );
}
