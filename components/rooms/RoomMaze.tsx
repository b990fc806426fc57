import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { checkedMaze } from "../../lib/maze/saves.ts";
import { Walk } from "../../lib/maze/walk.ts";
import type { Controls } from "../maze/board/input.ts";
import type { MazeView } from "../maze/board/view.ts";
import { MazeBoard, ZoomButtons } from "../maze/MazeBoard.tsx";
import { OpenMaze } from "../maze/open_maze.ts";
import { playControls } from "../maze/play/controls.ts";
import { playMoveSound } from "../maze/play/play_mode.ts";
import { instructionFor } from "../maze/play/PlayPanel.tsx";
import { easyWalking } from "../maze/play/settings.ts";
import { shortcutKey } from "../platform/keys.ts";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import type { RoundBoardProps } from "./round_look.ts";

function openForRound({ board, run }: RoundBoardProps<"maze">): OpenMaze {
  const open = new OpenMaze({ name: "", maze: checkedMaze(board.maze) });
  open.themeName.value = board.theme;
  open.play.begin(Object.assign(new Walk(open.maze, Math.random), { player: run.state, moves: run.moves }));
  return open;
}

function withoutHints(controls: Controls): Controls {
  return { ...controls, commandFor: (event) => shortcutKey(event) === "h" ? null : controls.commandFor(event) };
}

export function RoomMaze(props: RoundBoardProps<"maze">): JSX.Element | null {
  const { sender, isMoving, helpedAt } = props;
  const [open] = useState(() => openForRound(props));
  const view = useSignal<MazeView | null>(null);
  const { play } = open;
  useLayoutEffect(() => {
    const unsubscribe = play.lastMove.subscribe((attempt) => {
      if (!attempt) return;
      const { player, moves } = play.walk.peek();
      if (attempt.outcome === "moved" || attempt.outcome === "finished") sender.add(player);
      playMoveSound(attempt.outcome, moves);
    });
    return () => {
      unsubscribe();
      open.close();
    };
  }, []);
  useLayoutEffect(() => play.stopWalking(), [isMoving]);
  useLayoutEffect(() => void (helpedAt && play.askForHint()), [helpedAt]);

  if (!isMoving) return null;
  return (
    <div class="flex size-full gap-2 px-2 pb-2 portrait:flex-col">
      <MazeBoard open={open} view={view} controls={(view) => withoutHints(playControls(open, view))} />
      <div class="flex flex-wrap items-center justify-center gap-2 landscape:w-40 landscape:content-center">
        <p class="w-full text-center text-sm font-bold text-soft">{instructionFor(open)}</p>
        <Button
          icon="lucide:footprints"
          class="px-3 text-sm"
          aria-pressed={easyWalking.value === true}
          onClick={() => easyWalking.value = !easyWalking.value}
        >
          {t("maze.easyWalking.name")}
        </Button>
        <ZoomButtons view={view.value} />
      </div>
    </div>
  );
}
