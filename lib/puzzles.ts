// What the puzzles of every game share: their hints and their stars.

export interface PuzzleHint<Move> {
  /** How many moves must be undone before the puzzle can be won. */
  undo: number;
  /** A shortest win from there. */
  moves: Move[];
}

export type HintAnswer<Move = unknown> = PuzzleHint<Move> | "unwinnable" | "unknown";

/** One for winning, one for par, and one for needing no hint. */
export function starsForPuzzle(moves: number, par: number, hints: number): number {
  return 1 + Number(moves <= par) + Number(hints === 0);
}
