import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { HintAnswer } from "../../lib/puzzles.ts";
import type { Result } from "../../lib/result.ts";
import { t } from "../platform/messages.ts";
import { Button, IconButton } from "./Button.tsx";

interface SteppedHintProps<Move> {
  /** Given while it is asking whether a hint is worth a star. It tells nothing until the player agrees. */
  onAgree?(): void;
  /** Missing while the search goes on. */
  found: Result<HintAnswer<Move>, string> | null | undefined;
  /** Said in place of the number of moves that will win. */
  advice?: string;
  /** Said in place of a puzzle's words for moves that must be undone, and on the button that undoes them. */
  astray?: [text: string, action: string];
  /** The move in words, once it is shown on the board. */
  shown?: string | null;
  onUndo(moves: number): void;
  onShow(move: Move): void;
  /** It has told the player something. */
  onGiven(): void;
  onClose(): void;
}

/** First whether a puzzle can still be won, and then, if asked, the move. It is for one position. */
export function SteppedHint<Move>(props: SteppedHintProps<Move>): JSX.Element {
  const { onAgree, found, shown, onUndo, onShow, onGiven, onClose } = props;
  const hint = found?.ok && typeof found.value === "object" ? found.value : undefined;
  useLayoutEffect(() => void (hint && onGiven()), [hint]);
  const note = useRef<HTMLElement>(null);
  const opener = useRef(document.activeElement as HTMLElement);
  useLayoutEffect(() => void ((onAgree || found) && note.current?.querySelector("button")?.focus()), [found]);
  /** Each answer takes the note away, and the focus must not go with it. */
  const leaving = (answer: () => void) => (): void => {
    opener.current.focus();
    answer();
  };
  const close = leaving(onClose);

  function content(): [text: string, action?: ComponentChildren] {
    if (onAgree) {
      return [t("ui.hint.cost"), <Button key="take" kind="primary" onClick={onAgree}>{t("ui.hint.take")}</Button>];
    }
    if (!found) return [t("ui.hint.thinking")];
    if (!found.ok) return [found.error];
    if (!hint) return [found.value === "unknown" ? t("ui.hint.unknown") : t("ui.hint.unwinnable")];
    if (hint.undo > 0) {
      const [text, action] = props.astray ?? [t("ui.hint.lost"), t("ui.hint.undo", { count: hint.undo })];
      return [text, <Button key="undo" kind="primary" onClick={leaving(() => onUndo(hint.undo))}>{action}</Button>];
    }
    const show = <Button kind="primary" onClick={leaving(() => onShow(hint.moves[0]))}>{t("ui.hint.show")}</Button>;
    return [props.advice ?? t("ui.hint.winnable", { count: hint.moves.length }), show];
  }
  const [text, action] = content();
  // The move is shown on the board, so the note gets out of its way.
  if (shown) return <p role="alert" class="sr-only">{shown}</p>;
  return (
    <section
      ref={note}
      aria-label={t("ui.hint.button")}
      data-question
      onKeyDown={({ key }) => key === "Escape" && close()}
      class="absolute inset-x-3 bottom-2 z-20 mx-auto flex max-w-lg items-center gap-1 rounded-2xl bg-card py-1.5 ps-3 shadow-raised *:[button]:shrink-0 *:[button]:px-2"
    >
      <p role="alert" class="flex-1 leading-tight font-bold">{text}</p>
      {action}
      <IconButton icon="lucide:x" label={t("ui.hint.close")} onClick={close} />
    </section>
  );
}
