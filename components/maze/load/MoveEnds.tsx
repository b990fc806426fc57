// A file that marks no ends has them assumed. These let the player move each with a tap, without going to Edit mode.
import type { JSX } from "preact";
import { distance } from "../../../lib/geometry.ts";
import type { Marker } from "../../../lib/maze/editor.ts";
import { cellUnder } from "../../../lib/maze/geometry.ts";
import { type Direction, neighbour } from "../../../lib/maze/maze.ts";
import { isBush } from "../../../lib/maze/svg_paths.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { START_FLAG } from "../art/figures.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { ARROWS, CLICK_SLOP, type Controls, type Gesture, panning } from "../board/input.ts";
import type { MazeView } from "../board/view.ts";
import type { OpenMaze } from "../open_maze.ts";

export function MoveEndButtons({ open }: { open: OpenMaze }): JSX.Element {
  const moving = open.movingEnd.value;
  return (
    <div class="flex flex-wrap gap-2 pt-1 pb-2">
      {([["start", START_FLAG], ["finish", open.theme.goal]] as const).map(([marker, shapes]) => (
        <Button
          key={marker}
          class="gap-1 px-2 text-sm"
          aria-pressed={moving === marker}
          onClick={() => open.movingEnd.value = moving === marker ? null : marker}
        >
          <ShapeIcon shapes={shapes} class="size-6" />
          {t(`maze.moveEnd.${marker}`)}
        </Button>
      ))}
    </div>
  );
}

/** A tap puts the end on a free cell, and a drag looks round. The arrow keys move it to the next free cell. */
export function moveEndControls(open: OpenMaze, view: MazeView, marker: Marker): Controls {
  const { maze } = open;
  const isFree = (cell: number): boolean =>
    !isBush(maze, cell) && cell !== maze[marker === "start" ? "finish" : "start"];
  function step(direction: Direction): void {
    let cell = neighbour(maze, maze[marker], direction);
    while (cell !== null && !isFree(cell)) cell = neighbour(maze, cell, direction);
    if (cell !== null) open.moveEnd(marker, cell);
  }
  return {
    beginGesture(from) {
      const cell = cellUnder(maze, view.camera.toMaze(from));
      let drag: Gesture | null = null;
      return {
        move(to) {
          if (distance(from, to) > CLICK_SLOP) drag ??= panning(view, from);
          drag?.move(to);
        },
        end(lifted) {
          if (!lifted || drag || cell === null || !isFree(cell)) return;
          open.moveEnd(marker, cell);
          open.movingEnd.value = null;
        },
      };
    },
    commandFor({ key, target }) {
      const direction = ARROWS[key];
      const isDone = key === "Escape" || (key === "Enter" && target === view.canvas);
      return direction ? () => step(direction) : isDone ? () => open.movingEnd.value = null : null;
    },
  };
}
