import { between, distance, type Point } from "../../../lib/geometry.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import type { Ornament } from "./scenery.ts";
import { CELL, type Region, type Shape } from "./shape.ts";

/** Seeded by the place, so that it looks the same each time and in whichever region it is drawn. */
export function randomAt({ x, y }: Point, salt = 0): () => number {
  return seededRandom(Math.round(x * 100) * 40_009 + Math.round(y * 100) + salt * 7919);
}

/** In cells: how far from a cell's middle something may lie. */
const SCATTER = 0.3;

/** `line` is a wall, or on the floor the middle of a cell. */
function placesOn(line: Point[], { on, count }: Ornament, salt: number): Point[] {
  if (on === "corners") return [line[0], line.at(-1)!].filter((end) => randomAt(end, salt)() < count);
  if (on === "floor") {
    const random = randomAt(line[0], salt);
    const aside = (): number => (random() * 2 - 1) * SCATTER;
    return Array.from(
      { length: Math.floor(count + random()) },
      () => ({ x: line[0].x + aside(), y: line[0].y + aside() }),
    );
  }
  return line.slice(1).flatMap((to, at) => {
    const [from, length] = [line[at], distance(line[at], to)];
    if (count > 2) {
      const whole = Math.max(1, Math.round(length * count));
      return Array.from({ length: whole }, (_, index) => between(from, to, (index + 0.5) / whole));
    }
    const random = randomAt(between(from, to, 0.5), salt);
    return Array.from({ length: Math.floor(length * count + random()) }, () => between(from, to, 0.25 + random() / 2));
  });
}

/** One path for each layer of each ornament, however many times it is repeated. */
export function ornamentShapes(ornaments: Ornament[], lines: Point[][], region: Region, lift = 0): Shape[] {
  return ornaments.flatMap((ornament, salt) => {
    const moves = new Set(
      lines.flatMap((line) => placesOn(line, ornament, salt))
        .map(({ x, y }) => `M${Math.round((x - region.x) * CELL)} ${Math.round((y - region.y) * CELL) + lift}m`),
    );
    return ornament.shapes.map((shape) => ({
      ...shape,
      path: Array.from(moves, (move) => shape.path.replaceAll("M", move)).join(""),
    }));
  });
}
