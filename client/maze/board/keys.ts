import type { Direction } from "../../../lib/maze/maze.ts";
import type { OpenMaze } from "../open_maze.ts";
import type { BoardView } from "./view.ts";

export const ZOOM_STEP = 1.5;

const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

/** These pan in either mode. In Play mode, so does Shift with an arrow. */
const PAGING: Record<string, Direction | undefined> = { PageUp: "north", End: "east", PageDown: "south", Home: "west" };

function look(view: BoardView, direction: Direction): void {
  const { width, height } = view.camera.view;
  const [x, y] = { north: [0, 1], east: [-1, 0], south: [0, -1], west: [1, 0] }[direction];
  view.pan({ x: x * width / 3, y: y * height / 3 });
}

function commandFor(event: KeyboardEvent, { mode, play, edit }: OpenMaze, view: BoardView): (() => void) | null {
  const key = event.key.toLowerCase();
  const direction = ARROWS[event.key];
  const editing = mode.value === "edit";
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (!editing || (key !== "z" && key !== "y")) return null;
    return key === "y" || event.shiftKey ? () => edit.redo() : () => edit.undo();
  }
  if (key === "+" || key === "=") return () => view.zoom(ZOOM_STEP);
  if (key === "-") return () => view.zoom(1 / ZOOM_STEP);
  const panning = PAGING[event.key] ?? (!editing && event.shiftKey ? direction : undefined);
  if (panning) return () => look(view, panning);
  if (!editing && key === "h") return () => play.askForHint();
  if (!editing) return direction ? () => play.step(direction) : null;
  const atCursor = (command: () => void) => (): void => {
    view.fetchCursor();
    command();
  };
  if (direction) return atCursor(() => event.shiftKey ? edit.toggleAtCursor(direction) : edit.moveCursor(direction));
  return key === "s" || key === "f" ? atCursor(() => edit.placeAtCursor(key === "s" ? "start" : "finish")) : null;
}

/** Keys work wherever the focus is, unless a menu or dialog wants them. Listens until `signal` aborts. */
export function listenToKeys(open: OpenMaze, view: BoardView, signal: AbortSignal): void {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const command = commandFor(event, open, view);
    if (!command) return;
    event.preventDefault();
    view.canvas.focus();
    command();
  }, { signal });
}
