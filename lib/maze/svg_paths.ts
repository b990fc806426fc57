import { between, distance, type Point } from "../geometry.ts";
import { cellMiddle, geometryOf } from "./geometry.ts";
import { BRIDGE_DOWN, columnOf, EAST_WALL, type Maze, OUTSIDE, rowOf, SOUTH_WALL } from "./maze.ts";
import { ruleRouteLines } from "./rules/drawing.ts";
import { bridgeAt, cellBeside, NO_CELL, topologyOf } from "./topology.ts";

// The lines of a maze of any shape, and SVG path data for them, with a cell as its unit.

/** Through each point in turn. `scale` and `origin` give the path other units, and another place for 0, 0. */
export function linePath(points: readonly Point[], scale = 1, origin: Point = { x: 0, y: 0 }): string {
  const rounded = (length: number): number => Math.round(length * 1000) * scale / 1000;
  return points.map(({ x, y }, at) => `${at ? "L" : "M"}${rounded(x - origin.x)} ${rounded(y - origin.y)}`).join("");
}

export function cellCorners(maze: Maze, cell: number): Point[] {
  return Array.from({ length: topologyOf(maze).sides }, (_, side) => geometryOf(maze).edge(cell, side).slice(0, -1))
    .flat();
}

/** The walls that a cell keeps, and any that it has on the outer edge. */
export function wallLines(maze: Maze, cell: number): Point[][] {
  if (bridgeAt(maze, cell)) return bridgeLines(maze, cell).walls;
  const topology = topologyOf(maze);
  const lines: Point[][] = [];
  for (let side = 0; side < topology.sides && maze.walls[cell] !== OUTSIDE; side++) {
    const [next, bit] = [cellBeside(maze, topology, cell, side), topology.wallBit(cell, side)];
    // Only a plain maze can have gaps in its edge.
    const stands = next === NO_CELL && (maze.grid || !bit) ? true : maze.walls[cell] & bit && !bridgeAt(maze, next);
    const line = stands ? geometryOf(maze).edge(cell, side) : [];
    if (line.length > 0) lines.push(line);
  }
  return lines;
}

/** Half the width of a bridge's deck. */
const DECK = 0.3;

/** A bridge's deck, the rails along it, its planks, and the walls of the tunnel that goes under it. */
export function bridgeLines(
  maze: Maze,
  cell: number,
): { deck: Point[]; rails: Point[][]; planks: Point[][]; walls: Point[][] } {
  const { x, y } = cellMiddle(maze, cell);
  const down = bridgeAt(maze, cell) === BRIDGE_DOWN;
  const at = (aside: number, along: number): Point =>
    down ? { x: x + aside, y: y + along } : { x: x + along, y: y + aside };
  const rails = [-DECK, DECK].map((aside) => [at(aside, -0.62), at(aside, 0.62)]);
  return {
    deck: [...rails[0], ...rails[1].toReversed()],
    rails,
    planks: [-0.45, -0.15, 0.15, 0.45].map((along) => [at(-DECK, along), at(DECK, along)]),
    walls: [-1, 1].flatMap((side) =>
      [-0.5, 0.5].map((along) => [at(side * 0.5, along), at(side * (DECK + 0.08), along)])
    ),
  };
}

/** The line of one move. It is broken where it goes under a bridge. */
export function moveLines(maze: Maze, cell: number, next: number): Point[][] {
  const [from, to] = [cellMiddle(maze, cell), cellMiddle(maze, next)];
  const tunnel = maze.grid === "weave" && distance(from, to) > 1.5;
  return tunnel ? [[from, between(from, to, 0.26)], [between(from, to, 0.74), to]] : [[from, to]];
}

function pathOfCells(from: number, to: number, linesOf: (cell: number) => Point[][]): string {
  const paths: string[] = [];
  for (let cell = from; cell < to; cell++) for (const line of linesOf(cell)) paths.push(linePath(line));
  return paths.join("");
}

