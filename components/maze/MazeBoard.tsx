import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DescribeBoard } from "../access/DescribeBoard.tsx";
import { usesSwitches } from "../access/switches.tsx";
import { useNoFling } from "../platform/fling.ts";
import { t } from "../platform/messages.ts";
import { IconButton } from "../ui/Button.tsx";
import { ThemeBackdrop } from "./art/ThemeBackdrop.tsx";
import { SCENERY } from "./art/scenery.ts";
import { type Controls, listenToKeys, listenToPointer, ZOOM_STEP } from "./board/input.ts";
import { MazeView } from "./board/view.ts";
import { BOARD_FRAME } from "./layout.ts";
import type { OpenMaze } from "./open_maze.ts";
import { describeMaze } from "./play/description.ts";
import { Ways } from "./play/Ways.tsx";
import { describeRuleWalk } from "./rules/description.ts";

interface MazeBoardProps {
  open: OpenMaze;
  /** Is given the canvas's view, for the zoom buttons. */
  view: Signal<MazeView | null>;
  controls(view: MazeView): Controls;
}

/** A component of its own, so that a move renders nothing else. */
function WalkDescription({ open: { play, rulePlay: { walk } } }: { open: OpenMaze }): JSX.Element {
  // Only the end of a corridor is worth saying.
  if (play.isWalking.value) return <span />;
  return <span>{walk && !walk.finished ? describeRuleWalk(walk) : play.description.value}</span>;
}

export function MazeBoard({ open, view, controls }: MazeBoardProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useNoFling(canvas);
  useLayoutEffect(() => {
    const board = view.value = new MazeView(canvas.current!, open);
    const listening = new AbortController();
    listenToPointer(open, board, () => controls(board), listening.signal);
    listenToKeys(board, () => controls(board), listening.signal);
    return () => {
      listening.abort();
      board.close();
    };
  }, [open]);

  const { maze, mode, edit } = open;
  const editing = mode.value === "edit";
  const { backdrop } = open.theme;
  const showsWays = usesSwitches.value && !editing;
  const panning = editing && edit.tool.value === "pan";
  return (
    <div
      class={`${BOARD_FRAME} ${panning ? "cursor-grab active:cursor-grabbing" : "cursor-pointer"}`}
      data-mode={mode.value}
      style={backdrop && !editing ? { "--maze-day": backdrop[0], "--maze-night": backdrop[1] } : undefined}
    >
      {!editing && <ThemeBackdrop motif={SCENERY[open.themeName.value].motif} />}
      <canvas
        ref={canvas}
        class={`absolute inset-0 w-full touch-none rounded-[inherit] outline-offset-0 outline-blue-500 select-none ${
          showsWays ? "h-[calc(100%-4.5rem)]" : "h-full"
        }`}
        role="application"
        tabIndex={0}
        aria-label={t("maze.board", { columns: maze.columns, rows: maze.rows })}
      />
      {!editing && <Ways open={open} shown={showsWays} />}
      {!editing && <DescribeBoard describe={() => describeMaze(open)} />}
      <p class="sr-only" aria-live="polite">{editing ? edit.description : <WalkDescription open={open} />}</p>
    </div>
  );
}

export function ZoomButtons({ view }: { view: MazeView | null }): JSX.Element {
  return (
    <>
      <IconButton
        kind="plain"
        icon="lucide:zoom-out"
        label={t("maze.zoomOut")}
        data-repeatable
        disabled={view?.showsAll.value}
        onClick={() => view?.zoom(1 / ZOOM_STEP)}
      />
      <IconButton
        kind="plain"
        icon="lucide:zoom-in"
        label={t("maze.zoomIn")}
        data-repeatable
        onClick={() => view?.zoom(ZOOM_STEP)}
      />
    </>
  );
}
