import { distance, type Point } from "../../../lib/geometry.ts";
import { cellsToward, cellUnder, nearestToward } from "../../../lib/maze/geometry.ts";
import { corridorTo, exitsOf } from "../../../lib/maze/topology.ts";
import { shortcutKey } from "../../platform/keys.ts";
import { cellTapped, directionAlong, pointsAlong, throughTunnel, tracedSteps } from "../board/hit_testing.ts";
import { ARROWS, CLICK_SLOP, type Controls, type Gesture, isShortcut, look, panning, SWIPE } from "../board/input.ts";
import type { MazeView } from "../board/view.ts";
import type { OpenMaze } from "../open_maze.ts";
import { ruleControls } from "../rules/controls.ts";

/** In cells: how far a tap may lead. */
const LONGEST_CORRIDOR = 200;

function pressCell({ play, isEasyWalking }: OpenMaze, pressed: number): void {
  const { maze, player } = play.walk.value;
  const cell = throughTunnel(maze, player, pressed);
  const corridor = isEasyWalking ? corridorTo(maze, player, cell, LONGEST_CORRIDOR) : [];
  play.walkAlong(corridor.length > 0 ? corridor : cell === player ? [] : [cell]);
}

/** With Easy walking, the player follows a finger. A wall only stops them, and says nothing. */
function traceGesture(open: OpenMaze, view: MazeView, from: Point): Gesture {
  const { maze, play } = open;
  const { camera } = view;
  view.holdStill();
  const tapped = cellTapped(maze, play.walk.value.player, camera.toMaze(from), camera.cellSize);
  let last = from;
  return {
    move(to) {
      if (last === from && distance(from, to) <= CLICK_SLOP * 2) return;
      for (const point of pointsAlong(camera.toMaze(last), camera.toMaze(to))) {
        const cell = cellUnder(maze, point);
        if (cell === null || play.finished.value) continue;
        for (const step of tracedSteps(maze, play.walk.value.player, cell)) play.moveTo(step);
      }
      last = to;
    },
    end(lifted) {
      view.letGo();
      if (lifted && last === from && tapped !== null) pressCell(open, tapped);
    },
  };
}

/** A click moves; a drag looks round a maze that doesn't fit. */
function mouseGesture(open: OpenMaze, view: MazeView, from: Point): Gesture {
  const { maze } = open;
  const cell = cellUnder(maze, view.camera.toMaze(from));
  let drag: Gesture | null = null;
  return {
    move(to) {
      if (distance(from, to) > CLICK_SLOP && !view.camera.showsAll) drag ??= panning(view, from);
      drag?.move(to);
    },
    end(lifted) {
      if (lifted && !drag && cell !== null) pressCell(open, cell);
    },
  };
}

/** A tap moves; so does a swipe, and again for each cell's width that the finger goes on. */
function touchGesture(open: OpenMaze, { camera }: MazeView, from: Point): Gesture {
  const { maze, play } = open;
  const cell = cellTapped(maze, play.walk.value.player, camera.toMaze(from), camera.cellSize);
  let swiped = false;
  return {
    move(to) {
      const [across, down] = [to.x - from.x, to.y - from.y];
      if (Math.max(Math.abs(across), Math.abs(down)) < (swiped ? Math.max(camera.cellSize, SWIPE * 2) : SWIPE)) return;
      const [{ player }, angle] = [play.walk.value, Math.atan2(down, across)];
      const ways = cellsToward(maze, player, exitsOf(maze, player), angle);
      play.stepTo(nearestToward(maze, player, ways, angle) ?? null, directionAlong(across, down));
      swiped = true;
      from = to;
    },
    end(lifted) {
      if (lifted && !swiped && cell !== null) pressCell(open, cell);
    },
  };
}

export function playControls(open: OpenMaze, view: MazeView): Controls {
  if (open.maze.pieces) return ruleControls(open, view);
  return {
    beginGesture: (from, byTouch) =>
      (!byTouch ? mouseGesture : open.isEasyWalking ? traceGesture : touchGesture)(open, view, from),
    commandFor(event) {
      if (isShortcut(event)) return null;
      const direction = ARROWS[event.key];
      if (direction) return () => event.shiftKey ? look(view, direction) : open.play.step(direction);
      return shortcutKey(event) === "h" ? () => open.play.askForHint() : null;
    },
  };
}
