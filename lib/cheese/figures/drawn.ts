import * as v from "valibot";
import { ahead, areaOf, contains, type Point, TURN } from "../../geometry.ts";
import { type Message, message } from "../../messages/message.ts";
import { type Schema, wholeNumber } from "../../parse.ts";
import { type Figure, PLATE_RADIUS } from "./figure.ts";
import { BLUE, dots, GREEN, ORANGE, PINK, PURPLE, RED, SHINE, TEAL, WHITE, YELLOW } from "./paint.ts";

export const DRAWING_COLOURS = {
  Red: RED,
  Orange: ORANGE,
  Yellow: YELLOW,
  Green: GREEN,
  Teal: TEAL,
  Blue: BLUE,
  Purple: PURPLE,
  Pink: PINK,
};
export type DrawingColour = keyof typeof DRAWING_COLOURS;
export const DRAWING_LIMITS = { corners: 40, cuts: 12, reach: 33 };

/** A figure that a player has drawn, in whole cells from the cheese. */
export interface Drawing extends Required<Pick<Figure, "cuts" | "spokes">> {
  corners: [x: number, y: number][];
  colour: DrawingColour;
}

const offset = wholeNumber(-DRAWING_LIMITS.reach, DRAWING_LIMITS.reach);
const corner = v.strictTuple([offset, offset]);

export const drawingSchema: Schema<Drawing> = v.object({
  corners: v.pipe(v.array(corner), v.maxLength(DRAWING_LIMITS.corners)),
  spokes: v.pipe(v.array(corner), v.maxLength(DRAWING_LIMITS.cuts)),
  cuts: v.pipe(v.array(v.strictTuple([offset, offset, offset, offset])), v.maxLength(DRAWING_LIMITS.cuts)),
  colour: v.picklist(Object.keys(DRAWING_COLOURS) as DrawingColour[]),
});

const SPOTS = Array.from({ length: 81 }, (_, index): [number, number] => {
  const row = Math.floor(index / 9);
  return [index % 9 * 4 - 16 + row % 2 * 2, row * 3.5 - 14];
});

export function drawnFigure({ corners, cuts, spokes, colour }: Drawing): Figure {
  const outline = corners.map(([x, y]) => ({ x, y }));
  return {
    id: "drawing",
    outline,
    cuts,
    spokes,
    colour: DRAWING_COLOURS[colour],
    rim: WHITE,
    paint: dots(0.7, SHINE, SPOTS),
  };
}

function cross([a, b]: Point[], [c, d]: Point[]): boolean {
  return areaOf([a, b, c]) * areaOf([a, b, d]) < 0 && areaOf([c, d, a]) * areaOf([c, d, b]) < 0;
}

/** In cells from the cheese: how near an outline may come. */
export const PLATE_CLEARANCE = PLATE_RADIUS + 1.5;

/** Why the outline cannot be cut up yet, if there is a reason. */
export function outlineRefusal(drawing: Drawing): Message | null {
  const { outline } = drawnFigure(drawing);
  if (outline.length < 3) return message("cheeseEditor.problem.fewCorners");
  const edges = outline.map((end, index) => [outline.at(index - 1)!, end]);
  const repeats = new Set(drawing.corners.map(String)).size < outline.length;
  if (repeats || edges.some((edge) => edges.some((other) => cross(edge, other)))) {
    return message("cheeseEditor.problem.outlineCrosses");
  }
  const margin = Array.from({ length: 24 }, (_, index) => ahead({ x: 0, y: 0 }, index / 24 * TURN, PLATE_CLEARANCE));
  return margin.every((point) => contains(outline, point)) ? null : message("cheeseEditor.problem.outlineTight");
}

export function drawingRefusal(drawing: Drawing): Message | null {
  return outlineRefusal(drawing) ??
    (drawing.spokes.length < 2 ? message("cheeseEditor.problem.fewCuts") : null);
}
