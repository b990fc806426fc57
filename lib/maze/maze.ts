import { type Message, message } from "../messages/message.ts";

export const MAX_CELLS = 4_000_000;
export const MAX_FILE_BYTES = 32 * 1024 * 1024;
export const FILE_TOO_LARGE: Message = message("mazeFile.tooLarge", { mebibytes: MAX_FILE_BYTES / 2 ** 20 });

/** A cell's two walls, as bits in the order of a file's pair: `10` is an east wall alone. */
export const EAST_WALL = 0b10;
export const SOUTH_WALL = 0b01;

/** A hexagon's south-east wall. Its `SOUTH_WALL` is the south-west one. */
export const THIRD_WALL = 0b100;
/** On a weave, a cell may be a bridge that runs north and south, or east and west, over a tunnel. */
export const [BRIDGE_DOWN, BRIDGE_ACROSS] = [0b0100, 0b1000];
/** The whole value of a cell that lies outside a maze's outline. */
export const OUTSIDE = 0b1100;

/** Stored mazes give a grid by its place here, so add only at the end. A weave is squares with bridges. */
export const GRIDS = ["square", "hexagon", "triangle", "circle", "weave"] as const;
export type GridName = typeof GRIDS[number];

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

export interface MazeSize extends GridSize {
  /** Missing from a plain rectangle of squares. A circle's columns and rows are both twice its rings. */
  readonly grid?: GridName;
}

/** Stored mazes give a piece by its place here, so add only at the end. An arrow points east or south, or back. */
export const PIECES = [
  "circle-key",
  "triangle-key",
  "square-key",
  "circle-door",
  "triangle-door",
  "square-door",
  "arrow",
  "back-arrow",
  "ice",
  "switch",
  "open-gate",
  "shut-gate",
  "cat",
] as const;
export type Piece = typeof PIECES[number];

/** Cells are numbered along each row from 0 at the top left. The north and west edges are always walls. */
export interface Maze extends MazeSize {
  start: number;
  finish: number;
  /** The wall bits of each cell. */
  readonly walls: Uint8Array;
  /** Only a maze with rules has any. Each is under its slot (`rules/pieces.ts`). */
  pieces?: ReadonlyMap<number, Piece>;
}

export interface Wall {
  cell: number;
  /** Its bit. */
  side: number;
}

export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = typeof DIRECTIONS[number];

// The rest is for plain rectangles of squares. `topology.ts` serves every shape.

export function columnOf(size: GridSize, cell: number): number {
  return cell % size.columns;
}

export function rowOf(size: GridSize, cell: number): number {
  return Math.floor(cell / size.columns);
}

/** Null outside the grid. */
export function cellIndex({ columns, rows }: GridSize, column: number, row: number): number | null {
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : null;
}

/** The next cell in `direction`, walls or no walls. Null at the edge of the grid. */
export function neighbour({ columns, rows }: GridSize, cell: number, direction: Direction): number | null {
  switch (direction) {
    case "north":
      return cell >= columns ? cell - columns : null;
    case "east":
      return (cell + 1) % columns > 0 ? cell + 1 : null;
    case "south":
      return cell + columns < columns * rows ? cell + columns : null;
    case "west":
      return cell % columns > 0 ? cell - 1 : null;
  }
}

export function hasWall(maze: Maze, { cell, side }: Wall): boolean {
  return (maze.walls[cell] & side) !== 0;
}

/** How many moves lead from a cell, without a list of them, for work on millions of cells. */
export function exitCount({ columns, walls }: Maze, cell: number): number {
  const column = cell % columns;
  return Number(cell >= columns && !(walls[cell - columns] & SOUTH_WALL)) +
    Number(column < columns - 1 && !(walls[cell] & EAST_WALL)) +
    Number(cell + columns < walls.length && !(walls[cell] & SOUTH_WALL)) +
    Number(column > 0 && !(walls[cell - 1] & EAST_WALL));
}

/** An open field inside its outer wall, from the top left to the bottom right. */
export function blankMaze({ columns, rows }: GridSize): Maze {
  const walls = new Uint8Array(columns * rows).fill(SOUTH_WALL, (rows - 1) * columns);
  for (let cell = columns - 1; cell < walls.length; cell += columns) walls[cell] |= EAST_WALL;
  return { columns, rows, start: 0, finish: walls.length - 1, walls };
}
