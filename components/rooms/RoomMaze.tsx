import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MazePosition } from "../../lib/maze/rules/position.ts";
import { newWalk, RuleWalk } from "../../lib/maze/rules/walk.ts";
import { checkedMaze } from "../../lib/maze/saves.ts";
import { UNDO_MOVE } from "../../lib/rooms/maze_round.ts";
import type { Controls } from "../maze/board/input.ts";
import type { MazeView } from "../maze/board/view.ts";
import { MazeBoard, ZoomButtons } from "../maze/MazeBoard.tsx";
import { OpenMaze } from "../maze/open_maze.ts";
import { playControls } from "../maze/play/controls.ts";
import { playMoveSound } from "../maze/play/play_mode.ts";
import { instructionFor } from "../maze/play/PlayPanel.tsx";
import { easyWalking } from "../maze/play/settings.ts";
import { RuleButtons } from "../maze/rules/RulePanel.tsx";
import { shortcutKey } from "../platform/keys.ts";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import type { RoundBoardProps } from "./round_look.ts";

function openForRound({ board, run }: RoundBoardProps<"maze">): OpenMaze {
  const open = new OpenMaze({ name: "", maze: checkedMaze(board.maze) });
  open.themeName.value = board.theme;
  const walk = newWalk(open.maze, Math.random);
  if (walk instanceof RuleWalk) walk.resume(run.state as MazePosition[], run.moves);
  else Object.assign(walk, { player: run.state, moves: run.moves });
  open.play.begin(walk);
  return open;
}

function withoutHints(controls: Controls): Controls {
  return { ...controls, commandFor: (event) => shortcutKey(event) === "h" ? null : controls.commandFor(event) };
}

export function RoomMaze(props: RoundBoardProps<"maze">): JSX.Element | null {
  const { sender, isMoving, helpedAt } = props;
  const [open] = useState(() => openForRound(props));
  const view = useSignal<MazeView | null>(null);
  const { play, rulePlay } = open;
  useLayoutEffect(() => {
    const unsubscribe = play.lastMove.subscribe((attempt) => {
      if (!attempt) return;
      const { player, moves } = play.walk.peek();
      if (attempt.outcome === "undone") sender.add(UNDO_MOVE);
      else if (["moved", "finished", "caught"].includes(attempt.outcome)) sender.add(player);
      playMoveSound(attempt.outcome, moves);
    });
    return () => {
      unsubscribe();
      open.close();
    };
  }, []);
  useLayoutEffect(() => play.stopWalking(), [isMoving]);
  useLayoutEffect(() => void (helpedAt && (rulePlay.walk ? rulePlay.showNextMove() : play.askForHint())), [helpedAt]);

  if (!isMoving) return null;
  return (
    <div class="flex size-full gap-2 px-2 pb-2 portrait:flex-col">
      <MazeBoard open={open} view={view} controls={(view) => withoutHints(playControls(open, view))} />
      <div class="flex flex-wrap items-center justify-center gap-2 landscape:w-40 landscape:content-center">
        <p class="w-full text-center text-sm font-bold text-soft">{instructionFor(open)}</p>
        {rulePlay.walk ? <RuleButtons rulePlay={rulePlay} /> : (
          <Button
            icon="lucide:footprints"
            class="px-3 text-sm"
            aria-pressed={easyWalking.value === true}
            onClick={() => easyWalking.value = !easyWalking.value}
          >
            {t("maze.easyWalking.name")}
          </Button>
        )}
        {!(rulePlay.walk && view.value?.showsAll.value) && <ZoomButtons view={view.value} />}
      </div>
    </div>
  );
}
