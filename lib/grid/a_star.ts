import { afterMove, firstMove, type Grid, isOpen, moveCost, octileDistance, openMoves } from "./grid.ts";
import { CellHeap } from "./heap.ts";

export interface Path {
  /** Both ends included. */
  cells: number[];
  length: number;
}

interface PathSearch {
  path: Path | undefined;
  /** The cells that were examined, in order. */
  examined: number[];
}

/** Among equal estimates this prefers the cell nearest the goal. It is far too small to change a length. */
const TIE_BREAK = 1 + 1e-9;

/** A* with eight moves and no corner cutting. */
export function search(grid: Grid, from: number, to: number): PathSearch {
  const examined: number[] = [];
  if (!isOpen(grid, from) || !isOpen(grid, to)) return { path: undefined, examined };
  const walked = new Float64Array(grid.blocked.length).fill(Infinity);
  const cameFrom = new Int32Array(grid.blocked.length);
  const closed = new Uint8Array(grid.blocked.length);
  const frontier = new CellHeap();
  walked[from] = 0;
  frontier.push(from, 0);

  while (frontier.size > 0) {
    const cell = frontier.pop();
    if (closed[cell]) continue;
    closed[cell] = 1;
    examined.push(cell);
    if (cell === to) return { path: { cells: retrace(cameFrom, from, to), length: walked[to] }, examined };
    for (let moves = openMoves(grid, cell); moves; moves &= moves - 1) {
      const move = firstMove(moves);
      const next = afterMove(grid, cell, move);
      const distance = walked[cell] + moveCost(move);
      if (closed[next] || distance >= walked[next]) continue;
      walked[next] = distance;
      cameFrom[next] = cell;
      frontier.push(next, distance + octileDistance(grid, next, to) * TIE_BREAK);
    }
  }
  return { path: undefined, examined };
}

function retrace(cameFrom: Int32Array, from: number, to: number): number[] {
  const cells = [to];
  for (let cell = to; cell !== from; cell = cameFrom[cell]) cells.push(cameFrom[cell]);
  return cells.reverse();
}

/** A shortest path. Undefined if there is none, or if either end is blocked or off the grid. */
export function findPath(grid: Grid, from: number, to: number): Path | undefined {
  return search(grid, from, to).path;
}
