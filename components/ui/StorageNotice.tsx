import type { JSX } from "preact";
import { download } from "../../client/download.ts";
import { storageProblem } from "../../client/storage.ts";
import { Button, IconButton } from "./Button.tsx";

export function StorageNotice(): JSX.Element | null {
  const problem = storageProblem.value;
  if (!problem) return null;
  return (
    <div role="alert" class="flex shrink-0 items-center gap-2 bg-accent-tint py-1 pr-1 pl-4 text-sm font-bold">
      <p class="min-w-0 flex-1 wrap-anywhere">
        {problem.kind === "not-saving"
          ? "This browser's storage is blocked or full. You can play, but it won't be saved."
          : `A save could not be opened, and has been kept. ${problem.reason}`}
      </p>
      {problem.kind === "unreadable" && (
        <Button onClick={() => download("rainy-day-save.json", new Blob([problem.text]))}>Download it</Button>
      )}
      <IconButton icon="lucide:x" label="Dismiss" onClick={() => storageProblem.value = null} />
    </div>
  );
}
