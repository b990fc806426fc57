import { type Random, randomIndex } from "../../random/mod.ts";
import { columnOf, DIRECTIONS, type Maze, neighbour, rowOf } from "../maze.ts";
import { type Carving, fillWithWalls, join, NO_CHANGE } from "./carving.ts";

/**
 * How far a walk may stray along the maze, in widths of the maze. Free walks take time that grows with the square of
 * a thin maze's length. A maze that is no longer than this is unaffected, so every layout of it is equally likely.
 */
const STRAY = 8;
const STEPS_PER_YIELD = 16;

/** From each cell in turn, wanders until it meets the maze so far, and digs that walk without its loops. */
export function* wilson(maze: Maze, random: Random): Carving {
  fillWithWalls(maze);
  const { columns, rows } = maze;
  const cells = columns * rows;
  const wide = columns > rows;
  const breadth = Math.min(columns, rows);
  const along = wide ? columnOf : rowOf;
  const inTurn = (turn: number): number => wide ? (turn % rows) * columns + Math.floor(turn / rows) : turn;
  const dug = new Uint8Array(cells);
  /** Where the walk last went from each cell. Overwriting it is what erases a loop. */
  const onward = new Int32Array(cells);

  function wander(cell: number, farthest: number): number {
    for (let step = 0; step < STEPS_PER_YIELD && !dug[cell]; step++) {
      const next = neighbour(maze, cell, DIRECTIONS[randomIndex(random, DIRECTIONS.length)]);
      if (next !== null && along(maze, next) <= farthest) cell = onward[cell] = next;
    }
    return cell;
  }

  dug[inTurn(randomIndex(random, Math.min(cells, STRAY * breadth * breadth)))] = 1;
  for (let turn = 0; turn < cells; turn++) {
    const first = inTurn(turn);
    const farthest = along(maze, first) + STRAY * breadth;
    for (let cell = first; !dug[cell]; cell = wander(cell, farthest)) yield NO_CHANGE;
    for (let cell = first; !dug[cell]; cell = onward[cell]) {
      dug[cell] = 1;
      join(maze, cell, onward[cell]);
      yield cell;
    }
  }
}
