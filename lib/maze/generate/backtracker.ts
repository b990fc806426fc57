import { type Random, randomIndex } from "../../random/mod.ts";
import type { Maze } from "../maze.ts";
import { type Carving, fillWithWalls, join, NO_CHANGE, pickNeighbour } from "./carving.ts";

/** Digs on at random, and backs up only when there is nowhere new to go. */
export function* backtracker(maze: Maze, random: Random): Carving {
  fillWithWalls(maze);
  const dug = new Uint8Array(maze.walls.length);
  const isNew = (cell: number): boolean => dug[cell] === 0;
  const path = new Int32Array(dug.length);
  path[0] = randomIndex(random, dug.length);
  dug[path[0]] = 1;
  for (let last = 0; last >= 0;) {
    const next = pickNeighbour(maze, path[last], random, isNew);
    if (next === null) {
      last--;
    } else {
      join(maze, path[last], next);
      dug[next] = 1;
      path[++last] = next;
    }
    yield next ?? NO_CHANGE;
  }
}
