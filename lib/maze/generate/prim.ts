import { type Random, randomIndex } from "../../random/mod.ts";
import { DIRECTIONS, type Maze, neighbour } from "../maze.ts";
import { type Carving, fillWithWalls, join, pickNeighbour } from "./carving.ts";

const [OUTSIDE, FRONTIER, INSIDE] = [0, 1, 2];

/** Grows outwards from one cell, by joining on a random cell from its frontier. */
export function* prim(maze: Maze, random: Random): Carving {
  fillWithWalls(maze);
  const states = new Uint8Array(maze.walls.length);
  const isInside = (cell: number): boolean => states[cell] === INSIDE;
  const frontier = [randomIndex(random, states.length)];
  while (frontier.length > 0) {
    const place = randomIndex(random, frontier.length);
    const cell = frontier[place];
    frontier[place] = frontier[frontier.length - 1];
    frontier.pop();

    const parent = pickNeighbour(maze, cell, random, isInside);
    if (parent !== null) join(maze, cell, parent);
    states[cell] = INSIDE;
    for (const direction of DIRECTIONS) {
      const other = neighbour(maze, cell, direction);
      if (other === null || states[other] !== OUTSIDE) continue;
      states[other] = FRONTIER;
      frontier.push(other);
    }
    yield cell;
  }
}
