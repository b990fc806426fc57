import { type Message, message } from "../messages/message.ts";
import {
  BRIDGE_ACROSS,
  BRIDGE_DOWN,
  EAST_WALL,
  type Maze,
  type MazeSize,
  OUTSIDE,
  SOUTH_WALL,
  THIRD_WALL,
  type Wall,
} from "./maze.ts";

// Which cells are neighbours on each grid, and which of those a move can pass between, wherever they are drawn.

export const NO_CELL = -1;

/** A cell's sides are numbered clockwise from 0. */
export interface Topology {
  readonly cells: number;
  /** The most that a cell has. */
  readonly sides: number;
  /** `NO_CELL` at the edge of the grid, and on a side that this cell lacks. */
  neighbour(cell: number, side: number): number;
  /** The bit that keeps this side's wall. 0 where the neighbour keeps it. */
  wallBit(cell: number, side: number): number;
}

/** Sides run from the north. */
class SquareTopology implements Topology {
  readonly sides = 4;
  constructor(readonly cells: number, private readonly columns: number) {}

  neighbour(cell: number, side: number): number {
    const { columns } = this;
    if (side === 0) return cell >= columns ? cell - columns : NO_CELL;
    if (side === 2) return cell + columns < this.cells ? cell + columns : NO_CELL;
    if (side === 1) return (cell + 1) % columns > 0 ? cell + 1 : NO_CELL;
    return cell % columns > 0 ? cell - 1 : NO_CELL;
  }

  wallBit(_: number, side: number): number {
    return side === 1 ? EAST_WALL : side === 2 ? SOUTH_WALL : 0;
  }
}

const HEXAGON_BITS = [0, EAST_WALL, THIRD_WALL, SOUTH_WALL, 0, 0];

/** Hexagons stand on a corner, with odd rows half a cell to the right. Sides run from the north-east. */
class HexagonTopology implements Topology {
  readonly sides = 6;
  constructor(readonly cells: number, private readonly columns: number) {}

  neighbour(cell: number, side: number): number {
    const { columns } = this;
    const row = Math.floor(cell / columns);
    const down = side === 1 || side === 4 ? 0 : side === 2 || side === 3 ? 1 : -1;
    const column = cell - row * columns + (down === 0 ? (side === 1 ? 1 : -1) : (row & 1) - Number(side > 2));
    const next = (row + down) * columns + column;
    return column >= 0 && column < columns && next >= 0 && next < this.cells ? next : NO_CELL;
  }

  wallBit(_: number, side: number): number {
    return HEXAGON_BITS[side];
  }
}

export function pointsUp(columns: number, cell: number): boolean {
  return (cell % columns + Math.floor(cell / columns)) % 2 === 0;
}

/** A triangle has the sides of a square, but for the north if it points up, or the south if it points down. */
class TriangleTopology extends SquareTopology {
  constructor(cells: number, private readonly across: number) {
    super(cells, across);
  }

  override neighbour(cell: number, side: number): number {
    return side === (pointsUp(this.across, cell) ? 0 : 2) ? NO_CELL : super.neighbour(cell, side);
  }
}

/** A ring's cells are split in two once they would be this many times as wide as they are deep. */
const WIDEST_RING_CELL = 1.7;

/**
 * Cells are numbered from the centre, and clockwise from the top of each ring. Sides 0 and 1 face outward, 2 clockwise,
 * 3 inward and 4 anticlockwise. All six of the centre's face outward.
 */
export class RingTopology implements Topology {
  readonly sides = 6;
  readonly cells: number;
  /** The first cell of each ring, and then the number of cells. */
  readonly firsts = [0, 1];

  constructor(readonly rings: number) {
    for (let ring = 1, count = 6; ring < rings; ring++) {
      if (2 * Math.PI * (ring + 0.5) / count >= WIDEST_RING_CELL) count *= 2;
      this.firsts.push(this.firsts[ring] + count);
    }
    this.cells = this.firsts[rings];
  }

  countIn(ring: number): number {
    return this.firsts[ring + 1] - this.firsts[ring];
  }

