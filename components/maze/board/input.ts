import { distance, type Point } from "../../../lib/geometry.ts";
import type { Direction } from "../../../lib/maze/maze.ts";
import type { OpenMaze } from "../open_maze.ts";
import type { MazeView } from "./view.ts";

/** What one press does until it is lifted. Points are in pixels on the canvas. */
export interface Gesture {
  move(to: Point): void;
  /** `lifted` is false when the press was cancelled, or became a pinch. */
  end(lifted: boolean): void;
}

export type Command = () => void;

/** What presses and keys mean in one mode. Zooming and the overview map are the same in both, and are not here. */
export interface Controls {
  beginGesture(from: Point, byTouch: boolean): Gesture;
  hover?(at: Point): void;
  commandFor(event: KeyboardEvent): Command | null;
}

/** In pixels: how far a press may wander and still be a click. */
export const CLICK_SLOP = 8;
/** In pixels: how far a swipe goes for its first move. */
export const SWIPE = 22;

export const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

export function isShortcut({ ctrlKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey;
}

/** What presses and keys can move about. */
export type MovableView = Pick<MazeView, "canvas" | "camera" | "pan" | "zoom">;

export function look(view: MovableView, direction: Direction): void {
  const { width, height } = view.camera.view;
  const [x, y] = { north: [0, 1], east: [-1, 0], south: [0, -1], west: [1, 0] }[direction];
  view.pan({ x: x * width / 3, y: y * height / 3 });
}

export function panning(view: MovableView, from: Point): Gesture {
  return {
    move(to) {
      view.pan({ x: to.x - from.x, y: to.y - from.y });
      from = to;
    },
    end() {},
  };
}

export const ZOOM_STEP = 1.5;

const PAGING: Record<string, Direction | undefined> = { PageUp: "north", End: "east", PageDown: "south", Home: "west" };

/** Zooming and panning, which are the same in both modes. */
export function viewCommandFor(event: KeyboardEvent, view: MovableView): Command | null {
  const { key } = event;
  if (isShortcut(event)) return null;
  if (key === "+" || key === "=") return () => view.zoom(ZOOM_STEP);
  if (key === "-") return () => view.zoom(1 / ZOOM_STEP);
  const direction = PAGING[key];
  return direction ? () => look(view, direction) : null;
}

/** Keys work wherever the focus is, unless a menu or dialog wants them. Listens until `signal` aborts. */
export function listenToKeys(view: MazeView, controls: () => Controls, signal: AbortSignal): void {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const command = viewCommandFor(event, view) ?? controls().commandFor(event);
    if (!command) return;
    event.preventDefault();
    view.canvas.focus();
    command();
  }, { signal });
}

/** How many pixels of wheel travel double the size of a cell. */
const WHEEL_DOUBLING = 400;

/** A press on the overview map brings that part of the maze into view. */
function mapDrag(view: MazeView, from: Point): Gesture {
  const move = (to: Point): void => view.lookAt(view.overview.locate(to).point);
  move(from);
  return { move, end() {} };
}

export function listenToPointer(open: OpenMaze, view: MazeView, controls: () => Controls, signal: AbortSignal): void {
  function beginGesture(from: Point, byTouch: boolean): Gesture {
    if (view.camera.isShowingShape) return { move() {}, end: (lifted) => void (lifted && view.moveIn()) };
    return view.overview.locate(from).onMap ? mapDrag(view, from) : controls().beginGesture(from, byTouch);
  }

  const { canvas } = view;
  canvas.addEventListener("pointerdown", () => open.edit.hovered.value = null, { signal });
  canvas.addEventListener("pointerleave", () => open.edit.hovered.value = open.rulePlay.aim.value = null, { signal });
  listenToGestures(view, { beginGesture, hover: (at) => controls().hover?.(at) }, signal);
}

/** Turns the canvas's mouse, pen and touch events into gestures, pinches and zooms, until `signal` aborts. */
export function listenToGestures(view: MovableView, controls: Omit<Controls, "commandFor">, signal: AbortSignal): void {
  const { canvas } = view;
  const pressed = new Map<number, Point>();
  let gesture: Gesture | undefined;

  function pointOf(event: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function pinch(from: Point, to: Point, other: Point): void {
    view.pan({ x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 });
    view.zoom(distance(to, other) / Math.max(1, distance(from, other)), {
      x: (to.x + other.x) / 2,
      y: (to.y + other.y) / 2,
    });
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    gesture?.end(false);
    gesture = pressed.size === 1 ? controls.beginGesture(pointOf(event), event.pointerType !== "mouse") : undefined;
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) return controls.hover?.(to);
    pressed.set(event.pointerId, to);
    const other = [...pressed.values()].find((point) => point !== to);
    if (other) pinch(from, to, other);
    else gesture?.move(to);
  }

  function release(event: PointerEvent): void {
    pressed.delete(event.pointerId);
    gesture?.end(event.type === "pointerup");
    gesture = undefined;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    view.zoom(2 ** (-event.deltaY / WHEEL_DOUBLING), pointOf(event));
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  // The click that follows a tap would land on the dialog that the tap opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { signal });
}
