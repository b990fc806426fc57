import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LevelPlan } from "../../lib/cheese/plan.ts";
import type { PuzzleMove, PuzzlePosition } from "../../lib/cheese/puzzles/turns.ts";
import { Hint } from "../cheese/puzzles/Hint.tsx";
import { LivePuzzle } from "../cheese/puzzles/live_puzzle.ts";
import { MoveBar } from "../cheese/puzzles/MoveBar.tsx";
import { PuzzleArea } from "../cheese/puzzles/PuzzleArea.tsx";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Picture } from "../ui/Picture.tsx";
import type { MoveSender } from "./move_sender.ts";
import type { RoundBoardProps } from "./round_look.ts";

/** A puzzle that sends each change to its history. */
class RoundPuzzle extends LivePuzzle {
  constructor(plan: LevelPlan, history: PuzzlePosition[], private sender: MoveSender) {
    super(plan, history);
  }

  override play(move: PuzzleMove): boolean {
    const before = this.history.peek();
    const isTaken = super.play(move);
    if (this.history.peek() !== before) this.sender.add(move);
    return isTaken;
  }

  override undo(count?: number): void {
    const before = this.history.peek().length;
    super.undo(count);
    const moves = before - this.history.peek().length;
    if (moves > 0) this.sender.add({ kind: "undo", moves });
  }
}

function Outcome({ game }: { game: LivePuzzle }): JSX.Element {
  const won = game.position.outcome === "won";
  return (
    <div class="card flex size-full flex-wrap content-center items-center justify-center gap-3 p-2">
      <Picture name={won ? "art:cheese/cheese" : "art:cheese/cheese-worried"} class="size-16" />
      <p role="alert" class="font-display text-xl">
        {won ? t("roomPage.round.cheeseSafe") : t("roomPage.round.cheeseLost")}
      </p>
      {!won && (
        <Button kind="primary" icon="lucide:undo-2" onClick={() => game.undo()}>
          {t("cheesePuzzles.result.undo")}
        </Button>
      )}
    </div>
  );
}

export function RoomPuzzle(
  { board, run, sender, isMoving, helpedAt }: RoundBoardProps<"cheese">,
): JSX.Element | null {
  const [game] = useState(() => new RoundPuzzle(board.plan, run.state as PuzzlePosition[], sender));
  const [hintFor, setHintFor] = useState<PuzzlePosition[] | null>(null);
  useLayoutEffect(() => void (helpedAt && setHintFor(game.history.peek())), [helpedAt]);
  if (!isMoving) return null;
  return (
    <PuzzleArea
      game={game}
      status={<MoveBar game={game} onRestart={game.canUndo ? () => game.restart() : undefined} />}
      note={hintFor === game.history.value && <Hint game={game} onGiven={() => {}} onClose={() => setHintFor(null)} />}
      result={<Outcome game={game} />}
    />
  );
}
