import { fail, ok } from "../../result.ts";
import { flood } from "../flood.ts";
import { DIRECTIONS, EAST_WALL, type Maze, neighbour, type Size, SOUTH_WALL } from "../maze.ts";
import { BATCH, stage, type Work } from "../work.ts";
import type { Reading } from "./reading.ts";

// What the micromouse formats share.

export interface Markers {
  start?: number;
  /** 1 for each goal cell. */
  goals?: Uint8Array;
}

/** The middle four cells, or the middle two or one where a side is odd. */
function centreCells({ columns, rows }: Size): Uint8Array {
  const goals = new Uint8Array(columns * rows);
  for (const row of [(rows - 1) >> 1, rows >> 1]) {
    for (const column of [(columns - 1) >> 1, columns >> 1]) goals[row * columns + column] = 1;
  }
  return goals;
}

/** Unless they are marked, the start is bottom left and the goal is the centre. The finish is the nearest goal cell. */
export function* contestMaze({ columns, rows }: Size, walls: Uint8Array, markers: Markers = {}): Work<Maze> {
  const { start = (rows - 1) * columns, goals = centreCells({ columns, rows }) } = markers;
  const maze = { columns, rows, start, finish: goals.indexOf(1), walls };
  const { reached } = yield* flood(maze, start);
  return { ...maze, finish: reached.find((cell) => goals[cell] === 1) ?? maze.finish };
}

/** These formats count rows upwards. */
export function cellFromBottom({ columns, rows }: Size, x: number, y: number): number {
  return (rows - 1 - y) * columns + x;
}

/**
 * For formats that give all four sides of every cell, as bits in the order of `DIRECTIONS`. Each wall is then given
 * twice, and a disagreement shows damage. `placeOf` says where in the file a cell is, such as "line 7".
 */
export function* readSides(size: Size, sides: Uint8Array, placeOf: (cell: number) => string): Reading {
  const named = (cell: number): string =>
    `${placeOf(cell)} (x ${cell % size.columns}, y ${size.rows - 1 - Math.floor(cell / size.columns)})`;
  const hasSide = (cell: number, side: number): boolean => (sides[cell] & (1 << side % 4)) !== 0;
  const refuse = (cell: number, fault: string) =>
    fail(`${named(cell).replace(/^./, (first) => first.toUpperCase())}: ${fault}.`);

  const walls = new Uint8Array(sides.length);
  for (let cell = 0; cell < walls.length; cell++) {
    for (let side = 0; side < DIRECTIONS.length; side++) {
      const direction = DIRECTIONS[side];
      const other = neighbour(size, cell, direction);
      if (!hasSide(cell, side)) {
        if (other === null) return refuse(cell, `the outer wall is missing on the ${direction} side`);
      } else if (other !== null && !hasSide(other, side + 2)) {
        return refuse(cell, `there is a wall to the ${direction}, but its neighbour at ${named(other)} has none there`);
      } else if (direction === "east") walls[cell] |= EAST_WALL;
      else if (direction === "south") walls[cell] |= SOUTH_WALL;
    }
    if (cell % BATCH === 0) yield cell / walls.length / 2;
  }
  return ok({ maze: yield* stage(0.5, 1, contestMaze(size, walls)), notices: [] });
}
