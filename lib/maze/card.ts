import type { Point } from "../geometry.ts";
import { cellMiddle, geometryOf } from "./geometry.ts";
import { columnOf, type GridSize, type Maze, OUTSIDE, rowOf } from "./maze.ts";
import { type PieceSpot, pieceSpots } from "./rules/drawing.ts";
import { bridgePath, bushPath, cellCorners, floorPath, linePath, wallLines, wallPath } from "./svg_paths.ts";

type MazeDifficulty = "tiny" | "easy" | "medium" | "hard";

/** A small picture of a maze, or of its top left corner if it is too large to make out. */
export interface Miniature {
  width: number;
  height: number;
  /** Null if it lies outside the corner. */
  start: Point | null;
  finish: Point | null;
  /** SVG paths with a cell as their unit: the floor, the walls, any bridges, and the cells that are walled in. */
  floor: string;
  bridges?: string;
  walls: string;
  bushes: string;
  /** The way through, where it is to be shown. */
  route?: string;
  pieces?: PieceSpot[];
}

/** What a list shows of a maze. */
export interface MazeCard extends GridSize {
  id: string;
  name: string;
  level: MazeDifficulty;
  picture: Miniature;
}

const MOST_CELLS: [MazeDifficulty, number][] = [["tiny", 30], ["easy", 120], ["medium", 330]];
const LONGEST_SIDE_PICTURED = 48;
const CORNER: GridSize = { columns: 24, rows: 18 };

const MOST_SHAPED_CELLS = 4000;

/** The cells round the start, since a corner of a shaped maze may be empty. */
function shapedDetail(maze: Maze): Miniature {
  const [width, height, { x, y }] = [CORNER.columns, CORNER.rows, cellMiddle(maze, maze.start)];
  const corner = { x: Math.max(0, x - width / 2), y: Math.max(0, y - height / 2) };
  const cells = geometryOf(maze).cellsIn({ ...corner, width, height });
  const path = (lines: Point[][]): string => lines.map((line) => linePath(line, 1, corner)).join("");
  const [floor, walls] = [
    path(cells.map((cell) => cellCorners(maze, cell))),
    path(cells.flatMap((cell) => wallLines(maze, cell))),
  ];
  return { width, height, start: { x: x - corner.x, y: y - corner.y }, finish: null, floor, walls, bushes: "" };
}

function plainCorner(maze: Maze): Maze {
  const size = { columns: Math.min(maze.columns, CORNER.columns), rows: Math.min(maze.rows, CORNER.rows) };
  const [start, finish] = [maze.start, maze.finish].map((cell) =>
    columnOf(maze, cell) < size.columns && rowOf(maze, cell) < size.rows
      ? rowOf(maze, cell) * size.columns + columnOf(maze, cell)
      : -1
  );
  const walls = Uint8Array.from(
    { length: size.columns * size.rows },
    (_, cell) => maze.walls[rowOf(size, cell) * maze.columns + columnOf(size, cell)],
  );
  return { ...size, walls, start, finish };
}

export function miniature(maze: Maze): Miniature {
  if (maze.grid && maze.walls.filter((bits) => bits !== OUTSIDE).length > MOST_SHAPED_CELLS) return shapedDetail(maze);
  const part = maze.grid || Math.max(maze.columns, maze.rows) <= LONGEST_SIDE_PICTURED ? maze : plainCorner(maze);
  const { width, height } = geometryOf(part);
  const [start, finish] = [part.start, part.finish].map((cell) => cell < 0 ? null : cellMiddle(part, cell));
  const bridges = part.grid && bridgePath(part);
  return {
    width,
    height,
    start,
    finish,
    floor: floorPath(part),
    walls: wallPath(part),
    bushes: bushPath(part),
    ...bridges && { bridges },
    ...part.pieces && { pieces: pieceSpots(part) },
  };
}

export function mazeCard(id: string, name: string, maze: Maze): MazeCard {
  const { columns, rows } = maze;
  const level = MOST_CELLS.find(([, most]) => columns * rows <= most)?.[0] ?? "hard";
  return { id, name, level, columns, rows, picture: miniature(maze) };
}