  ringOf(cell: number): number {
    let [low, high] = [0, this.rings - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.firsts[middle] <= cell) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** How many sides of each of a ring's cells face outward. */
  outwardSides(ring: number): number {
    return ring + 1 < this.rings ? this.countIn(ring + 1) / this.countIn(ring) : 1;
  }

  neighbour(cell: number, side: number): number {
    const ring = this.ringOf(cell);
    const [first, count, outward] = [this.firsts[ring], this.countIn(ring), this.outwardSides(ring)];
    const place = cell - first;
    if (side < outward) return ring + 1 < this.rings ? first + count + place * outward + side : NO_CELL;
    if (side === 3) return this.firsts[ring - 1] + Math.floor(place / this.outwardSides(ring - 1));
    return side === 2 || side === 4 ? first + (place + count + 3 - side) % count : NO_CELL;
  }

  wallBit(cell: number, side: number): number {
    return cell === 0 ? 0 : side === 2 ? EAST_WALL : side === 3 ? SOUTH_WALL : 0;
  }
}

export function gridTopology({ grid, columns, rows }: MazeSize): Topology {
  if (grid === "circle") return new RingTopology(rows / 2);
  const Grid = grid === "hexagon" ? HexagonTopology : grid === "triangle" ? TriangleTopology : SquareTopology;
  return new Grid(columns * rows, columns);
}

const topologies = new WeakMap<Maze, Topology>();

export function topologyOf(maze: Maze): Topology {
  if (!topologies.has(maze)) topologies.set(maze, gridTopology(maze));
  return topologies.get(maze)!;
}

/** The cell on that side, walls or no walls. `NO_CELL` beyond the grid or the maze's outline. */
export function cellBeside({ walls }: Maze, topology: Topology, cell: number, side: number): number {
  const next = topology.neighbour(cell, side);
  return next === NO_CELL || walls[next] === OUTSIDE ? NO_CELL : next;
}

/** -1 unless they are neighbours. */
export function sideTowards(topology: Topology, cell: number, other: number): number {
  for (let side = 0; side < topology.sides; side++) if (topology.neighbour(cell, side) === other) return side;
  return -1;
}

/** Where the wall between two neighbours is kept. */
export function wallBetween(topology: Topology, cell: number, other: number): Wall {
  const side = topology.wallBit(cell, sideTowards(topology, cell, other));
  return side ? { cell, side } : { cell: other, side: topology.wallBit(other, sideTowards(topology, other, cell)) };
}

/** `BRIDGE_DOWN`, `BRIDGE_ACROSS` or 0. */
export function bridgeAt({ grid, walls }: Maze, cell: number): number {
  return grid === "weave" && walls[cell] !== OUTSIDE ? walls[cell] & (BRIDGE_DOWN | BRIDGE_ACROSS) : 0;
}

/** Where a move through that side ends, or `NO_CELL`. A bridge is always open, and passing under it is one move. */
export function exitBy(maze: Maze, topology: Topology, cell: number, side: number): number {
  const next = cellBeside(maze, topology, cell, side);
  if (next === NO_CELL) return NO_CELL;
  const bridge = bridgeAt(maze, cell) | bridgeAt(maze, next);
  if (bridge & (side % 2 ? BRIDGE_ACROSS : BRIDGE_DOWN)) return next;
  if (bridge) return bridgeAt(maze, cell) ? NO_CELL : topology.neighbour(next, side);
  const bit = topology.wallBit(cell, side);
  const walled = bit
    ? maze.walls[cell] & bit
    : maze.walls[next] & topology.wallBit(next, sideTowards(topology, next, cell));
  return walled ? NO_CELL : next;
}

function bySide(maze: Maze, cell: number, find: typeof exitBy): number[] {
  const topology = topologyOf(maze);
  const cells: number[] = [];
  for (let side = 0; side < topology.sides && maze.walls[cell] !== OUTSIDE; side++) {
    const next = find(maze, topology, cell, side);
    if (next !== NO_CELL) cells.push(next);
  }
  return cells;
}

export function neighboursOf(maze: Maze, cell: number): number[] {
  return bySide(maze, cell, cellBeside);
}

/** The cells that one move leads to. */
export function exitsOf(maze: Maze, cell: number): number[] {
  return bySide(maze, cell, exitBy);
}

/** Whether one move leads from cell `from` to cell `to`, on a maze of any shape. Any numbers may be given. */
export function isLegalMove(maze: Maze, from: number, to: number): boolean {
  return maze.walls[from] !== undefined && exitsOf(maze, from).includes(to);
}

/** A bridge needs a plain cell on each of its four sides. */
export function canHoldBridge(maze: Maze, cell: number): boolean {
  return maze.grid === "weave" && neighboursOf(maze, cell).filter((other) => !bridgeAt(maze, other)).length === 4;
}

/** The cells from `first` on, as far as a junction, a dead end, the finish or a cell that `stopsAt`. */
export function corridorFrom(
  maze: Maze,
  from: number,
  first: number,
  mostCells: number,
  stopsAt: (cell: number) => boolean,
): number[] {
  const cells = [from, first];
  for (let cell = first; !stopsAt(cell) && cell !== maze.finish && cell !== from && cells.length <= mostCells;) {
    const onward = exitsOf(maze, cell).filter((next) => next !== cells.at(-2));
    if (onward.length !== 1) break;
    cells.push(cell = onward[0]);
  }
  return cells.slice(1);
}

/** The cells up to `target` along a corridor from `from`. Empty if getting there would mean choosing at a junction. */
export function corridorTo(maze: Maze, from: number, target: number, mostCells: number): number[] {
  const corridors = exitsOf(maze, from).map((first) =>
    corridorFrom(maze, from, first, mostCells, (cell) => cell === target)
  );
  return corridors.filter((cells) => cells.at(-1) === target).sort((a, b) => a.length - b.length)[0] ?? [];
}

/** Why a stored or typed size can't be that of a shaped maze. Null if it can. */
export function shapedSizeRefusal({ grid, columns, rows }: MazeSize): Message | null {
  if (grid === "circle" && (columns !== rows || rows % 2 || rows < 4)) {
    return message("mazeMaker.circleSize");
  }
  return Math.min(columns, rows) < 2 ? message("mazeMaker.shapeTooSmall") : null;
}

/** The first cell of a shaped maze that holds what it can't: a wall that it lacks, or a misplaced bridge. Or -1. */
export function damagedCell(maze: Maze): number {
  const most = maze.grid === "weave" ? 11 : maze.grid === "hexagon" ? 7 : 3;
  return maze.walls.findIndex((bits, cell) =>
    bits !== OUTSIDE && (bits > most || (bridgeAt(maze, cell) !== 0 && !canHoldBridge(maze, cell)))
  );
}
