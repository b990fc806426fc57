import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../platform/messages.ts";
import { Button } from "./Button.tsx";

/** Plain HTTP has no clipboard API, so there the older command is used. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** A link or a line of text, and a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | false>(false);
  return (
    <div class="flex w-full min-w-0 flex-1 gap-2">
      <input
        ref={field}
        class="field w-0 flex-1 text-sm"
        aria-label={label}
        dir="auto"
        readOnly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button
        icon={copied === text ? "lucide:check" : "lucide:copy"}
        class="px-3"
        disabled={!IS_BROWSER}
        onClick={async () => setCopied(await copyFrom(field.current!) && text)}
      >
        {t(copied === text ? "ui.copied" : "ui.copy")}
      </Button>
    </div>
  );
}
