import { distance, type Point } from "../../../lib/geometry.ts";
import type { Marker } from "../../../lib/maze/editor.ts";
import { cellMiddle, cellUnder } from "../../../lib/maze/geometry.ts";
import { hasWall } from "../../../lib/maze/maze.ts";
import { historyCommand, shortcutKey } from "../../platform/keys.ts";
import { pointsAlong, wallNear } from "../board/hit_testing.ts";
import { ARROWS, CLICK_SLOP, type Command, type Controls, type Gesture, isShortcut, panning } from "../board/input.ts";
import type { MazeView } from "../board/view.ts";
import type { OpenMaze } from "../open_maze.ts";

/** In cells. */
const [DRAG_CLEARANCE, MARKER_GRIP] = [0.22, 0.3];

/** The first wall touched decides whether the whole drag adds or removes walls. A click changes the nearest wall. */
function wallDrag({ maze, edit }: OpenMaze, { camera }: MazeView, from: Point): Gesture {
  let last = camera.toMaze(from);
  let present: boolean | undefined;
  let dragged = false;
  function touch(point: Point, clearance: number): void {
    const wall = wallNear(maze, point, clearance);
    if (wall) edit.setWall(wall, present ??= !hasWall(maze, wall));
  }
  return {
    move(to) {
      if (!dragged && distance(from, to) <= CLICK_SLOP) return;
      dragged = true;
      const next = camera.toMaze(to);
      for (const point of [last, ...pointsAlong(last, next)]) touch(point, DRAG_CLEARANCE);
      last = next;
    },
    end(lifted) {
      if (lifted && present === undefined) touch(last, 0);
      edit.endStroke();
    },
  };
}

function markerDrag({ maze, edit }: OpenMaze, { camera }: MazeView, from: Point, marker: Marker): Gesture {
  let moved = false;
  function move(to: Point): void {
    moved = true;
    const cell = cellUnder(maze, camera.toMaze(to));
    if (cell !== null) edit.place(marker, cell);
  }
  return {
    move,
    end(lifted) {
      if (lifted && !moved) move(from);
      edit.endStroke();
    },
  };
}

function markerAt({ maze }: OpenMaze, point: Point): Marker | undefined {
  return (["finish", "start"] as const).find((marker) => distance(cellMiddle(maze, maze[marker]), point) < MARKER_GRIP);
}

function commandFor(event: KeyboardEvent, { edit }: OpenMaze, view: MazeView): Command | null {
  const [key, step] = [shortcutKey(event), historyCommand(event)];
  if (isShortcut(event)) return step && (() => edit[step]());
  const atCursor = (command: Command) => (): void => {
    view.fetchCursor();
    command();
  };
  const direction = ARROWS[event.key];
  if (direction) return atCursor(() => event.shiftKey ? edit.toggleAtCursor(direction) : edit.moveCursor(direction));
  if (key === "b") return atCursor(() => edit.turnBridge());
  return key === "s" || key === "f" ? atCursor(() => edit.placeAtCursor(key === "s" ? "start" : "finish")) : null;
}

export function editControls(open: OpenMaze, view: MazeView): Controls {
  const { tool, hovered } = open.edit;
  return {
    beginGesture(from) {
      if (tool.value === "pan") return panning(view, from);
      if (tool.value === "bridge") {
        const cell = cellUnder(open.maze, view.camera.toMaze(from));
        return { move() {}, end: (lifted) => void (lifted && cell !== null && open.edit.turnBridge(cell)) };
      }
      const marker = tool.value === "walls" ? markerAt(open, view.camera.toMaze(from)) : tool.value;
      return marker ? markerDrag(open, view, from, marker) : wallDrag(open, view, from);
    },
    hover(at) {
      const point = view.camera.toMaze(at);
      hovered.value = tool.value === "walls" && !markerAt(open, point) ? wallNear(open.maze, point) : null;
    },
    commandFor: (event) => commandFor(event, open, view),
  };
}
