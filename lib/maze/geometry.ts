import {
  ahead,
  angleBetween,
  bearing,
  type Box,
  clamp,
  distance,
  lowest,
  type Point,
  type Size,
  TURN,
} from "../geometry.ts";
import { cellIndex, type Direction, DIRECTIONS, type Maze, type MazeSize, OUTSIDE } from "./maze.ts";
import { pointsUp, RingTopology } from "./topology.ts";

/** Where a grid's cells are drawn. The unit is about a cell's width, and sides are numbered as in its topology. */
export interface Geometry extends Size {
  middle(cell: number): Point;
  cellAt(point: Point): number | null;
  /** A line along one side, clockwise round the cell. Empty on a side that the cell lacks. */
  edge(cell: number, side: number): Point[];
  /** The cells that touch `box`, and perhaps a few more. */
  cellsIn(box: Box): number[];
}

/** A grid in rows. `corners` are those of a cell, from its middle, with side `n` between corners `n` and `n + 1`. */
function inRows(
  size: MazeSize,
  pitch: Point,
  overhang: Point,
  middle: (cell: number) => Point,
  corners: (cell: number) => number[][],
): Geometry {
  const { columns, rows } = size;
  const geometry: Geometry = {
    width: columns * pitch.x + overhang.x,
    height: rows * pitch.y + overhang.y,
    middle,
    edge(cell, side) {
      const [{ x, y }, all] = [middle(cell), corners(cell)];
      const [from, to] = [all[side], all[(side + 1) % all.length]];
      return from === to ? [] : [{ x: x + from[0], y: y + from[1] }, { x: x + to[0], y: y + to[1] }];
    },
    cellsIn({ x, y, width, height }) {
      const cells: number[] = [];
      const [left, right] = [
        Math.max(0, Math.floor((x - overhang.x) / pitch.x)),
        Math.min(columns, (x + width) / pitch.x),
      ];
      for (
        let row = Math.max(0, Math.floor((y - overhang.y) / pitch.y));
        row < Math.min(rows, (y + height) / pitch.y);
        row++
      ) {
        for (let column = left; column < right; column++) cells.push(row * columns + column);
      }
      return cells;
    },
    cellAt: (point) =>
      geometry.cellsIn({ ...point, width: 1e-6, height: 1e-6 }).find((cell) =>
        corners(cell).every((_, side) => {
          const [a, b] = geometry.edge(cell, side);
          return !a || (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) > -1e-9;
        })
      ) ?? null,
  };
  return geometry;
}

const SQUARE_CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

function squares(size: MazeSize): Geometry {
  const middle = (cell: number): Point => ({ x: cell % size.columns + 0.5, y: Math.floor(cell / size.columns) + 0.5 });
  return {
    ...inRows(size, { x: 1, y: 1 }, { x: 0, y: 0 }, middle, () => SQUARE_CORNERS),
    cellAt: ({ x, y }) => cellIndex(size, Math.floor(x), Math.floor(y)),
  };
}

// Hexagons and triangles are wider than squares, so that a figure fits in one and a gap in a side can be seen.
const [HEXAGON_WIDTH, TRIANGLE_WIDTH] = [1.15, 1.6];
const HEXAGON_SIDE = HEXAGON_WIDTH / Math.sqrt(3);
const HEXAGON_CORNERS = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]]
  .map(([x, y]) => [x * HEXAGON_WIDTH / 2, y * HEXAGON_SIDE / 2]);

function hexagons(size: MazeSize): Geometry {
  const pitch = { x: HEXAGON_WIDTH, y: HEXAGON_SIDE * 1.5 };
  return inRows(size, pitch, { x: pitch.x / 2, y: HEXAGON_SIDE / 2 }, (cell) => {
    const row = Math.floor(cell / size.columns);
    return { x: (cell % size.columns + 0.5 + row % 2 / 2) * pitch.x, y: row * pitch.y + HEXAGON_SIDE };
  }, () => HEXAGON_CORNERS);
}

function triangles(size: MazeSize): Geometry {
  const [half, third] = [TRIANGLE_WIDTH / 2, TRIANGLE_WIDTH * Math.sqrt(3) / 6];
  const [top, bottom] = [[0, -2 * third], [0, 2 * third]];
  const [up, down] = [[top, top, [half, third], [-half, third]], [[-half, -third], [half, -third], bottom, bottom]];
  return inRows(size, { x: half, y: third * 3 }, { x: half, y: 0 }, (cell) => ({
    x: (cell % size.columns + 1) * half,
    y: (Math.floor(cell / size.columns) * 3 + (pointsUp(size.columns, cell) ? 2 : 1)) * third,
  }), (cell) => pointsUp(size.columns, cell) ? up : down);
}

