import { pick, type Random, randomIndex } from "../random/mod.ts";
import { type Direction, type Maze, openDirections, passage } from "./maze.ts";

export type RatCount = 0 | 1 | 2;

export interface Rat {
  cell: number;
  facing: Direction;
}

const OPPOSITE: Record<Direction, Direction> = { north: "south", east: "west", south: "north", west: "east" };
const PLACING_TRIES = 32;

/** A rat somewhere at random, out of the player's way and free to move if a few tries find such a cell. */
export function newRat(maze: Maze, player: number, random: Random): Rat {
  let cell = player;
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    cell = randomIndex(random, maze.walls.length);
    const ways = openDirections(maze, cell);
    if (ways.length > 0 && cell !== player && cell !== maze.finish) return { cell, facing: pick(random, ways) };
  }
  return { cell, facing: "east" };
}

/** One legal step at random. A rat turns back only at a dead end, so that it roams; walled in, it stays. */
export function scurry(maze: Maze, rat: Rat, random: Random): Rat {
  const ways = openDirections(maze, rat.cell);
  if (ways.length === 0) return rat;
  const facing = pick(random, ways.length === 1 ? ways : ways.filter((way) => way !== OPPOSITE[rat.facing]));
  return { cell: passage(maze, rat.cell, facing) ?? rat.cell, facing };
}
