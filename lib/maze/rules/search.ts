// One breadth-first search over positions gives par, hints, the editor's verdict and a round's progress.
import type { HintAnswer } from "../../puzzles.ts";
import type { Maze } from "../maze.ts";
import { type MazePosition, MazeRules } from "./position.ts";

/** A search stops here. It takes a few hundredths of a second to get that far. */
export const MOST_POSITIONS = 100_000;

interface Exploration {
  /** Nearest first. */
  positions: MazePosition[];
  /** For each, the place in `positions` of the one before it. */
  parents: number[];
  /** With "won", the last position is a win. */
  end: "won" | "unwinnable" | "unknown";
}

interface ExploreOptions {
  limit?: number;
  /** The codes of positions to pass over. It gains those that are found. */
  seen?: Set<number>;
  /** Hears of each legal move. With it, the search goes on past the first win. */
  onMove?(from: MazePosition, to: MazePosition): void;
}

export function explore(rules: MazeRules, from: MazePosition, options: ExploreOptions = {}): Exploration {
  const { limit = MOST_POSITIONS, seen = new Set(), onMove } = options;
  const [positions, parents] = [[from], [-1]];
  if (rules.isWon(from)) return { positions, parents, end: "won" };
  seen.add(rules.codeOf(from));
  for (let at = 0; at < positions.length; at++) {
    for (const move of rules.moves) {
      const next = rules.after(positions[at], move);
      if (!next) continue;
      onMove?.(positions[at], next);
      const code = rules.codeOf(next);
      if (seen.has(code)) continue;
      if (seen.add(code).size > limit) return { positions, parents, end: "unknown" };
      positions.push(next);
      parents.push(at);
      if (!onMove && rules.isWon(next)) return { positions, parents, end: "won" };
    }
  }
  return { positions, parents, end: "unwinnable" };
}

/** The positions of a shortest win, the first and the last included. */
export function shortestWin(
  rules: MazeRules,
  from: MazePosition = rules.start,
  options?: Pick<ExploreOptions, "limit" | "seen">,
): MazePosition[] | "unwinnable" | "unknown" {
  const { positions, parents, end } = explore(rules, from, options);
  if (end !== "won") return end;
  const win: MazePosition[] = [];
  for (let at = positions.length - 1; at >= 0; at = parents[at]) win.push(positions[at]);
  return win.reverse();
}

/** `history` runs from the start to the present position. A move is the cell that it ends on. */
export function findMazeHint(maze: Maze, history: MazePosition[]): HintAnswer<number> {
  const rules = new MazeRules(maze);
  // All that a lost position leads to is lost too, so no search need look there again.
  const seen = new Set<number>();
  for (const [undo, from] of history.toReversed().entries()) {
    const win = shortestWin(rules, from, { seen });
    if (win === "unknown") return win;
    if (win !== "unwinnable") return { undo, moves: win.slice(1).map(({ cell }) => cell) };
  }
  return "unwinnable";
}

/** By its code, the fewest moves that win from each position that can still be won. Null past `limit` positions. */
export function movesToWin(rules: MazeRules, limit: number): Map<number, number> | null {
  const sources = new Map<number, number[]>();
  const onMove = (from: MazePosition, to: MazePosition): void => {
    const code = rules.codeOf(to);
    (sources.get(code) ?? sources.set(code, []).get(code)!).push(rules.codeOf(from));
  };
  const { positions, end } = explore(rules, rules.start, { limit, onMove });
  if (end === "unknown") return null;
  const moves = new Map(positions.filter((position) => rules.isWon(position)).map((won) => [rules.codeOf(won), 0]));
  for (const [code, count] of moves) {
    for (const source of sources.get(code) ?? []) if (!moves.has(source)) moves.set(source, count + 1);
  }
  return moves;
}