/** Each ring is one unit deep. */
function rings({ rows }: MazeSize): Geometry {
  const topology = new RingTopology(rows / 2);
  const centre = { x: rows / 2, y: rows / 2 };
  /** `turns` are clockwise from the top. */
  const at = (radius: number, turns: number): Point => ahead(centre, (turns - 0.25) * TURN, radius);
  const turnsOf = (point: Point): number => (bearing(centre, point) / TURN + 1.25) % 1;
  const curve = (radius: number, from: number, to: number): Point[] => {
    const pieces = Math.ceil(Math.abs(to - from) * 26 * Math.sqrt(radius));
    return Array.from({ length: pieces + 1 }, (_, piece) => at(radius, from + (to - from) * piece / pieces));
  };
  const locate = (cell: number): [ring: number, from: number, span: number] => {
    const ring = topology.ringOf(cell);
    return [ring, (cell - topology.firsts[ring]) / topology.countIn(ring), 1 / topology.countIn(ring)];
  };
  return {
    width: rows,
    height: rows,
    middle(cell) {
      const [ring, from, span] = locate(cell);
      return ring === 0 ? centre : at(ring + 0.5, from + span / 2);
    },
    cellAt(point) {
      const ring = Math.floor(distance(centre, point));
      return ring < topology.rings ? topology.firsts[ring] + Math.floor(turnsOf(point) * topology.countIn(ring)) : null;
    },
    edge(cell, side) {
      const [ring, from, span] = locate(cell);
      const outward = topology.outwardSides(ring);
      if (side < outward) return curve(ring + 1, from + span * side / outward, from + span * (side + 1) / outward);
      if (side === 2) return [at(ring + 1, from + span), at(ring, from + span)];
      if (side === 3) return curve(ring, from + span, from);
      return side === 4 ? [at(ring, from), at(ring + 1, from)] : [];
    },
    cellsIn({ x, y, width, height }) {
      const middle = { x: x + width / 2, y: y + height / 2 };
      const [away, reach] = [distance(centre, middle), Math.hypot(width, height) / 2];
      const [turns, spread] = [turnsOf(middle), away > reach ? Math.asin(reach / away) / TURN : 0.5];
      const cells: number[] = [];
      for (let ring = Math.max(0, Math.floor(away - reach)); ring < Math.min(topology.rings, away + reach); ring++) {
        const count = topology.countIn(ring);
        const first = Math.floor((turns - spread) * count);
        const end = Math.min(first + count, (turns + spread) * count);
        for (let place = first; place < end; place++) cells.push(topology.firsts[ring] + (place + count) % count);
      }
      return cells;
    },
  };
}

/** The whole grid, whatever its outline. */
export function gridGeometry(size: MazeSize): Geometry {
  const { grid } = size;
  return (grid === "hexagon" ? hexagons : grid === "triangle" ? triangles : grid === "circle" ? rings : squares)(size);
}

/** Only the cells inside a maze's outline, moved to the top left. */
function cropped(whole: Geometry, { walls, grid }: Maze): Geometry {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let cell = 0; cell < walls.length; cell++) {
    if (walls[cell] === OUTSIDE) continue;
    const { x, y } = whole.middle(cell);
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  // No corner is farther than this from its cell's middle.
  const reach = grid === "square" || grid === "weave" ? 0.5 : grid === "hexagon" ? HEXAGON_SIDE : 1;
  [left, top] = [Math.max(0, left - reach), Math.max(0, top - reach)];
  const moved = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
  return {
    width: clamp(right + reach, 0, whole.width) - left,
    height: clamp(bottom + reach, 0, whole.height) - top,
    middle: (cell) => moved(whole.middle(cell)),
    edge: (cell, side) => whole.edge(cell, side).map(moved),
    cellAt({ x, y }) {
      const cell = whole.cellAt({ x: x + left, y: y + top });
      return cell === null || walls[cell] === OUTSIDE ? null : cell;
    },
    cellsIn: (box) =>
      whole.cellsIn({ ...box, x: box.x + left, y: box.y + top }).filter((cell) => walls[cell] !== OUTSIDE),
  };
}

const geometries = new WeakMap<Maze, Geometry>();

/** Kept for each maze, since no edit changes an outline. */
export function geometryOf(maze: Maze): Geometry {
  if (!geometries.has(maze)) {
    const whole = gridGeometry(maze);
    geometries.set(maze, maze.grid && maze.walls.includes(OUTSIDE) ? cropped(whole, maze) : whole);
  }
  return geometries.get(maze)!;
}

/** A wide maze is crossed from left to right, and any other from top to bottom. */
export function isWide(maze: Maze): boolean {
  const { width, height } = geometryOf(maze);
  return width > height * (maze.grid ? 1.15 : 1);
}

export function cellMiddle(maze: Maze, cell: number): Point {
  return geometryOf(maze).middle(cell);
}

export function cellUnder(maze: Maze, point: Point): number | null {
  return geometryOf(maze).cellAt(point);
}

/** In radians, clockwise from east. */
export function bearingTo(maze: Maze, cell: number, other: number): number {
  return bearing(cellMiddle(maze, cell), cellMiddle(maze, other));
}

export function bearingOf(direction: Direction): number {
  return (DIRECTIONS.indexOf(direction) - 1) * TURN / 4;
}

/** In radians, how far the way from `cell` to `other` is from `angle`. */
function turnTo(maze: Maze, cell: number, other: number, angle: number): number {
  return Math.abs(angleBetween(angle, bearingTo(maze, cell, other)));
}

/** Those of `others` that lie at about `angle` from `cell`. Every neighbour is found by one of the four directions. */
export function cellsToward(maze: Maze, cell: number, others: number[], angle: number): number[] {
  const within = (degrees: number): number[] =>
    others.filter((other) => turnTo(maze, cell, other, angle) < degrees / 360 * TURN);
  return within(46).length > 0 ? within(46) : within(61);
}

export function nearestToward(maze: Maze, cell: number, others: number[], angle: number): number | undefined {
  return lowest(others, (other) => turnTo(maze, cell, other, angle));
}

const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"] as const;

export function compassName(maze: Maze, cell: number, other: number): typeof COMPASS[number] {
  return COMPASS.at(Math.round(bearingTo(maze, cell, other) / TURN * 8))!;
}
