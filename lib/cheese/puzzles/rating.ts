// How hard a puzzle is, and what it takes to win it.
import { groupBy } from "../../groups.ts";
import { lowest } from "../../geometry.ts";
import { pick, type Random, seededRandom } from "../../random/mod.ts";
import { NO_SLOT } from "../arena.ts";
import type { LevelPlan } from "../plan.ts";
import { MOST_MOVES_TRIED, type SearchOptions, solvePuzzle } from "./solver.ts";
import { type PuzzleMove, PuzzleRound } from "./turns.ts";

/** The pieces that block the mouse nearest the cheese, first on its route first. Failing those, any piece, or a wait. */
function obviousMoves(round: PuzzleRound, legal: PuzzleMove[]): PuzzleMove[] {
  const nearest = lowest(round.mice, (mouse) => mouse.isOut ? round.toCheese[mouse.cell] : Infinity);
  nearest?.replan();
  const onRoute = [...new Set(nearest?.route.map((cell) => round.arena.slotAt[cell]))].filter((slot) =>
    slot !== NO_SLOT
  );
  const pieces = legal.filter((move) => move.kind === "piece");
  const blocking = onRoute.flatMap((slot) => pieces.filter((move) => move.slot === slot));
  return [blocking, pieces].find((moves) => moves.length > 0) ?? legal.filter(({ kind }) => kind === "wait");
}

const MOST_TURNS = 60;

interface PlayedPuzzle {
  moves: PuzzleMove[];
  won: boolean;
}

function playOut(round: PuzzleRound, choose: (legal: PuzzleMove[]) => PuzzleMove): PlayedPuzzle {
  const moves = [];
  let position = round.start;
  while (!position.outcome && position.turn < MOST_TURNS) {
    moves.push(choose(round.load(position).legalMoves()));
    position = round.play(position, moves.at(-1)!);
  }
  return { moves, won: position.outcome === "won" };
}

export function playGreedily(round: PuzzleRound): PlayedPuzzle {
  return playOut(round, (legal) => obviousMoves(round, legal)[0]);
}

/** Picks a button of the tray and then a place for it, so that a fence's many places do not crowd out the pieces. */
function randomMove(legal: PuzzleMove[], random: Random): PuzzleMove {
  const buttons = groupBy(
    legal,
    (move) => move.kind === "piece" ? move.slot : move.kind === "bomb" ? move.item : move.kind,
  );
  return pick(random, pick(random, [...buttons.values()]));
}

export function randomWinRate(round: PuzzleRound, games: number, seed: number): number {
  const random = seededRandom(seed);
  let won = 0;
  for (let game = 0; game < games; game++) if (playOut(round, (legal) => randomMove(legal, random)).won) won++;
  return won / games;
}

/** The fewest times that a winner must do something other than the obvious. */
export function surprisesIn(round: PuzzleRound, options: SearchOptions = {}): number | undefined {
  const search = solvePuzzle(round, { ...options, freeMoves: obviousMoves });
  return search.verdict === "winnable" ? search.cost : undefined;
}

export type PuzzleTool = "lure" | "slot" | "fence" | "bomb" | "smell" | "cat";

/** The tools that are part of the board. The rest are moves. */
const REMOVALS: Record<string, Partial<LevelPlan>> = {
  smell: { smell: false },
  cat: { cats: [] },
  wall: { walls: [] },
};

function hasMouseInSlot({ mice, arena }: PuzzleRound): boolean {
  return mice.some(({ cell, hasWayIn }) => hasWayIn && arena.slotAt[cell] !== NO_SLOT);
}

/**
 * Whether the puzzle is proved unwinnable without that tool. To lure is to leave the nearest mouse's way open, and to use
 * a slot is to let a mouse end a turn in one.
 */
export function needsTool(plan: LevelPlan, tool: PuzzleTool | "wall", limit?: number): boolean {
  if (tool === "lure") return (surprisesIn(new PuzzleRound(plan), { limit }) ?? 0) > 0;
  const without = { ...plan, ...REMOVALS[tool] };
  const allows: SearchOptions["allows"] = ({ kind }, round) => tool === "slot" ? !hasMouseInSlot(round) : kind !== tool;
  return solvePuzzle(new PuzzleRound(without), { allows, limit }).verdict === "unwinnable";
}

const GRADES = ["easy", "medium", "hard", "veryHard"] as const;

export type PuzzleRating =
  | { verdict: "winnable"; par: number; grade: typeof GRADES[number]; randomWinRate: number }
  | { verdict: "unwinnable" | "unknown" };

const RATING_GAMES = 1000;

/** The grade goes by how many surprises the puzzle holds, and is easy wherever luck wins one game in five. */
export function ratePuzzle(plan: LevelPlan, onProgress?: (tried: number) => void): PuzzleRating {
  const round = new PuzzleRound(plan);
  const search = solvePuzzle(round, { limit: MOST_MOVES_TRIED, onProgress });
  if (search.verdict !== "winnable") return { verdict: search.verdict };
  const surprises = surprisesIn(round, {
    limit: MOST_MOVES_TRIED,
    onProgress: (tried) => onProgress?.(search.tried + tried),
  });
  const luck = randomWinRate(round, RATING_GAMES, 1);
  const grade = luck >= 0.2 ? "easy" : GRADES[surprises ?? Infinity] ?? "veryHard";
  return { verdict: "winnable", par: search.moves.length, grade, randomWinRate: luck };
}
