// What is raced on, and how one player's moves are checked. The games' own rules do the checking.
import * as v from "valibot";
import { type LevelPlan, STRIDES } from "../cheese/plan.ts";
import {
  applyPuzzleMove,
  type PuzzleMove,
  puzzleMoveSchema,
  type PuzzlePosition,
  PuzzleRound,
} from "../cheese/puzzles/turns.ts";
import { generateMaze, sizeFor } from "../maze/generate.ts";
import type { MazeThemeName } from "../maze/levels.ts";
import { type GridSize, type Maze, OUTSIDE } from "../maze/maze.ts";
import { mazeToText } from "../maze/pack.ts";
import { checkedMaze } from "../maze/saves.ts";
import { fewestMoves, nextCell, searchFrom, shortestRoute } from "../maze/solve.ts";
import { isLegalMove } from "../maze/topology.ts";
import { type Message, message } from "../messages/message.ts";
import { type Schema, wholeNumber } from "../parse.ts";
import { fail, ok, type Result } from "../result.ts";

/** What the host can give a player. Nobody else is told. */
export const AIDS = ["none", "head-start", "easier"] as const;
export type Aid = typeof AIDS[number];

export type MazeRaceBoard = { game: "maze"; /** Packed. */ maze: string; theme: MazeThemeName };
export type PuzzleRaceBoard = { game: "cheese"; plan: LevelPlan; start: PuzzlePosition };
export type RaceBoard = MazeRaceBoard | PuzzleRaceBoard;
export type RaceBoards = Record<Aid, RaceBoard>;

/** Every device must draw it, and nobody could finish a larger one in a lesson. */
const MOST_CELLS = 10_000;

export function raceSizeFault({ columns, rows }: GridSize): Message | null {
  const cells = columns * rows;
  return cells > MOST_CELLS ? message("room.mazeTooLarge", { cells, most: MOST_CELLS }) : null;
}

const HEAD_START_SHARE = 1 / 3;
const EASIER_SHARE = 0.5;
const SMALLEST_SIDE = 3;

/** A smaller maze on the same grid, with at most half as long a route. Null if even the smallest has more. */
function easierMaze(maze: Maze, moves: number, seed: number): Maze | null {
  const shape = maze.grid ? { grid: maze.grid } : {};
  const cells = maze.walls.filter((bits) => !maze.grid || bits !== OUTSIDE).length;
  for (let side = Math.floor(Math.sqrt(cells * EASIER_SHARE)); side >= SMALLEST_SIDE; side = Math.floor(side * 0.9)) {
    const easier = generateMaze({ ...shape, ...sizeFor(shape, side), algorithm: "prim", loops: 0, seed });
    if (fewestMoves(easier)! <= moves * EASIER_SHARE) return easier;
  }
  return null;
}

/** A head start is a place along the route. An earlier start would show on the projector. */
export function mazeBoards(maze: Maze, theme: MazeThemeName, seed: number): Result<RaceBoards> {
  const route = shortestRoute(maze);
  if (!route || route.length < 2) return fail(message("room.mazeWithoutRoute"));
  const moves = route.length - 1;
  const startingAt = (share: number): Maze => ({ ...maze, start: route[Math.floor(moves * share)] });
  const board = (maze: Maze): RaceBoard => ({ game: "maze", maze: mazeToText(maze), theme });
  return ok({
    none: board(maze),
    "head-start": board(startingAt(HEAD_START_SHARE)),
    easier: board(easierMaze(maze, moves, seed) ?? startingAt(1 - EASIER_SHARE)),
  });
}

/** With a head start the mice come out a turn late. An easier board has one slow mouse and no cats. */
export function puzzleBoards(plan: LevelPlan): RaceBoards {
  const board = (plan: LevelPlan, turnsLate: number): RaceBoard => {
    const { start } = new PuzzleRound(plan);
    const mice = start.mice.map((mouse) => ({ ...mouse, restsUntil: mouse.restsUntil + turnsLate }));
    return { game: "cheese", plan, start: { ...start, mice } };
  };
  const easier = { ...plan, mice: plan.mice.slice(0, 1), cats: [], stride: STRIDES.least };
  return { none: board(plan, 0), "head-start": board(plan, 1), easier: board(easier, 1) };
}

