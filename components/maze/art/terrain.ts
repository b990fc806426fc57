import { between, distance, type Point } from "../../../lib/geometry.ts";
import { DEAD_END, ON_ROUTE, SEALED } from "../../../lib/maze/analysis.ts";
import { cellMiddle, geometryOf } from "../../../lib/maze/geometry.ts";
import { columnOf, EAST_WALL, type Maze, rowOf, SOUTH_WALL } from "../../../lib/maze/maze.ts";
import { slotOf } from "../../../lib/maze/rules/pieces.ts";
import { bridgeLines, cellCorners, isBush, linePath, moveLines, wallLines } from "../../../lib/maze/svg_paths.ts";
import { bridgeAt, exitsOf, pointsUp } from "../../../lib/maze/topology.ts";
import { ornamentShapes, randomAt } from "./ornaments.ts";
import type { Palette } from "./palette.ts";
import { iceShapes } from "./pieces.ts";
import { CELL, dotPath, type Region, type Shape } from "./shape.ts";

/** Hedges stand up: their tops are drawn above the line of the wall, and their sides below it. */
const TOP = [0, -4] as const;
const SIDE = [0, 4] as const;

/** The maze's cells in `region`, and in a border of `reach` round it. */
function cellsIn(maze: Maze, { x, y, width, height }: Region, reach: number): number[] {
  return geometryOf(maze).cellsIn({ x: x - reach, y: y - reach, width: width + reach * 2, height: height + reach * 2 });
}

function pathOf(region: Region, lines: Point[][]): string {
  return lines.map((line) => linePath(line, CELL, region)).join("");
}

function areaOf(maze: Maze, region: Region, cells: number[]): string {
  return pathOf(region, cells.map((cell) => cellCorners(maze, cell)));
}

function dotAt(region: Region, { x, y }: Point): string {
  return dotPath((x - region.x) * CELL, (y - region.y) * CELL);
}

/** Each move between two cells that are both `marked`, once. */
function movesAmong(maze: Maze, cells: number[], marked: (cell: number) => boolean): Point[][] {
  return cells.flatMap((cell) =>
    exitsOf(maze, cell).filter((next) => next > cell && marked(next)).flatMap((next) => moveLines(maze, cell, next))
  );
}

function isPaved(maze: Maze, cell: number): boolean {
  if (maze.grid === "circle") return Math.floor(distance(cellMiddle(maze, cell), cellMiddle(maze, 0))) % 2 === 1;
  if (maze.grid === "hexagon") return (columnOf(maze, cell) + rowOf(maze, cell) % 2 * 2) % 3 === 0;
  return !pointsUp(maze.columns, cell);
}

function icyCorners(maze: Maze, region: Region): Point[] {
  return cellsIn(maze, region, 0).filter((cell) => maze.pieces?.get(slotOf(cell)) === "ice")
    .map((cell) => ({ x: (columnOf(maze, cell) - region.x) * CELL, y: (rowOf(maze, cell) - region.y) * CELL }));
}

/** `plain` leaves out the paving, and what lies about on it. */
export function groundShapes(maze: Maze, region: Region, palette: Palette, plain = false): Shape[] {
  const cells = plain && !maze.grid ? [] : cellsIn(maze, region, 0);
  const [left, right] = [Math.max(0, -region.x), Math.min(region.width, maze.columns - region.x)].map((x) => x * CELL);
  const [top, bottom] = [Math.max(0, -region.y), Math.min(region.height, maze.rows - region.y)].map((y) => y * CELL);
  const litter = palette.ornaments.filter(({ on }) => on === "floor");
  const rectangle = left < right && top < bottom ? `M${left} ${top}H${right}V${bottom}H${left}z` : "";
  return [
    { path: maze.grid ? areaOf(maze, region, cells) : rectangle, fill: palette.ground },
    { path: plain ? "" : areaOf(maze, region, cells.filter((cell) => isPaved(maze, cell))), fill: palette.paving },
    ...plain ? [] : ornamentShapes(litter, cells.map((cell) => [cellMiddle(maze, cell)]), region),
    ...maze.pieces ? iceShapes(icyCorners(maze, region), palette.ice, palette.iceShine) : [],
  ];
}

