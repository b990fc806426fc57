import { cellMiddle, geometryOf } from "../../../lib/maze/geometry.ts";
import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { bridgePath, bushPath, routePath, wallPath } from "../../../lib/maze/svg_paths.ts";
import { markerLayers } from "../art/miniature.ts";
import { paperPieceLayers } from "../art/pieces.ts";
import { type Layer, ovalPath, type Shape } from "../art/shape.ts";

/** In cells. */
export const MARGIN = 1;
export const WALL_WIDTH = 0.125;

/** One path for millions of cells would be too long for a canvas, or for programs that open SVG. */
const CELLS_PER_PATH = 16_384;

const [INK, GREY, ROUTE] = ["#000", "#bbb", "#e5393b"];

/** A maze, and what is drawn on it. */
export interface MazeArt {
  maze: Maze;
  route: Int32Array | null;
  /** At the start and the finish. */
  figures: [Shape[], Shape[]];
  /** Whose keys, doors and chaser to draw. */
  theme: MazeThemeName;
  /** For a printer. */
  inGreys?: boolean;
}

/** In a maze more cells across than this, a figure is too small to find on a page. */
const MOST_CELLS_UNSHADED = 20;

/** Hands over a maze's picture for paper, from back to front, with a cell as its unit. */
export function drawPicture(
  { maze, route, figures, theme, inGreys }: MazeArt,
  draw: (layer: Layer) => void,
  wallWidth: number = WALL_WIDTH,
): void {
  const drawPath = (path: string, look: Omit<Shape, "path">): void =>
    void (path && draw({ shapes: [{ path, ...look }] }));
  const drawWalls = (path: string): void => drawPath(path, { stroke: INK, width: wallWidth });
  const cells = maze.walls.length;
  const eachRange = (count: number, drawRange: (from: number, to: number) => void): void => {
    for (let from = 0; from < count; from += CELLS_PER_PATH) drawRange(from, Math.min(count, from + CELLS_PER_PATH));
  };

  const [ground, pieces] = paperPieceLayers(maze, theme, inGreys);
  ground.forEach(draw);
  eachRange(cells, (from, to) => drawPath(bushPath(maze, from, to), { fill: GREY }));
  const [start, finish] = [maze.start, maze.finish].map((cell) => cellMiddle(maze, cell));
  const side = Math.max(geometryOf(maze).width, geometryOf(maze).height);
  if (inGreys && side > MOST_CELLS_UNSHADED) {
    drawPath([start, finish].map(({ x, y }) => ovalPath(x, y, Math.max(1, side / 45))).join(""), { fill: GREY });
  }
  if (route) {
    const look = maze.pieces
      ? { stroke: inGreys ? INK : ROUTE, width: 0.04 }
      : { stroke: inGreys ? GREY : ROUTE, width: Math.max(0.3, wallWidth) };
    eachRange(route.length, (from, to) => drawPath(routePath(maze, route.subarray(from, to + 1)), look));
  }
  if (maze.grid === "weave") {
    eachRange(cells, (from, to) => drawPath(bridgePath(maze, from, to), { stroke: INK, width: wallWidth / 2.5 }));
  }
  eachRange(cells, (from, to) => drawWalls(wallPath(maze, from, to)));
  pieces.forEach(draw);
  // The markers fill their cells, and in a huge maze the margin too.
  markerLayers({ start, finish }, cells > 10_000 ? 3 : 1, figures).forEach(draw);
}
