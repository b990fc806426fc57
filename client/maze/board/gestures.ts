import type { Marker } from "../../../lib/maze/editor.ts";
import { hasWall } from "../../../lib/maze/maze.ts";
import type { OpenMaze } from "../open_maze.ts";
import { cellTapped, cellUnder, centreOf, distance, pointsAlong, wallNear } from "./aim.ts";
import type { Point } from "./camera.ts";
import type { BoardView } from "./view.ts";

/** What one press does until it is lifted. Points are in pixels on the canvas. */
export interface Gesture {
  move(to: Point): void;
  /** `lifted` is false when the press was cancelled, or became a pinch. */
  end(lifted: boolean): void;
}

/** In pixels: how far a press may wander and still be a click, and how far a swipe goes for its first move. */
const [CLICK_SLOP, SWIPE] = [8, 22];
/** In cells. */
const [DRAG_CLEARANCE, MARKER_GRIP] = [0.22, 0.3];

function panning(view: BoardView, from: Point): Gesture {
  return {
    move(to) {
      view.pan({ x: to.x - from.x, y: to.y - from.y });
      from = to;
    },
    end() {},
  };
}

/** A press on the overview map brings that part of the maze into view. */
function mapReading(view: BoardView, from: Point): Gesture {
  const move = (to: Point): void => view.lookAt(view.overview.locate(to).point);
  move(from);
  return { move, end() {} };
}

/** A click moves; a drag looks round a maze that doesn't fit. */
function clicking({ maze, play }: OpenMaze, view: BoardView, from: Point): Gesture {
  const cell = cellUnder(maze, view.camera.toMaze(from));
  let drag: Gesture | null = null;
  return {
    move(to) {
      if (distance(from, to) > CLICK_SLOP && !view.camera.showsAll) drag ??= panning(view, from);
      drag?.move(to);
    },
    end(lifted) {
      if (lifted && !drag && cell !== null) play.moveTo(cell);
    },
  };
}

/** A tap moves; so does a swipe, and again for each cell's width that the finger goes on. */
function touching({ maze, play }: OpenMaze, { camera }: BoardView, from: Point): Gesture {
  const cell = cellTapped(maze, play.walk.value.player, camera.toMaze(from), camera.cellSize);
  let swiped = false;
  return {
    move(to) {
      const [across, down] = [to.x - from.x, to.y - from.y];
      if (Math.max(Math.abs(across), Math.abs(down)) < (swiped ? Math.max(camera.cellSize, SWIPE * 2) : SWIPE)) return;
      if (Math.abs(across) > Math.abs(down)) play.step(across > 0 ? "east" : "west");
      else play.step(down > 0 ? "south" : "north");
      swiped = true;
      from = to;
    },
    end(lifted) {
      if (lifted && !swiped && cell !== null) play.moveTo(cell);
    },
  };
}

/** The first wall touched decides whether the whole drag plants or clears. A click changes the nearest wall. */
function planting({ maze, edit }: OpenMaze, { camera }: BoardView, from: Point): Gesture {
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

function carrying({ maze, edit }: OpenMaze, { camera }: BoardView, from: Point, marker: Marker): Gesture {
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

export function markerAt({ maze }: OpenMaze, point: Point): Marker | undefined {
  return (["finish", "start"] as const).find((marker) => distance(centreOf(maze, maze[marker]), point) < MARKER_GRIP);
}

export function beginGesture(open: OpenMaze, view: BoardView, from: Point, byTouch: boolean): Gesture {
  if (view.overview.locate(from).onMap) return mapReading(view, from);
  if (open.mode.value === "play") return (byTouch ? touching : clicking)(open, view, from);
  const tool = open.edit.tool.value;
  if (tool === "pan") return panning(view, from);
  const marker = tool === "walls" ? markerAt(open, view.camera.toMaze(from)) : tool;
  return marker ? carrying(open, view, from, marker) : planting(open, view, from);
}
