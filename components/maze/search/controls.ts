import { distance, type Point } from "../../../lib/geometry.ts";
import { cellUnder, geometryOf } from "../../../lib/maze/geometry.ts";
import { type Direction, hasWall } from "../../../lib/maze/maze.ts";
import { bridgeAt, neighboursOf, topologyOf, wallBetween } from "../../../lib/maze/topology.ts";
import { historyCommand } from "../../platform/keys.ts";
import { ArrowKeys } from "../board/arrow_keys.ts";
import { pointsAlong, wallNear } from "../board/hit_testing.ts";
import {
  ARROWS,
  CLICK_SLOP,
  type Command,
  type Controls,
  type Gesture,
  isShortcut,
  panning,
  viewCommandFor,
} from "../board/input.ts";
import type { SearchShow } from "./show.ts";
import type { SearchView } from "./view.ts";

/** In cells, as `wallNear` takes it. */
const DRAG_CLEARANCE = 0.2;
/** In pixels. Among tiny cells, a line of mud one cell wide could not be seen. */
const LEAST_BRUSH = 8;

/** What presses and keys do on a search's maze. */
export class SearchControls implements Controls {
  readonly arrows = new ArrowKeys();

  constructor(private readonly show: SearchShow, private readonly view: SearchView) {}

  beginGesture(from: Point): Gesture {
    const tool = this.show.tool.value;
    return tool === "costs"
      ? this.#asking(from)
      : this.#stroke(from, tool === "mud" ? this.#mudBrush() : this.#wallBrush());
  }

  commandFor(event: KeyboardEvent): Command | null {
    const { show } = this;
    if (historyCommand(event) === "undo") return () => show.undo();
    if (isShortcut(event) || event.altKey) return null;
    const direction = ARROWS[event.key];
    if (direction) return () => this.#arrow(direction, event.shiftKey);
    if (event.key === "Escape") return () => show.cursor.value = null;
    if (event.key !== "Enter" && event.key !== " ") return viewCommandFor(event, this.view);
    return () => {
      const cell = show.cursor.value ??= show.maze.start;
      show.setMud(cell, !show.mud[cell]);
      show.endStroke();
    };
  }

  #arrow(direction: Direction, changesWall: boolean): void {
    const { show, show: { maze } } = this;
    const cell = show.cursor.value ??= maze.start;
    const next = this.arrows.choose(maze, cell, neighboursOf(maze, cell), direction);
    if (typeof next !== "number") return;
    if (!changesWall) show.cursor.value = next;
    else if (!bridgeAt(maze, cell) && !bridgeAt(maze, next)) show.flipWall(wallBetween(topologyOf(maze), cell, next));
    show.endStroke();
  }

  /** A press asks for a cell's costs, and a drag pans. */
  #asking(from: Point): Gesture {
    const { show: { maze, cursor }, view } = this;
    const pan = panning(view, from);
    let dragged = false;
    return {
      move(to) {
        dragged ||= distance(from, to) > CLICK_SLOP;
        if (dragged) pan.move(to);
      },
      end(lifted) {
        const cell = cellUnder(maze, view.camera.toMaze(from));
        if (lifted && !dragged) cursor.value = cell === cursor.value ? null : cell;
      },
    };
  }

  /** Nothing is painted until the press moves or is lifted, since it may be the first finger of a pinch. */
  #stroke(from: Point, brush: (at: Point, dragging: boolean) => void): Gesture {
    const { show, view: { camera } } = this;
    let [last, dragged] = [camera.toMaze(from), false];
    return {
      move(to) {
        if (!dragged && distance(from, to) <= CLICK_SLOP) return;
        dragged = true;
        for (const point of [last, ...pointsAlong(last, camera.toMaze(to))]) brush(last = point, true);
      },
      end(lifted) {
        if (lifted && !dragged) brush(last, false);
        show.endStroke();
      },
    };
  }

  /** A stroke that begins in mud clears it. */
  #mudBrush(): (at: Point) => void {
    const { show, view } = this;
    let muddy: boolean | undefined;
    return (at) => {
      const cell = cellUnder(show.maze, at);
      if (cell === null) return;
      muddy ??= !show.mud[cell];
      const reach = LEAST_BRUSH / 2 / view.camera.cellSize;
      const box = { x: at.x - reach, y: at.y - reach, width: reach * 2, height: reach * 2 };
      for (const covered of reach > 1 ? geometryOf(show.maze).cellsIn(box) : [cell]) show.setMud(covered, muddy);
    };
  }

  /** A stroke that begins on a wall clears walls. */
  #wallBrush(): (at: Point, dragging: boolean) => void {
    const { show } = this;
    let builds: boolean | undefined;
    return (at, dragging) => {
      const wall = wallNear(show.maze, at, dragging ? DRAG_CLEARANCE : 0);
      if (wall && (builds ??= !hasWall(show.maze, wall)) !== hasWall(show.maze, wall)) show.flipWall(wall);
    };
  }
}