export function bridgeShapes(maze: Maze, region: Region, palette: Palette): Shape[] {
  if (maze.grid !== "weave") return [];
  const bridges = cellsIn(maze, region, 1).filter((cell) => bridgeAt(maze, cell)).map((cell) =>
    bridgeLines(maze, cell)
  );
  const decks = pathOf(region, bridges.map(({ deck }) => deck));
  return [
    { path: decks, stroke: palette.shadow, width: 26 },
    { path: decks, fill: palette.deck },
    { path: pathOf(region, bridges.flatMap(({ planks }) => planks)), stroke: palette.plank, width: 2.5 },
    { path: pathOf(region, bridges.flatMap(({ rails }) => rails)), stroke: palette.plank, width: 8 },
  ];
}

/** Visited cells change colour, and a dotted line joins them, so that colour is not the only sign. */
export function trailShapes(maze: Maze, visited: Uint8Array, region: Region, palette: Palette): [Shape, Shape] {
  const cells = cellsIn(maze, region, 2).filter((cell) => visited[cell]);
  const steps = movesAmong(maze, cells, (cell) => visited[cell] === 1)
    .flatMap(([from, to]) => [between(from, to, 1 / 3), between(from, to, 2 / 3)]);
  const dots = [...cells.map((cell) => cellMiddle(maze, cell)), ...steps].map((point) => dotAt(region, point));
  return [{ path: areaOf(maze, region, cells), fill: palette.visited }, {
    path: dots.join(""),
    stroke: palette.footprint,
    width: 9,
  }];
}

/** Quick to paint, for cells that are tiny or that will soon be painted again. Filled bars are far quicker than strokes. */
export function plainHedgeShapes(maze: Maze, region: Region, palette: Palette): Shape[] {
  const cells = cellsIn(maze, region, 1);
  if (maze.grid) {
    return [{
      path: pathOf(region, cells.flatMap((cell) => wallLines(maze, cell))),
      stroke: palette.hedge,
      width: 22,
    }];
  }
  const across = (x: number, y: number): string => `M${x - 14} ${y - 14}h128v28h-128z`;
  const down = (x: number, y: number): string => `M${x - 14} ${y - 14}h28v128h-28z`;
  let bars = "";
  for (const cell of cells) {
    const [column, row] = [columnOf(maze, cell), rowOf(maze, cell)];
    const [x, y] = [(column - region.x) * CELL, (row - region.y) * CELL];
    if (maze.walls[cell] & EAST_WALL) bars += down(x + CELL, y);
    if (maze.walls[cell] & SOUTH_WALL) bars += across(x, y + CELL);
    if (column === 0) bars += down(x, y);
    if (row === 0) bars += across(x, y);
    if (isBush(maze, cell)) bars += `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`;
  }
  return [{ path: bars, fill: palette.hedge }];
}

/** Walls that are made, not grown. Their stones, cells or planks are among the theme's ornaments. */
function builtWallShapes(maze: Maze, region: Region, palette: Palette): Shape[] {
  const cells = cellsIn(maze, region, 0.4);
  const [path, width] = [pathOf(region, cells.flatMap((cell) => wallLines(maze, cell))), 22];
  return [
    { path, stroke: palette.shadow, width, offset: [6, 11] },
    { path, stroke: palette.hedgeSide, width, offset: SIDE },
    { path: areaOf(maze, region, cells.filter((cell) => isBush(maze, cell))), fill: palette.hedge, offset: TOP },
    { path, stroke: palette.hedge, width: width - 6, offset: TOP },
  ];
}

export function hedgeShapes(maze: Maze, region: Region, palette: Palette): Shape[] {
  const ornaments = palette.ornaments.filter(({ on }) => on !== "floor");
  const lines = ornaments.length > 0 ? cellsIn(maze, region, 0.4).flatMap((cell) => wallLines(maze, cell)) : [];
  return [
    ...(palette.wallStyle === "leafy" ? grownWallShapes : builtWallShapes)(maze, region, palette),
    ...ornamentShapes(ornaments, lines, region, TOP[1]),
  ];
}

