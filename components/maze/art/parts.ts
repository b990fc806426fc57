// Figures are made of outlined parts and dark details, so that leaving out their colours gives their line art.
import { dotPath, type Shape } from "./shape.ts";

export const INK = "#3b2a20";

export function part(path: string, fill: string): Shape {
  return { path, fill, stroke: INK, width: 2.2 };
}

export function detail(path: string, width = 2.2): Shape {
  return { path, stroke: INK, width };
}

export function eyes(...at: number[][]): Shape {
  return detail(at.map(([x, y]) => dotPath(x, y)).join(""), 5);
}

export function lineArt(shapes: readonly Shape[]): Shape[] {
  return shapes.map((shape) => ({
    ...shape,
    stroke: "#000",
    fill: shape.fill && (shape.fill === INK ? "#000" : "#fff"),
  }));
}
