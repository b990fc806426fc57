// Where a maze's pieces and its route are drawn, with a cell as the unit.
import { ahead, bearing, between, distance, type Point, TURN } from "../../geometry.ts";
import { cellMiddle } from "../geometry.ts";
import { EAST_WALL, type Maze, type Piece } from "../maze.ts";
import { cellBeyond, placedPieces, slotCell, slotSide } from "./pieces.ts";

export interface PieceSpot {
  slot: number;
  piece: Piece;
  at: Point;
  /** How far to turn a piece that is drawn in a passage from north to south, pointing south. */
  degrees: number;
  scale: number;
}

export function pieceSpots(maze: Maze): PieceSpot[] {
  return placedPieces(maze).map(([slot, piece]) => {
    const [middle, side] = [cellMiddle(maze, slotCell(slot)), slotSide(slot)];
    // One that shares the start or the finish moves into a corner, so that neither hides the other.
    if (!side && piece !== "ice" && [maze.start, maze.finish].includes(slotCell(slot))) {
      return { slot, piece, at: { x: middle.x + 0.24, y: middle.y + 0.26 }, degrees: 0, scale: 0.55 };
    }
    const at = side ? between(middle, cellMiddle(maze, cellBeyond(maze, slot)!), 0.5) : middle;
    return { slot, piece, at, degrees: (side === EAST_WALL ? -90 : 0) + (piece === "back-arrow" ? 180 : 0), scale: 1 };
  });
}

/** How far a route keeps to the right of the middle, and the length of its arrowheads. */
const [LANE, BARB] = [0.13, 0.13];

/** A route by the rules may go back the way it came, so each move has an arrowhead and keeps to the right. */
export function ruleRouteLines(maze: Maze, cells: ArrayLike<number>): Point[][] {
  const line: Point[] = [];
  const heads: Point[][] = [];
  for (let move = 1; move < cells.length; move++) {
    if (cells[move] === cells[move - 1]) continue;
    const [from, to] = [cellMiddle(maze, cells[move - 1]), cellMiddle(maze, cells[move])];
    const way = bearing(from, to);
    const along = (length: number): Point => ahead(ahead(from, way + TURN / 4, LANE), way, length);
    const length = distance(from, to);
    line.push(along(LANE), along(length - LANE));
    const tip = along(length - 0.28);
    heads.push([ahead(tip, way + TURN * 0.39, BARB), tip, ahead(tip, way - TURN * 0.39, BARB)]);
  }
  return [line, ...heads];
}
