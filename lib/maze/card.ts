import { EAST_WALL, type Maze, type Size, SOUTH_WALL } from "./maze.ts";

export type Level = "Tiny" | "Easy" | "Medium" | "Hard";

/** What a list shows of a maze. */
export interface MazeCard extends Size {
  id: string;
  name: string;
  level: Level;
  start: number;
  finish: number;
  /** SVG paths with a cell as their unit: the walls, and the cells that are walled in. Empty for a huge maze. */
  walls: string;
  bushes: string;
}

const MOST_CELLS: [Level, number][] = [["Tiny", 30], ["Easy", 120], ["Medium", 330]];
const MOST_CELLS_PICTURED = 10_000;

/** A cell walled on all four sides is drawn as a solid bush, which gives a shaped maze its outline. */
export function isBush({ columns, walls, start, finish }: Maze, cell: number): boolean {
  return walls[cell] === (EAST_WALL | SOUTH_WALL) && cell !== start && cell !== finish &&
    (cell % columns === 0 || (walls[cell - 1] & EAST_WALL) !== 0) &&
    (cell < columns || (walls[cell - columns] & SOUTH_WALL) !== 0);
}

/** The start and length of each unbroken run of places that pass `test`. */
function* runs(length: number, test: (place: number) => unknown): Generator<[number, number]> {
  for (let place = 0; place < length; place++) {
    const start = place;
    while (place < length && test(place)) place++;
    if (place > start) yield [start, place - start];
  }
}

function outline(maze: Maze): Pick<MazeCard, "walls" | "bushes"> {
  const { columns, rows } = maze;
  let [walls, bushes] = [`M0 ${rows}V0H${columns}`, ""];
  for (let y = 0; y < rows; y++) {
    const first = y * columns;
    for (const [x, length] of runs(columns, (x) => maze.walls[first + x] & SOUTH_WALL)) {
      walls += `M${x} ${y + 1}h${length}`;
    }
    for (const [x, length] of runs(columns, (x) => isBush(maze, first + x))) bushes += `M${x} ${y}h${length}v1H${x}z`;
  }
  for (let x = 0; x < columns; x++) {
    for (const [y, length] of runs(rows, (y) => maze.walls[y * columns + x] & EAST_WALL)) {
      walls += `M${x + 1} ${y}v${length}`;
    }
  }
  return { walls, bushes };
}

export function mazeCard(id: string, name: string, maze: Maze): MazeCard {
  const { columns, rows, start, finish } = maze;
  const cells = columns * rows;
  const level = MOST_CELLS.find(([, most]) => cells <= most)?.[0] ?? "Hard";
  const picture = cells <= MOST_CELLS_PICTURED ? outline(maze) : { walls: "", bushes: "" };
  return { id, name, level, columns, rows, start, finish, ...picture };
}
