import type { HintAnswer } from "../../puzzles.ts";
import type { LevelPlan } from "../plan.ts";
import { type PuzzleMove, type PuzzlePosition, PuzzleRound } from "./turns.ts";

export interface SearchOptions {
  from?: PuzzlePosition;
  /**
   * Of the legal moves in the loaded round, those that cost nothing. By default they are the pieces: every win places
   * each of them once, so the win with the fewest other moves is the shortest.
   */
  freeMoves?(round: PuzzleRound, legal: PuzzleMove[]): PuzzleMove[];
  allows?(move: PuzzleMove, round: PuzzleRound): boolean;
  /** Gives up after trying this many moves. */
  limit?: number;
  onProgress?(tried: number): void;
}

export type PuzzleSearch =
  & { tried: number }
  & ({ verdict: "winnable"; moves: PuzzleMove[]; cost: number } | { verdict: "unwinnable" | "unknown" });

interface Reached {
  position: PuzzlePosition;
  by?: { move: PuzzleMove; from: Reached };
}

/** Positions with one key have one future. Leaving out the turn, where it can be, is what ends an endless wait. */
function keyOf(round: PuzzleRound, position: PuzzlePosition): string {
  const [{ level }, { turn, filled, fences, charges, mice, catsRestUntil }] = [round, position];
  const left = (until: number): number => Math.max(0, until - turn);
  let key = `${filled} ${fences} ${Object.values(charges)} ${catsRestUntil.map(left)}`;
  for (const { cell, direction, restsUntil, hit } of mice) {
    key += ` ${cell},${left(restsUntil)}`;
    if (level.charges?.blind) key += `,${direction}`;
    if (hit) key += `,${hit.item}${left(hit.until)}`;
  }
  // The smell spreads with each turn, which matters for as long as any mouse has a way in.
  const turnMatters = level.smell && round.load(position).mice.some(({ hasWayIn, isOut }) => hasWayIn || !isOut);
  return turnMatters ? `${key} ${turn}` : key;
}

const PROGRESS_EVERY = 5000;
/** Past this a search gives up, since it would need more memory than a phone has. */
const MOST_POSITIONS_KEPT = 200_000;

function movesTo({ by }: Reached): PuzzleMove[] {
  return by ? [...movesTo(by.from), by.move] : [];
}

/**
 * The cheapest win, or proof that there is none. It follows every free move from the positions of one cost before it
 * pays for another move, and meets no position twice.
 */
export function solvePuzzle(round: PuzzleRound, options: SearchOptions = {}): PuzzleSearch {
  const { from = round.start, allows = () => true, limit = Infinity, onProgress } = options;
  const { freeMoves = (_, legal) => legal.filter(({ kind }) => kind === "piece") } = options;
  if (from.outcome === "won") return { verdict: "winnable", moves: [], cost: 0, tried: 0 };
  const seen = new Set<string>();
  let [tried, cost] = [0, 0];
  // The moves that cost something are listed only when their turn comes, as they would take most of the memory.
  let open: { from: Reached; moves?: PuzzleMove[] }[] = [];
  let dearer: typeof open = [];

  function movesFrom(position: PuzzlePosition): { free: PuzzleMove[]; paid: PuzzleMove[] } {
    const legal = round.load(position).legalMoves().filter((move) => allows(move, round));
    const free = freeMoves(round, legal);
    return { free, paid: legal.filter((move) => !free.includes(move)) };
  }

  function expand(reached: Reached): void {
    const { position } = reached;
    const key = keyOf(round, position);
    if (seen.has(key)) return;
    seen.add(key);
    dearer.push({ from: reached });
    open.push({ from: reached, moves: movesFrom(position).free.toReversed() });
  }

  for (expand({ position: from }); open.length > 0; [open, dearer, cost] = [dearer.reverse(), [], cost + 1]) {
    while (open.length > 0) {
      const next = open.at(-1)!;
      const { from } = next;
      next.moves ??= movesFrom(from.position).paid;
      const move = next.moves.pop();
      if (!move) {
        open.pop();
        continue;
      }
      if (tried === limit || seen.size === MOST_POSITIONS_KEPT) return { verdict: "unknown", tried };
      if (++tried % PROGRESS_EVERY === 0) onProgress?.(tried);
      const reached = { position: round.play(from.position, move), by: { move, from } };
      if (reached.position.outcome === "won") return { verdict: "winnable", moves: movesTo(reached), cost, tried };
      if (!reached.position.outcome) expand(reached);
    }
  }
  return { verdict: "unwinnable", tried };
}

/** A few minutes of searching, which is as long as anyone would wait. */
export const MOST_MOVES_TRIED = 2_000_000;

/** `history` runs from the start to the present position. */
export function findHint(plan: LevelPlan, history: PuzzlePosition[]): HintAnswer<PuzzleMove> {
  const round = new PuzzleRound(plan);
  for (const [undo, from] of history.toReversed().entries()) {
    const search = solvePuzzle(round, { from, limit: MOST_MOVES_TRIED });
    if (search.verdict === "winnable") return { undo, moves: search.moves };
    if (search.verdict === "unknown") return "unknown";
  }
  return "unwinnable";
}
