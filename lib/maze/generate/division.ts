import { type Random, randomIndex } from "../../random/mod.ts";
import { EAST_WALL, type Maze, SOUTH_WALL } from "../maze.ts";
import type { Carving } from "./carving.ts";

/** Splits an open field with a wall that has one door, then each part likewise, down to corridors. */
export function* division(maze: Maze, random: Random): Carving {
  const rooms = [{ corner: 0, columns: maze.columns, rows: maze.rows }];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const { corner, columns, rows } = room;
    if (columns < 2 || rows < 2) continue;
    const upright = columns === rows ? random() < 0.5 : columns > rows;
    const [breadth, length] = upright ? [columns, rows] : [rows, columns];
    const [across, along] = upright ? [1, maze.columns] : [maze.columns, 1];
    const kept = 1 + randomIndex(random, breadth - 1);
    const door = randomIndex(random, length);
    for (let place = 0; place < length; place++) {
      if (place === door) continue;
      const cell = corner + (kept - 1) * across + place * along;
      maze.walls[cell] |= upright ? EAST_WALL : SOUTH_WALL;
      yield cell;
    }
    const side = upright ? "columns" : "rows";
    rooms.push({ ...room, corner: corner + kept * across, [side]: breadth - kept }, { ...room, [side]: kept });
  }
}
