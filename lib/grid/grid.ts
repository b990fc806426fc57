/** Cells are numbered `y * width + x`. A cell is open where `blocked` is 0. */
export interface Grid {
  width: number;
  height: number;
  blocked: Uint8Array;
}

/** The eight moves, straight ones first. */
export const STRAIGHT_MOVES = 4;
const ACROSS = [1, -1, 0, 0, 1, -1, 1, -1];
const DOWN = [0, 0, 1, -1, 1, 1, -1, -1];

export function isOpen({ blocked }: Grid, cell: number): boolean {
  return blocked[cell] === 0;
}

export function moveCost(move: number): number {
  return move < STRAIGHT_MOVES ? 1 : Math.SQRT2;
}

export function afterMove({ width }: Grid, cell: number, move: number): number {
  return cell + DOWN[move] * width + ACROSS[move];
}

/** One bit for each move that can be made from `cell`. A diagonal needs both cells beside it open. */
export function openMoves({ width, blocked }: Grid, cell: number): number {
  const x = cell % width;
  const east = x < width - 1 && blocked[cell + 1] === 0;
  const west = x > 0 && blocked[cell - 1] === 0;
  const south = cell + width < blocked.length && blocked[cell + width] === 0;
  const north = cell >= width && blocked[cell - width] === 0;
  return (east ? 1 : 0) | (west ? 2 : 0) | (south ? 4 : 0) | (north ? 8 : 0) |
    (south && east && blocked[cell + width + 1] === 0 ? 16 : 0) |
    (south && west && blocked[cell + width - 1] === 0 ? 32 : 0) |
    (north && east && blocked[cell - width + 1] === 0 ? 64 : 0) |
    (north && west && blocked[cell - width - 1] === 0 ? 128 : 0);
}

/** The highest move in a set from `openMoves`. */
export function lastMove(moves: number): number {
  return 31 - Math.clz32(moves);
}

/** The lowest. Drop it from the set with `moves &= moves - 1`. */
export function firstMove(moves: number): number {
  return lastMove(moves & -moves);
}

export function neighbours(grid: Grid, cell: number): number[] {
  const cells = [];
  for (let moves = openMoves(grid, cell); moves; moves &= moves - 1) {
    cells.push(afterMove(grid, cell, firstMove(moves)));
  }
  return cells;
}

/** The length of the shortest path if nothing were in the way. */
export function octileDistance({ width }: Grid, from: number, to: number): number {
  const across = Math.abs(from % width - to % width);
  const down = Math.abs(Math.floor(from / width) - Math.floor(to / width));
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}
