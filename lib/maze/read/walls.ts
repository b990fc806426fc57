// Which of a grid's signs is the wall. Its structure tells, and whether it has a route does not: both readings may.
import type { GridSize } from "../maze.ts";

/** A picture's two tones. */
export const [DARK, LIGHT] = ["dark", "light"];

/** The emptiest first. */
const FLOOR_SIGNS = [..." .·-_░□⬜"];
export const USUAL_WALLS = ["1", DARK, "#", "X", "x", "W", "w"];
/** A sign that comes more often than this is no mark for an end. */
export const MOST_MARKS = 4;
/** A reading must lead by this much evidence to be taken without asking. */
export const CLEAR_LEAD = 1.5;

/** The signs that may be the wall: the two commonest, unless one is a blank or a dot. */
export function wallCandidates(signs: string[], counts: number[]): string[] {
  if (signs.includes(DARK)) return [DARK, LIGHT];
  const byCount = signs.toSorted((a, b) => counts[signs.indexOf(b)] - counts[signs.indexOf(a)]);
  const emptiness = (sign: string): number => FLOOR_SIGNS.includes(sign) ? -FLOOR_SIGNS.indexOf(sign) : -Infinity;
  const [a, b = a] = byCount;
  if (!FLOOR_SIGNS.includes(a) && !FLOOR_SIGNS.includes(b)) return [a, b];
  const inked = byCount.find((sign) => !FLOOR_SIGNS.includes(sign) && counts[signs.indexOf(sign)] > MOST_MARKS);
  return [inked ?? (emptiness(a) < emptiness(b) ? a : b)];
}

/** Clockwise from the top left. */
function borderCells({ columns, rows }: GridSize): Int32Array {
  const cells = new Int32Array(2 * (columns + rows) - 4);
  let [cell, at] = [0, 0];
  for (const [step, count] of [[1, columns], [columns, rows], [-1, columns], [-columns, rows]]) {
    for (let left = count - 1; left > 0; left--, cell += step) cells[at++] = cell;
  }
  return cells;
}

/** One cell from each run of floor in the border. Null if the border is largely floor, and so is no outer wall. */
export function borderGaps(grid: GridSize, solid: Uint8Array): number[] | null {
  const border = borderCells(grid);
  const open = border.reduce((count, cell) => count + 1 - solid[cell], 0);
  if (open > Math.max(2, border.length / 4)) return null;
  return Array.from(border.filter((cell, at) => !solid[cell] && solid[border.at(at - 1)!]).sort());
}

/** 1 for an outer wall with at most a way in and a way out, less for one with more gaps, and 0 for none. */
export function enclosure(grid: GridSize, solid: Uint8Array): number {
  const gaps = borderGaps(grid, solid);
  if (!gaps) return 0;
  const border = borderCells(grid);
  const open = border.filter((cell) => !solid[cell]).length;
  const hasCorners = [0, grid.columns - 1, -grid.columns, -1].every((cell) => solid.at(cell));
  return hasCorners && gaps.length <= 2 && open <= 4 + border.length / 40 ? 1 : 0.4;
}

/** Clears the 1s of `cells` that are joined to `seed`, and counts them. */
function flood(cells: Uint8Array, columns: number, seed: number, queue: Int32Array): number {
  let tail = 0;
  function reach(cell: number): void {
    if (cells[cell] !== 1) return;
    cells[cell] = 0;
    queue[tail++] = cell;
  }
  reach(seed);
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    if (cell % columns > 0) reach(cell - 1);
    if ((cell + 1) % columns > 0) reach(cell + 1);
    if (cell >= columns) reach(cell - columns);
    if (cell + columns < cells.length) reach(cell + columns);
  }
  return tail;
}

/** Whether every second cell of every second row, counting from this one, is floor: the rooms between the walls. */
function isOnRooms({ columns, rows }: GridSize, solid: Uint8Array, cell: number): boolean {
  for (let row = Math.floor(cell / columns) % 2; row < rows; row += 2) {
    for (let column = cell % columns % 2; column < columns; column += 2) {
      if (solid[row * columns + column]) return false;
    }
  }
  return true;
}

/** How much a grid looks like a maze when these cells are its walls. `marks` are the cells of any marks. */
export function mazeEvidence(grid: GridSize, solid: Uint8Array, marks: number[]): number {
  const { columns } = grid;
  const queue = new Int32Array(solid.length);
  const floor = solid.map((isSolid) => 1 - isSolid);
  let [floorCells, largest] = [0, 0];
  for (let seed = floor.indexOf(1); seed >= 0; seed = floor.indexOf(1, seed)) {
    const piece = flood(floor, columns, seed, queue);
    floorCells += piece;
    largest = Math.max(largest, piece);
  }
  const wallCells = solid.length - floorCells;
  let thick = 0;
  for (let cell = columns; cell < solid.length; cell++) {
    if (cell % columns > 0) thick += solid[cell] & solid[cell - 1] & solid[cell - columns] & solid[cell - columns - 1];
  }
  const walls = solid.slice();
  const attached = borderCells(grid).reduce((sum, cell) => sum + flood(walls, columns, cell, queue), 0) / wallCells;
  const thin = Math.max(0, 1 - 2 * thick / wallCells);
  const isWalledIn = (cell: number): boolean => [-1, 1, -columns, columns].every((step) => solid[cell + step] ?? 1);
  const marksFit = marks.some(isWalledIn) ? -3 : marks.some((cell) => isOnRooms(grid, solid, cell)) ? 2.5 : 0;

  const reach = largest / floorCells;
  const isWhole = largest === floorCells;
  // A border whose gaps lead only into pockets may as well be a path round the edge.
  const [enclosed, gaps] = [enclosure(grid, solid), borderGaps(grid, solid)?.length];
  const isOuterWall = gaps === 0 || enclosed === 1 && isOnRooms(grid, solid, columns + 1);
  const leadsNowhere = gaps === 1 && marks.length === 0;
  const outerWall = enclosed * (1.5 + 3 * thin * attached) * (leadsNowhere ? 0.5 : isOuterWall ? 1 : reach * reach);
  const cornerToCorner = isWhole && !solid[0] && !solid.at(-1);
  return 4 * reach + Number(isWhole) + thin + outerWall + marksFit + 0.5 * Number(cornerToCorner);
}
