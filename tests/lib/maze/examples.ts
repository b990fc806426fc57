import assert from "node:assert/strict";
import fc from "fast-check";
import { DIRECTIONS, EAST_WALL, neighbour, SOUTH_WALL } from "../../../lib/maze/maze.ts";
import { readMaze } from "../../../lib/maze/mod.ts";

export const ROWS = [
  "10 00 01 01 01 10",
  "10 10 00 01 10 10",
  "10 10 01 11 10 10",
  "10 01 01 01 11 10",
  "01 01 01 01 01 11",
];
/** One route of 29 moves, which visits every cell. */
export const EXAMPLE = `6 5\n0 0 3 2\n${ROWS.join("\n")}\n`;
/** Each digit makes as good a floor as the other. */
export const TWO_WAYS = "0000001\n0111101\n0100001\n0101111\n0100001\n0111111\n";
export const SEEDED = { seed: 2718, numRuns: 200 };

export const utf8 = (text) => new TextEncoder().encode(text);

export function load(file) {
  const loaded = readMaze(typeof file === "string" ? utf8(file) : file);
  assert.ok(loaded.ok, loaded.error);
  return loaded.value;
}

/** Any walls at all: loops, open areas, sealed cells and gaps in the edge. */
export const anyMaze = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 })).chain((
  [columns, rows],
) =>
  fc.record({
    start: fc.nat(columns * rows - 1),
    finish: fc.nat(columns * rows - 1),
    walls: fc.uint8Array({ max: 3, minLength: columns * rows, maxLength: columns * rows }),
  }).map((rest) => ({ columns, rows, ...rest }))
);

/** The cell that a legal move in `direction` leads to. Null at a wall, and at a gap in the edge: nobody leaves. */
export function passage(maze, cell, direction) {
  const next = neighbour(maze, cell, direction);
  if (next === null) return null;
  const side = direction === "east" || direction === "west" ? EAST_WALL : SOUTH_WALL;
  return maze.walls[Math.min(cell, next)] & side ? null : next;
}

export function openDirections(maze, cell) {
  return DIRECTIONS.filter((direction) => passage(maze, cell, direction) !== null);
}

/** A maze as rows of 1 for wall and 0 for floor, with a way in at the top left and a way out at the bottom right. */
export function blocksOf({ columns, rows, walls }) {
  const grid = Array.from({ length: rows * 2 + 1 }, () => Array(columns * 2 + 1).fill(1));
  walls.forEach((bits, cell) => {
    const [x, y] = [cell % columns * 2 + 1, Math.floor(cell / columns) * 2 + 1];
    [grid[y][x], grid[y][x + 1], grid[y + 1][x]] = [0, bits >> 1, bits & 1];
  });
  grid[0][1] = grid[rows * 2][columns * 2 - 1] = 0;
  return grid;
}
