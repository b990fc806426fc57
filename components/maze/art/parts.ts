// Figures are made of outlined parts and dark details, so that leaving out their colours gives their line art.
import { dotPath, type Shape } from "./shape.ts";

export const FIGURE_INK = "#3b2a20";

export function part(path: string, fill: string): Shape {
  return { path, fill, stroke: FIGURE_INK, width: 2.2 };
}

export function detail(path: string, width = 2.2): Shape {
  return { path, stroke: FIGURE_INK, width };
}

export function eyes(...at: number[][]): Shape {
  return detail(at.map(([x, y]) => dotPath(x, y)).join(""), 5);
}

export function lineArt(shapes: readonly Shape[]): Shape[] {
  return shapes.map((shape) => ({
    ...shape,
    stroke: "#000",
    fill: shape.fill && (shape.fill === FIGURE_INK ? "#000" : "#fff"),
  }));
}
