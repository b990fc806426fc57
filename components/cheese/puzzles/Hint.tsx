import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HintAnswer } from "../../../lib/cheese/puzzles/solver.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { useCheeseJob } from "../jobs.ts";
import type { LivePuzzle } from "./live_puzzle.ts";
import { describeMove } from "./tools.ts";

interface HintProps {
  game: LivePuzzle;
  /** Then it asks first, and tells nothing until the player agrees. */
  costsStar?: boolean;
  /** It has told the player something. */
  onGiven(): void;
  onClose(): void;
}

/** First whether the puzzle can still be won, and then, if asked, the move. It is for one position. */
export function Hint({ game, costsStar = false, onGiven, onClose }: HintProps): JSX.Element {
  const history = game.history.value;
  const [isAsking, setIsAsking] = useState(costsStar);
  const found = useCheeseJob<HintAnswer>(history, isAsking ? undefined : (jobs) => jobs.findHint(game.plan, history));
  const hint = found?.ok && typeof found.value === "object" ? found.value : undefined;
  useLayoutEffect(() => void (hint && onGiven()), [hint]);
  const note = useRef<HTMLElement>(null);
  const opener = useRef(document.activeElement as HTMLElement);
  useLayoutEffect(() => void ((isAsking || found) && note.current?.querySelector("button")?.focus()), [found]);
  const close = (): void => {
    opener.current.focus();
    onClose();
  };

  function content(): [text: string, action?: ComponentChildren] {
    if (isAsking) {
      return [
        t("cheesePuzzles.hint.cost"),
        <Button key="take" kind="primary" onClick={() => setIsAsking(false)}>{t("cheesePuzzles.hint.take")}</Button>,
      ];
    }
    if (!found) return [t("cheesePuzzles.hint.thinking")];
    if (!found.ok) return [found.error];
    if (!hint) {
      return [
        found.value === "unknown" ? t("cheesePuzzles.hint.unknown") : t("cheesePuzzles.hint.unwinnable"),
      ];
    }
    if (hint.undo > 0) {
      return [
        t("cheesePuzzles.hint.lost"),
        <Button key="undo" kind="primary" onClick={() => game.undo(hint.undo)}>
          {t("cheesePuzzles.hint.undo", { count: hint.undo })}
        </Button>,
      ];
    }
    const show = (
      <Button kind="primary" onClick={() => game.hinted.value = hint.moves[0]}>{t("cheesePuzzles.hint.show")}</Button>
    );
    return [t("cheesePuzzles.hint.winnable", { count: hint.moves.length }), show];
  }
  const [text, action] = content();
  // The move is shown on the board, so the note gets out of its way.
  if (game.hinted.value) return <p role="alert" class="sr-only">{describeMove(game, game.hinted.value)}</p>;
  return (
    <section
      ref={note}
      aria-label={t("cheesePuzzles.hint.button")}
      onKeyDown={({ key }) => key === "Escape" && close()}
      class="absolute inset-x-3 bottom-2 z-20 mx-auto flex max-w-lg items-center gap-1 rounded-2xl bg-card py-1.5 pl-3 shadow-raised *:[button]:shrink-0 *:[button]:px-2"
    >
      <p role="alert" class="flex-1 leading-tight font-bold">{text}</p>
      {action}
      <IconButton icon="lucide:x" label={t("cheesePuzzles.hint.close")} onClick={close} />
    </section>
  );
}
