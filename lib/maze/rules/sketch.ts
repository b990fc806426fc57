import { EAST_WALL, type Maze, type Piece, SOUTH_WALL } from "../maze.ts";
import { isInPassage, slotOf, slotOnCell } from "./pieces.ts";

export interface MazeLayout {
  /** The fewest moves that win it. */
  par: number;
  sketch: string;
}

/** In a sketch, a cell is two signs wide: its floor, and then S, F or K for the start, the finish or the cat. */
const SKETCH_SIGNS: Record<string, Piece> = {
  "a": "circle-key",
  "b": "triangle-key",
  "c": "square-key",
  "A": "circle-door",
  "B": "triangle-door",
  "C": "square-door",
  ">": "arrow",
  "v": "arrow",
  "<": "back-arrow",
  "^": "back-arrow",
  "~": "ice",
  "*": "switch",
  "o": "open-gate",
  "#": "shut-gate",
  "K": "cat",
};

/** A maze from the picture of it that our source has. It trusts the picture, which `simulate maze` proves. */
export function mazeOfSketch(sketch: string): Maze {
  const lines = sketch.trim().split("\n").map((line) => line.trim());
  const [columns, rows] = [(lines[0].length - 1) / 3, (lines.length - 1) / 2];
  const pieces = new Map<number, Piece>();
  const maze = { columns, rows, start: 0, finish: 0, walls: new Uint8Array(columns * rows), pieces };
  for (let cell = 0; cell < maze.walls.length; cell++) {
    const [x, y] = [cell % columns * 3 + 1, Math.floor(cell / columns) * 2 + 1];
    const [floor, figure, east] = lines[y].slice(x);
    for (const [sign, side] of [[floor, 0], [figure, 0], [east, EAST_WALL], [lines[y + 1][x], SOUTH_WALL]] as const) {
      const piece = SKETCH_SIGNS[sign];
      if (piece) pieces.set(isInPassage(piece) ? slotOf(cell, side) : slotOnCell(piece, cell), piece);
      else if (sign === "S" || sign === "F") maze[sign === "S" ? "start" : "finish"] = cell;
      else if (sign !== " ") maze.walls[cell] |= side;
    }
  }
  return maze;
}
