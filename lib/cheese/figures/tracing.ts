// The corners of an outline that was drawn in one stroke. Places are in cells from the cheese.
import { angleBetween, areaOf, lowest, TURN } from "../../geometry.ts";
import type { Drawing } from "./drawn.ts";

type Corners = Drawing["corners"];

/** In square cells. A corner that changes the picture less than this is a step of the grid, or a shaky hand. */
const LEAST_CORNER = 2;
/** In cells. */
const CLOSING_GAP = 2;

/** Drops the corner that matters least, again and again (Visvalingam's method). The ends stay. */
export function simplified(trail: Corners, most: number): Corners {
  const corners = [...trail];
  const weight = (index: number): number =>
    index === 0 || index === corners.length - 1
      ? Infinity
      : Math.abs(areaOf(corners.slice(index - 1, index + 2).map(([x, y]) => ({ x, y }))));
  for (;;) {
    const least = lowest(corners.keys(), weight);
    if (least === undefined || (weight(least) >= LEAST_CORNER && corners.length <= most)) return corners;
    corners.splice(least, 1);
  }
}

/** A finger runs on past where it began, which would make the outline cross itself. */
export function onceRound(trail: Corners): Corners {
  const angles = trail.map(([x, y]) => Math.atan2(y, x));
  let turned = 0;
  const end = trail.findIndex(([x, y], index) => {
    if (index > 0) turned += angleBetween(angles[index - 1], angles[index]);
    const isBack = Math.abs(turned) > TURN / 2 && Math.hypot(x - trail[0][0], y - trail[0][1]) <= CLOSING_GAP;
    return isBack || Math.abs(turned) > TURN * 0.99;
  });
  return end < 0 ? trail : trail.slice(0, end);
}
