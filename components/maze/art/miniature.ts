import type { Miniature } from "../../../lib/maze/card.ts";
import { START_FLAG, TREASURE } from "./figures.ts";
import { DAY, type Palette } from "./palette.ts";
import { pieceLayers } from "./pieces.ts";
import { CELL, type Layer } from "./shape.ts";

/** The start and the finish, `cells` wide, for a picture whose unit is a cell. */
export function markerLayers(
  { start, finish }: Pick<Miniature, "start" | "finish">,
  cells: number,
  [first, last] = [START_FLAG, TREASURE],
): Layer[] {
  return ([[first, start], [last, finish]] as const).flatMap(([shapes, at]) =>
    at ? { shapes, place: { ...at, scale: cells / CELL } } : []
  );
}

/** With a cell as their unit. */
export function miniatureLayers(
  picture: Miniature,
  colours: Pick<Palette, "ground" | "hedge" | "hedgeSide" | "route">,
): Layer[] {
  const { width, height, floor, walls, bushes, bridges = "", route = "" } = picture;
  const [ice, pieces] = pieceLayers(picture.pieces ?? [], "garden");
  const shapes = [
    { path: bridges, stroke: DAY.plank, width: 0.14 },
    { path: walls, stroke: colours.hedgeSide, width: 0.26, offset: [0, 0.09] as const },
    { path: route, stroke: colours.route, width: 0.42 },
    { path: bushes, fill: colours.hedge },
    { path: walls, stroke: colours.hedge, width: 0.26 },
  ];
  const markers = markerLayers(picture, Math.max(1, width / 9, Math.min(width, height) / 7));
  const ground = { shapes: [{ path: floor, fill: colours.ground }] };
  return [ground, ...picture.pieces ? [ice] : [], { shapes }, ...pieces, ...markers];
}
