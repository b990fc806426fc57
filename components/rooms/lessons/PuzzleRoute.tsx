import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PuzzlePosition } from "../../../lib/cheese/puzzles/turns.ts";
import { puzzleRound, type PuzzleRoundMove } from "../../../lib/rooms/puzzle_round.ts";
import { LivePuzzle } from "../../cheese/puzzles/live_puzzle.ts";
import { PuzzleArea } from "../../cheese/puzzles/PuzzleArea.tsx";
import { describeMove } from "../../cheese/puzzles/description.ts";
import { t } from "../../platform/messages.ts";
import { IconButton } from "../../ui/Button.tsx";
import type { LookBackProps } from "../round_look.ts";

/** One pupil's moves at a puzzle, to step through on its board. */
export function PuzzleRoute({ board, routes: [route] }: LookBackProps<"cheese">): JSX.Element {
  const moves = route as PuzzleRoundMove[];
  const histories = useMemo(() => {
    const referee = puzzleRound.referee(board);
    const histories = [referee.start];
    for (const move of moves) {
      const next = referee.apply(histories.at(-1), move);
      if (next.ok) histories.push(next.value);
    }
    return histories as PuzzlePosition[][];
  }, [board, route]);
  const [made, setMade] = useState(histories.length - 1);
  const [before, game] = useMemo(() => [made - 1, made].map((at) => new LivePuzzle(board.plan, histories[at])), [made]);
  const move = moves[made - 1];
  const words = !move
    ? t("lessonPage.route.start")
    : move.kind === "undo"
    ? t("ui.hint.undo", { count: move.moves })
    : describeMove(before, move);
  const step = (by: 1 | -1): JSX.Element => (
    <IconButton
      kind="plain"
      data-repeatable
      icon={by > 0 ? "lucide:arrow-right" : "lucide:arrow-left"}
      label={by > 0 ? t("lessonPage.pupil.next") : t("lessonPage.back")}
      disabled={!(made + by in histories)}
      onClick={() => setMade(made + by)}
    />
  );
  return (
    <div class="flex size-full flex-col gap-1" data-game="cheese">
      <div class="flex items-center gap-2">
        {step(-1)}
        <p role="status" class="flex-1 text-center leading-tight">
          <b class="block">{t("lessonPage.taskOf", { task: made, count: histories.length - 1 })}</b>
          {words}
        </p>
        {step(1)}
      </div>
      <div class="relative min-h-0 flex-1" inert>
        <PuzzleArea key={made} game={game} status={null} result={null} />
      </div>
    </div>
  );
}
