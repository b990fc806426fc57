import { boundsOf, type Box, type Point, type Size } from "../../../lib/geometry.ts";
import type { TrackLayout } from "./layout.ts";

/** Takes a point of the board to pixels: multiply by `scale`, then add `x` and `y`. */
export interface BoardTransform extends Point {
  scale: number;
}

/** A track narrower than this many pixels is too small to play on, so the camera moves in. */
const SMALLEST_TRACK = 27;
const CLOSE_UP_TRACK = 40;

function scaleToFit(content: Size, screen: Size): number {
  return Math.min(screen.width / content.width, screen.height / content.height);
}

export function needsCloseUp(layout: TrackLayout, screen: Size): boolean {
  return scaleToFit(layout, screen) * layout.trackWidth < SMALLEST_TRACK;
}

/** Puts `focus` in the middle of the screen, as far as the board's edges allow. */
function offset(focus: number, boardLength: number, screenLength: number): number {
  const spare = screenLength - boardLength;
  return spare >= 0 ? spare / 2 : Math.min(Math.max(screenLength / 2 - focus, spare), 0);
}

function lookAt(layout: TrackLayout, screen: Size, focus: Point, scale: number): BoardTransform {
  return {
    scale,
    x: offset(focus.x * scale, layout.width * scale, screen.width),
    y: offset(focus.y * scale, layout.height * scale, screen.height),
  };
}

export function wholeBoard(layout: TrackLayout, screen: Size): BoardTransform {
  return lookAt(layout, screen, { x: 0, y: 0 }, scaleToFit(layout, screen));
}

/** The point of the board that was pressed, where `frame` is the element that it is drawn in. */
export function boardPointOf({ clientX, clientY }: MouseEvent, frame: Element, camera: BoardTransform): Point {
  const { left, top } = frame.getBoundingClientRect();
  return { x: (clientX - left - camera.x) / camera.scale, y: (clientY - top - camera.y) / camera.scale };
}

/** The pixels at the top of the screen over which the rain's track and the map button lie. */
const COVERED_TOP = 56;

/** The part of the board that is on the screen with nothing over it. */
export function clearView({ x, y, scale }: BoardTransform, { width, height }: Size): Box {
  return { x: -x / scale, y: (COVERED_TOP - y) / scale, width: width / scale, height: (height - COVERED_TOP) / scale };
}

/** As close as keeps all these points in view. */
export function closeUp(layout: TrackLayout, screen: Size, ...points: Point[]): BoardTransform {
  const margin = layout.trackWidth * 4;
  const { x, y, width, height } = boundsOf(points);
  const span = { width: width + margin, height: height + margin };
  const closest = Math.min(CLOSE_UP_TRACK / layout.trackWidth, scaleToFit(span, screen));
  const middle = { x: x + width / 2, y: y + height / 2 };
  return lookAt(layout, screen, middle, Math.max(closest, scaleToFit(layout, screen)));
}
