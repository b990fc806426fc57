import type { ComponentChildren, JSX } from "preact";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { ForegroundJob } from "./jobs.ts";

/** For the `<b>` of a message. */
export function bold(text: ComponentChildren): JSX.Element {
  return <b>{text}</b>;
}

interface NumberFieldProps {
  label: string;
  /** As typed, so that whatever reads it can say what is wrong. */
  value: string;
  placeholder?: string;
  disabled?: boolean;
  inputMode?: "numeric" | "text";
  onInput(value: string): void;
}

export function NumberField({ label, onInput, ...input }: NumberFieldProps): JSX.Element {
  return (
    <label class="flex min-w-0 flex-1 items-center gap-2 text-sm font-bold">
      {label}
      <input
        class="field w-0 flex-1 px-2"
        inputMode="numeric"
        autocomplete="off"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...input}
      />
    </label>
  );
}

/** Without a `percent`, it shows only that work is going on. */
export function ProgressBar({ label, percent }: { label: string; percent?: number }): JSX.Element {
  return (
    <div
      class="h-4 overflow-hidden rounded-full bg-sunken"
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
    >
      <div
        class={`h-full rounded-full bg-accent ${percent === undefined ? "opacity-60 motion-safe:animate-pulse" : ""}`}
        style={{ width: `${percent ?? 100}%` }}
      />
    </div>
  );
}

export function ProgressDialog({ job }: { job: ForegroundJob }): JSX.Element | null {
  const progress = job.progress.value;
  const cancel = (): void => job.cancel();
  return progress && (
    <Dialog
      title={progress.title}
      onClose={cancel}
      actions={<Button autofocus onClick={cancel}>{t("ui.cancel")}</Button>}
    >
      <ProgressBar label={progress.title} percent={progress.percent} />
    </Dialog>
  );
}
