import type { Box, Point } from "../../../lib/geometry.ts";

/** The side of a cell, in the units that all the art is drawn in. */
export const CELL = 100;

/** One layer of a picture. Both the canvas and server-rendered SVG draw these, so the two look alike. */
export interface Shape {
  /** SVG path data. */
  path: string;
  fill?: string;
  /** Strokes have round ends and joins. */
  stroke?: string;
  width?: number;
  offset?: readonly [x: number, y: number];
}

/** Shapes that belong together in a picture. With a `place`, they are scaled and moved there. */
export interface Layer {
  shapes: readonly Shape[];
  place?: { x: number; y: number; scale: number; degrees?: number };
}

/** As SVG writes it. */
export function transformOf({ place }: Layer): string | undefined {
  return place &&
    `translate(${place.x} ${place.y}) scale(${place.scale})${place.degrees ? ` rotate(${place.degrees})` : ""}`;
}

/** A part of a maze, in whole units. Its shapes are drawn with its top left corner at 0, 0. */
export type Region = Box;

export function ovalPath(x: number, y: number, across: number, down: number = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0`;
}

/** A round dot when stroked, and much shorter to write than a circle. */
export function dotPath(x: number, y: number): string {
  return `M${Math.round(x)} ${Math.round(y)}h.1`;
}

/** Something that stands on the terrain. Lists of them run from back to front. */
export interface MazeSprite {
  shapes: readonly Shape[];
  at: Point;
  degrees?: number;
  /** Its width in pixels, when it should not be a cell's. */
  pixels?: number;
  /** Stays large enough to find when the cells are small. */
  prominent?: boolean;
  /** Its share of its usual size. */
  scale?: number;
  opacity?: number;
}

export function paint(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  shapes: readonly Shape[],
): void {
  context.lineCap = context.lineJoin = "round";
  for (const { path, fill, stroke, width = 1, offset = [0, 0] } of shapes) {
    if (!path) continue;
    const outline = new Path2D(path);
    context.translate(offset[0], offset[1]);
    if (fill) {
      context.fillStyle = fill;
      context.fill(outline);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.stroke(outline);
    }
    context.translate(-offset[0], -offset[1]);
  }
}