export type PuzzleRaceMove = PuzzleMove | { kind: "undo"; moves: number };
/** In a maze, the cell moved to. */
export type RaceMove = number | PuzzleRaceMove;

export const puzzleRaceMoveSchema: Schema<PuzzleRaceMove> = v.union([
  puzzleMoveSchema,
  v.object({ kind: v.literal("undo"), moves: wholeNumber(1) }),
]);

/** The most moves in one request. A puzzle's cost far more to check. */
export const BATCH_LIMITS = { maze: 10_000, cheese: 50 };

/** In a maze, the player's cell. In a puzzle, every position since the start, for undoing. */
export type RunState = number | PuzzlePosition[];

/** One player's attempt at a round. */
export interface Run {
  moves: number;
  /** The nearest that they have been to finishing, from 0 to `THROUGH`. It never falls, or it would betray wrong turns. */
  progress: number;
  state: RunState;
}

export const THROUGH = 1000;

export interface Referee<State extends RunState = RunState> {
  start: State;
  apply(state: State, move: RaceMove): Result<State>;
  /** From 0 to 1, and 1 only when finished. */
  shareDone(state: State): number;
}

function mazeReferee({ maze: packed }: MazeRaceBoard): Referee<number> {
  const maze = checkedMaze(packed);
  const { parents, reached } = searchFrom(maze, maze.finish);
  const movesLeft = new Uint16Array(maze.walls.length);
  for (const cell of reached.subarray(1)) movesLeft[cell] = movesLeft[nextCell(maze, parents, cell)!] + 1;
  return {
    start: maze.start,
    apply: (cell, next) =>
      typeof next === "number" && isLegalMove(maze, cell, next) ? ok(next) : fail(message("room.throughWall")),
    shareDone: (cell) => Math.max(0, 1 - movesLeft[cell] / movesLeft[maze.start]),
  };
}

/** Bounds what is stored for a player who waits and waits. */
const MOST_TURNS = 60;
/** A server holds many rooms' puzzles at once. */
const FIELDS_KEPT = 16;

function puzzleReferee({ plan, start }: PuzzleRaceBoard): Referee<PuzzlePosition[]> {
  const round = new PuzzleRound(plan, FIELDS_KEPT);
  return {
    start: [start],
    apply(history, move) {
      if (typeof move === "number") return fail(message("room.notAMaze"));
      if (move.kind === "undo") {
        return move.moves < history.length ? ok(history.slice(0, -move.moves)) : fail(message("room.nothingToUndo"));
      }
      if (history.length > MOST_TURNS) return fail(message("room.mostPuzzleMoves", { most: MOST_TURNS }));
      const position = applyPuzzleMove(round, history.at(-1)!, move);
      return position.ok ? ok([...history, position.value]) : position;
    },
    shareDone(history) {
      const { outcome, filled } = history.at(-1)!;
      const placed = round.filledBy.filter((_, slot) => filled & 1 << slot).length;
      return outcome === "won" ? 1 : placed / (round.filledBy.length + 1);
    },
  };
}

export function refereeOf(board: RaceBoard): Referee {
  return board.game === "maze" ? mazeReferee(board) : puzzleReferee(board);
}

export function newRun({ start }: Referee): Run {
  return { moves: 0, progress: 0, state: start };
}

/** All of the moves, or none. */
export function extendRun(
  referee: Referee,
  { moves, progress, state }: Run,
  more: readonly RaceMove[],
): Result<Run> {
  for (const move of more) {
    const next = progress < THROUGH ? referee.apply(state, move) : fail(message("room.pastTheFinish"));
    if (!next.ok) return next;
    state = next.value;
    progress = Math.max(progress, Math.floor(referee.shareDone(state) * THROUGH));
  }
  return ok({ moves: moves + more.length, progress, state });
}
