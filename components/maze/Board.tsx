import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenToKeys } from "../../client/maze/board/keys.ts";
import { listenToPointer } from "../../client/maze/board/pointer.ts";
import { BoardView } from "../../client/maze/board/view.ts";
import type { OpenMaze } from "../../client/maze/open_maze.ts";

/** The canvas. It hands its view to `view`, for the zoom buttons. */
export function Board({ open, view }: { open: OpenMaze; view: Signal<BoardView | null> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const board = view.value = new BoardView(canvas.current!, open);
    const listening = new AbortController();
    listenToPointer(open, board, listening.signal);
    listenToKeys(open, board, listening.signal);
    return () => {
      listening.abort();
      board.close();
    };
  }, [open]);

  const { maze, mode, play, edit } = open;
  const editing = mode.value === "edit";
  return (
    <div class="maze-lawn" data-mode={mode.value} data-tool={editing ? edit.tool.value : undefined}>
      <canvas
        ref={canvas}
        class="absolute inset-0 size-full touch-none rounded-[inherit] outline-offset-0 outline-blue-500 select-none"
        role="application"
        tabIndex={0}
        aria-label={`Maze of ${maze.columns} columns and ${maze.rows} rows. Use the arrow keys.`}
      />
      <p class="sr-only" aria-live="polite">{editing ? edit.description : play.description}</p>
    </div>
  );
}
