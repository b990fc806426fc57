import { afterMove, firstMove, type Grid, isOpen, lastMove, moveCost, openMoves, STRAIGHT_MOVES } from "./grid.ts";

/** Sums of 1 and √2 that should be equal differ by rounding. */
const ROUNDING = 1e-7;

/**
 * The walking distance from every cell to `goal`, or Infinity where there is no route. This is Dijkstra's algorithm
 * without a heap: cells reached by moves of one cost are found in order, so a queue for each cost stays sorted.
 */
export function distanceField(grid: Grid, goal: number): ArrayLike<number> {
  const size = grid.blocked.length;
  const field = new Float64Array(size).fill(Infinity);
  if (!isOpen(grid, goal)) return field;
  const straight = new Int32Array(size);
  const diagonal = new Int32Array(size);
  const done = new Uint8Array(size);
  let straightHead = 0, straightEnd = 0, diagonalHead = 0, diagonalEnd = 0;
  field[goal] = 0;
  straight[straightEnd++] = goal;

  while (straightHead < straightEnd || diagonalHead < diagonalEnd) {
    // A diagonal entry that a straight move has since bettered is done by the time that it matters.
    const straightIsNearer = diagonalHead === diagonalEnd ||
      (straightHead < straightEnd && field[straight[straightHead]] <= field[diagonal[diagonalHead]]);
    const cell = straightIsNearer ? straight[straightHead++] : diagonal[diagonalHead++];
    if (done[cell]) continue;
    done[cell] = 1;
    for (let moves = openMoves(grid, cell); moves; moves &= moves - 1) {
      const move = firstMove(moves);
      const next = afterMove(grid, cell, move);
      const distance = field[cell] + moveCost(move);
      if (distance >= field[next] - ROUNDING) continue;
      field[next] = distance;
      if (move < STRAIGHT_MOVES) straight[straightEnd++] = next;
      else diagonal[diagonalEnd++] = next;
    }
  }
  return field;
}

/** The next cell on a shortest path down `field`, diagonals first. It is `cell` at the goal, or with no route. */
export function downhill(grid: Grid, field: ArrayLike<number>, cell: number): number {
  if (field[cell] === Infinity) return cell;
  for (let moves = openMoves(grid, cell); moves; moves ^= 1 << lastMove(moves)) {
    const move = lastMove(moves);
    const next = afterMove(grid, cell, move);
    if (field[next] + moveCost(move) <= field[cell] + ROUNDING) return next;
  }
  return cell;
}

/** The cells of a shortest path to the goal of a `distanceField`, both ends included. Undefined without a route. */
export function followField(grid: Grid, field: ArrayLike<number>, from: number): number[] | undefined {
  if (!Number.isFinite(field[from])) return undefined;
  const cells = [from];
  for (let cell = from, next; (next = downhill(grid, field, cell)) !== cell; cell = next) cells.push(next);
  return cells;
}