function grownWallShapes(maze: Maze, region: Region, palette: Palette): Shape[] {
  let [lines, bushes, tufts, leaves] = ["", "", "", ""];
  const blossoms = palette.blossoms.map(() => "");

  function plant(from: Point, to: Point): void {
    const random = randomAt(between(from, to, 0.5));
    const length = distance(from, to);
    const near = (share: number, spread: number): string => {
      const [{ x, y }, aside] = [between(from, to, share), (random() - 0.5) * spread / CELL / length];
      return dotAt(region, { x: x + (to.y - from.y) * aside, y: y - (to.x - from.x) * aside });
    };
    lines += pathOf(region, [[from, to]]);
    const count = Math.max(1, Math.round(length * 6));
    for (let tuft = 0; tuft <= count; tuft++) tufts += near(tuft / count, 5);
    for (let leaf = 0; leaf < count; leaf++) leaves += near((leaf + random() * 0.7) / count, 13);
    const kind = Math.floor(random() * 9 / length);
    if (kind < blossoms.length) blossoms[kind] += near(0.2 + random() * 0.2, 12) + near(0.55 + random() * 0.25, 12);
  }

  for (const cell of cellsIn(maze, region, 0.4)) {
    for (const line of wallLines(maze, cell)) line.slice(1).forEach((to, at) => plant(line[at], to));
    if (!isBush(maze, cell)) continue;
    bushes += areaOf(maze, region, [cell]);
    const { x, y } = cellMiddle(maze, cell);
    for (const strip of [-0.25, 0, 0.25]) plant({ x: x - 0.5, y: y + strip }, { x: x + 0.5, y: y + strip });
  }
  return [
    { path: lines, stroke: palette.shadow, width: 24, offset: [5, 9] },
    { path: tufts, stroke: palette.hedgeSide, width: 23, offset: SIDE },
    { path: bushes, fill: palette.hedge, offset: TOP },
    { path: tufts, stroke: palette.hedge, width: 23, offset: TOP },
    { path: leaves, stroke: palette.leaf, width: 6.5, offset: TOP },
    ...blossoms.map((path, kind) => ({ path, stroke: palette.blossoms[kind], width: 7, offset: TOP })),
  ];
}

// What an analysis found, drawn on the ground. Each has a shape of its own, so that colour is not the only sign.

/** Two cells of a shortest route have a passage between them only if one follows the other. */
export function routeShapes(maze: Maze, marks: Uint8Array, region: Region, palette: Palette): Shape[] {
  const onRoute = (cell: number): boolean => marks[cell] === ON_ROUTE;
  const moves = movesAmong(maze, cellsIn(maze, region, 2).filter(onRoute), onRoute);
  return [{ path: pathOf(region, moves), stroke: palette.route, width: 17 }];
}

/** Whether two analyses' marks would be drawn differently in `region`. */
export function marksDiffer(maze: Maze, region: Region, before?: Uint8Array, after?: Uint8Array): boolean {
  return cellsIn(maze, region, 1).some((cell) => before?.[cell] !== after?.[cell]);
}

export function flawShapes(maze: Maze, marks: Uint8Array, region: Region, palette: Palette): Shape[] {
  const marked = (mark: number): number[] => cellsIn(maze, region, 0).filter((cell) => marks[cell] === mark);
  const stamped = (mark: number, stamp: string): string =>
    marked(mark).map((cell) => dotAt(region, cellMiddle(maze, cell)) + stamp).join("");
  return [
    { path: areaOf(maze, region, marked(SEALED)), fill: palette.sealed },
    { path: stamped(SEALED, "m-28 28l56-56m-24-6l-38 38m30 30l38-38"), stroke: palette.stripe, width: 5 },
    { path: stamped(DEAD_END, "m-9-9l18 18m0-18l-18 18"), stroke: palette.deadEnd, width: 7 },
  ];
}
