import { distance, type Point } from "../../../lib/geometry.ts";
import { cellMiddle, cellUnder } from "../../../lib/maze/geometry.ts";
import { DIRECTIONS } from "../../../lib/maze/maze.ts";
import { type RuleMove, WAIT } from "../../../lib/maze/rules/position.ts";
import { historyCommand, shortcutKey } from "../../platform/keys.ts";
import {
  ARROWS,
  CLICK_SLOP,
  type Command,
  type Controls,
  type Gesture,
  isShortcut,
  panning,
  SWIPE,
} from "../board/input.ts";
import type { MazeView } from "../board/view.ts";
import type { OpenMaze } from "../open_maze.ts";
import { moveAlong } from "./rule_play.ts";

/** A press means the way that it lies from the player, so that a slide can be asked for by where it ends. */
function moveAt({ maze, play }: OpenMaze, { camera }: MazeView, pixel: Point): RuleMove | null {
  const [point, { player }] = [camera.toMaze(pixel), play.walk.value];
  const [cell, middle] = [cellUnder(maze, point), cellMiddle(maze, player)];
  return cell === null ? null : cell === player ? WAIT : moveAlong(point.x - middle.x, point.y - middle.y);
}

/** A press or a swipe shows what its move would do, and lifting makes it. A swipe that comes back makes none. */
function aimingGesture(open: OpenMaze, view: MazeView, from: Point, byTouch: boolean): Gesture {
  const { rulePlay } = open;
  let [swiped, drag]: [boolean, Gesture | null] = [false, null];
  rulePlay.aim.value = moveAt(open, view, from);
  return {
    move(to) {
      const length = distance(from, to);
      if (!byTouch && !view.camera.showsAll && length > CLICK_SLOP) drag ??= panning(view, from);
      drag?.move(to);
      swiped ||= length >= SWIPE;
      if (drag || swiped) rulePlay.aim.value = drag || length < SWIPE ? null : moveAlong(to.x - from.x, to.y - from.y);
    },
    end(lifted) {
      const move = rulePlay.aim.value;
      rulePlay.aim.value = null;
      if (lifted && move !== null) rulePlay.make(move);
    },
  };
}

function commandFor(event: KeyboardEvent, { play, rulePlay }: OpenMaze): Command | null {
  const undo = (): void => rulePlay.undo();
  if (isShortcut(event)) return historyCommand(event) === "undo" ? undo : null;
  const direction = ARROWS[event.key];
  const key = shortcutKey(event);
  // The space bar presses a button that has the focus.
  const waits = key === "w" || (event.key === " " && !(event.target instanceof HTMLButtonElement));
  if (direction || waits) {
    const move = direction ? DIRECTIONS.indexOf(direction) : WAIT;
    return () => event.shiftKey ? void (rulePlay.aim.value = move) : rulePlay.make(move);
  }
  if (key === "z" || event.key === "Backspace") return undo;
  if (key === "r") return () => rulePlay.restart();
  return key === "h" && !play.finished.value ? () => void rulePlay.hintAsks.value++ : null;
}

export function ruleControls(open: OpenMaze, view: MazeView): Controls {
  return {
    beginGesture: (from, byTouch) => aimingGesture(open, view, from, byTouch),
    hover: (at) => void (open.rulePlay.aim.value = moveAt(open, view, at)),
    commandFor: (event) => commandFor(event, open),
  };
}
