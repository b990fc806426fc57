import type { Random } from "../../random/mod.ts";
import { directionTo, exitCount, type Maze, passage } from "../maze.ts";
import { type Carving, join, NO_CHANGE, pickNeighbour } from "./carving.ts";

/** Knocks through each dead end with a chance of `share`, from 0 to 1. Every wall that goes makes one loop. */
export function* addLoops(maze: Maze, random: Random, share: number): Carving {
  if (share === 0) return;
  for (let cell = 0; cell < maze.walls.length; cell++) {
    const isWalledOff = (other: number): boolean => passage(maze, cell, directionTo(maze, cell, other)!) === null;
    const chosen = exitCount(maze, cell) === 1 && random() < share;
    const other = chosen ? pickNeighbour(maze, cell, random, isWalledOff) : null;
    if (other !== null) join(maze, cell, other);
    yield other === null ? NO_CHANGE : cell;
  }
}
