import { cellCentre } from "../../../lib/cheese/arena.ts";
import { distance, type Point } from "../../../lib/geometry.ts";
import type { Grid } from "../../../lib/grid/mod.ts";

/** Whole cells. In a puzzle a mouse stands in the middle of a cell, so it is either inside or not. */
export interface CellRegion {
  area: Path2D;
  /** Where it meets open floor. */
  edge: Path2D;
}

export function regionOf({ width, height, blocked }: Grid, holds: (cell: number) => boolean): CellRegion {
  const [area, edge] = [new Path2D(), new Path2D()];
  const isOutside = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && !blocked[y * width + x] && !holds(y * width + x);
  for (let cell = 0; cell < blocked.length; cell++) {
    if (blocked[cell] || !holds(cell)) continue;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    area.rect(x, y, 1, 1);
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      if (!isOutside(x + dx, y + dy)) continue;
      edge.moveTo(x + Number(dx === 1), y + Number(dy === 1));
      edge.lineTo(x + Number(dx !== -1), y + Number(dy !== -1));
    }
  }
  return { area, edge };
}

export function regionAround(grid: Grid, centre: Point, isWithin: (away: number) => boolean): CellRegion {
  return regionOf(grid, (cell) => isWithin(distance(cellCentre(grid, cell), centre)));
}
