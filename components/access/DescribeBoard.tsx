import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

/** Whole sentences. Those that do not apply are left out. */
type Sentences = (string | false | null | undefined)[];

export interface BoardInWords {
  brief: Sentences;
  /** Enough to plan a move from, a line at a time. */
  detail: Sentences[];
}

function joined(sentences: Sentences): string {
  return sentences.filter(Boolean).join(" ");
}

/** For someone who cannot see the board. Like a link that skips to the content, it shows only when it has the focus. */
export function DescribeBoard({ describe }: { describe(): BoardInWords }): JSX.Element {
  const [words, setWords] = useState<BoardInWords | null>(null);
  return (
    <>
      <div class="absolute start-2 top-2 z-30 not-focus-within:sr-only">
        <Button data-describe onClick={() => setWords(describe())}>{t("access.describe")}</Button>
      </div>
      {words && (
        <Dialog title={t("access.board")} onClose={() => setWords(null)}>
          <p>{joined(words.brief)}</p>
          <details>
            <summary class="min-h-11 cursor-pointer content-center font-display font-medium">
              {t("access.inDetail")}
            </summary>
            <ul class="flex flex-col gap-1">{words.detail.map((line, at) => <li key={at}>{joined(line)}</li>)}</ul>
          </details>
        </Dialog>
      )}
    </>
  );
}
