import { type Random, randomIndex } from "../../random/mod.ts";
import { DIRECTIONS, EAST_WALL, type Maze, neighbour, SOUTH_WALL } from "../maze.ts";

/** Makes a maze's walls in place. It yields each cell that it changes, about once for each cell in the maze. */
export type Carving = Generator<number, void, void>;

/** Yielded in place of a cell, so that a long search can be paused. */
export const NO_CHANGE = -1;

export function fillWithWalls(maze: Maze): void {
  maze.walls.fill(EAST_WALL | SOUTH_WALL);
}

/** Takes away the wall between two neighbours. */
export function join({ columns, walls }: Maze, cell: number, other: number): void {
  walls[Math.min(cell, other)] &= Math.abs(cell - other) === columns ? ~SOUTH_WALL : ~EAST_WALL;
}

/** One of the neighbours that `suits`, at random. Null if none does. */
export function pickNeighbour(
  maze: Maze,
  cell: number,
  random: Random,
  suits: (other: number) => boolean,
): number | null {
  let picked: number | null = null;
  let found = 0;
  for (const direction of DIRECTIONS) {
    const other = neighbour(maze, cell, direction);
    if (other !== null && suits(other) && (++found === 1 || randomIndex(random, found) === 0)) picked = other;
  }
  return picked;
}