export function floorPath(maze: Maze): string {
  if (!maze.grid) return `M0 0h${maze.columns}v${maze.rows}H0z`;
  return pathOfCells(0, maze.walls.length, (cell) => maze.walls[cell] === OUTSIDE ? [] : [cellCorners(maze, cell)]);
}

/** The rails and planks of the bridges from cell `from` up to `to`. */
export function bridgePath(maze: Maze, from: number = 0, to: number = maze.walls.length): string {
  return pathOfCells(from, to, (cell) => {
    const bridge = bridgeAt(maze, cell) && bridgeLines(maze, cell);
    return bridge ? [...bridge.rails, ...bridge.planks] : [];
  });
}

/** The walls of the cells from `from` up to `to`. */
export function wallPath(maze: Maze, from: number = 0, to: number = maze.walls.length): string {
  if (!maze.grid) return (from === 0 ? `M0 ${maze.rows}V0H${maze.columns}` : "") + wallRuns(maze, from, to);
  return pathOfCells(from, to, (cell) => wallLines(maze, cell));
}

/** All the walls but `doors`, which are sides of cells. */
export function openedWallPath(maze: Maze, doors: Point[][]): string {
  const isDoor = ([from, to]: Point[]): boolean =>
    doors.some((door) => distance(door[0], from) + distance(door[1], to) === 0);
  return pathOfCells(0, maze.walls.length, (cell) => wallLines(maze, cell).filter((line) => !isDoor(line)));
}

/** A plain maze's east and south walls, in unbroken runs, which are far shorter to write. */
function wallRuns(maze: Maze, from: number = 0, to: number = maze.walls.length): string {
  const { columns, walls } = maze;
  const runs: string[] = [];
  for (let cell = from; cell < to; cell++) {
    const [x, y] = [columnOf(maze, cell), rowOf(maze, cell)];
    if (walls[cell] & SOUTH_WALL && !(x > 0 && walls[cell - 1] & SOUTH_WALL)) {
      let length = 1;
      while (x + length < columns && walls[cell + length] & SOUTH_WALL) length++;
      runs.push(`M${x} ${y + 1}h${length}`);
    }
    if (walls[cell] & EAST_WALL && !(y > 0 && walls[cell - columns] & EAST_WALL)) {
      let length = 1;
      while (y + length < maze.rows && walls[cell + length * columns] & EAST_WALL) length++;
      runs.push(`M${x + 1} ${y}v${length}`);
    }
  }
  return runs.join("");
}

/** A cell walled on all four sides is drawn as a solid bush in a plain maze. */
export function isBush({ grid, columns, walls, start, finish }: Maze, cell: number): boolean {
  return !grid && walls[cell] === (EAST_WALL | SOUTH_WALL) && cell !== start && cell !== finish &&
    (cell % columns === 0 || (walls[cell - 1] & EAST_WALL) !== 0) &&
    (cell < columns || (walls[cell - columns] & SOUTH_WALL) !== 0);
}

export function bushPath(maze: Maze, from: number = 0, to: number = maze.walls.length): string {
  const squares: string[] = [];
  for (let cell = from; cell < to; cell++) {
    if (isBush(maze, cell)) squares.push(`M${columnOf(maze, cell)} ${rowOf(maze, cell)}h1v1h-1z`);
  }
  return squares.join("");
}

/** A line through the middle of each cell in turn. */
export function routePath(maze: Maze, cells: Int32Array): string {
  if (maze.pieces) return ruleRouteLines(maze, cells).map((line) => linePath(line)).join("");
  if (maze.grid) return pathOfCells(1, cells.length, (step) => moveLines(maze, cells[step - 1], cells[step]));
  return Array.from(cells, (cell, step) => {
    if (step === 0) return `M${columnOf(maze, cell) + 0.5} ${rowOf(maze, cell) + 0.5}`;
    const change = cell - cells[step - 1];
    return `${Math.abs(change) === maze.columns ? "v" : "h"}${Math.sign(change)}`;
  }).join("");
}
