import { type Random, randomIndex } from "../../random/mod.ts";
import { type Maze, neighbour } from "../maze.ts";
import { type Carving, fillWithWalls, join, NO_CHANGE } from "./carving.ts";

/** Deals 0 up to `count` in random order. Each place holds its offset from its own number, so none needs filling. */
function dealer(count: number, random: Random): () => number {
  const offsets = new Int32Array(count);
  return () => {
    const place = randomIndex(random, count--);
    const dealt = place + offsets[place];
    offsets[place] = count + offsets[count] - place;
    return dealt;
  };
}

/** Takes the walls in random order, and removes each that parts two cells not yet connected. */
export function* kruskal(maze: Maze, random: Random): Carving {
  fillWithWalls(maze);
  const cells = maze.walls.length;
  /** A cell's parent in its group, or minus the group's size for the group's root. */
  const parents = new Int32Array(cells).fill(-1);

  function rootOf(cell: number): number {
    while (parents[cell] >= 0) {
      const parent = parents[cell];
      if (parents[parent] >= 0) parents[cell] = parents[parent];
      cell = parent;
    }
    return cell;
  }

  /** False if they were in one group already. */
  function unite(cell: number, other: number): boolean {
    const [first, second] = [rootOf(cell), rootOf(other)];
    if (first === second) return false;
    const larger = parents[first] <= parents[second] ? first : second;
    const smaller = first + second - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }

  const nextWall = dealer(cells * 2, random);
  for (let groups = cells; groups > 1;) {
    const wall = nextWall();
    const cell = wall >> 1;
    const other = neighbour(maze, cell, wall & 1 ? "south" : "east");
    const parts = other !== null && unite(cell, other);
    if (parts) {
      join(maze, cell, other);
      groups--;
    }
    yield parts ? cell : NO_CHANGE;
  }
}
