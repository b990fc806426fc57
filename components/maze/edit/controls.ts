import { distance, type Point } from "../../../lib/geometry.ts";
import type { Marker } from "../../../lib/maze/editor.ts";
import { cellMiddle, cellUnder } from "../../../lib/maze/geometry.ts";
import { hasWall, type Piece } from "../../../lib/maze/maze.ts";
import { isInPassage, slotOf, slotOnCell } from "../../../lib/maze/rules/pieces.ts";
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

/** A press places the tool's piece, or takes one away. Ice is spread or cleared by dragging too. */
function pieceDrag({ maze, edit }: OpenMaze, { camera }: MazeView, from: Point): Gesture {
  const chosen = edit.piece.value;
  let last = camera.toMaze(from);
  let left: Piece | null | undefined;
  function touch(point: Point): void {
    const [cell, wall] = [cellUnder(maze, point), isInPassage(chosen) ? wallNear(maze, point) : null];
    if (cell === null || (isInPassage(chosen) && !wall)) return;
    const slot = wall ? slotOf(wall.cell, wall.side) : slotOnCell(chosen, cell);
    const there = maze.pieces?.get(slot);
    if (left === undefined) edit.putPiece(slot, left = edit.pieceAfterPress(slot));
    else if (left ? !there : there === chosen) edit.putPiece(slot, left);
  }
  return {
    move(to) {
      if (chosen !== "ice" || (left === undefined && distance(from, to) <= CLICK_SLOP)) return;
      const next = camera.toMaze(to);
      [last, ...pointsAlong(last, next)].forEach(touch);
      last = next;
    },
    end(lifted) {
      if (lifted && left === undefined) touch(last);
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
  if (edit.tool.value === "pieces") {
    const inPassage = isInPassage(edit.piece.value);
    if (inPassage && direction && event.shiftKey) return atCursor(() => edit.togglePieceAtCursor(direction));
    const places = (event.key === "Enter" || event.key === " ") && event.target === view.canvas;
    if (!inPassage && places) return atCursor(() => edit.togglePieceAtCursor());
  }
  if (direction) return atCursor(() => event.shiftKey ? edit.toggleAtCursor(direction) : edit.moveCursor(direction));
  if (key === "b") return atCursor(() => edit.turnBridge());
  return key === "s" || key === "f" ? atCursor(() => edit.placeAtCursor(key === "s" ? "start" : "finish")) : null;
}

export function editControls(open: OpenMaze, view: MazeView): Controls {
  const { tool, piece, hovered } = open.edit;
  return {
    beginGesture(from) {
      if (tool.value === "pan") return panning(view, from);
      if (tool.value === "pieces") return pieceDrag(open, view, from);
      if (tool.value === "bridge") {
        const cell = cellUnder(open.maze, view.camera.toMaze(from));
        return { move() {}, end: (lifted) => void (lifted && cell !== null && open.edit.turnBridge(cell)) };
      }
      const marker = tool.value === "walls" ? markerAt(open, view.camera.toMaze(from)) : tool.value;
      return marker ? markerDrag(open, view, from, marker) : wallDrag(open, view, from);
    },
    hover(at) {
      const point = view.camera.toMaze(at);
      const isOnWalls = tool.value === "pieces"
        ? isInPassage(piece.value)
        : tool.value === "walls" && !markerAt(open, point);
      hovered.value = isOnWalls ? wallNear(open.maze, point) : null;
    },
    commandFor: (event) => commandFor(event, open, view),
  };
}
