// What a game must supply to be played in a room, and how one player's moves are checked by it.
import type * as v from "valibot";
import type { MazeThemeName } from "../maze/levels.ts";
import type { Maze } from "../maze/maze.ts";
import type { Recipe } from "../maze/recipe.ts";
import type { RuleRecipe } from "../maze/rules/recipe.ts";
import { type Message, message } from "../messages/message.ts";
import type { Schema } from "../parse.ts";
import type { Random } from "../random/mod.ts";
import { fail, ok, type Result } from "../result.ts";

/** What the host can give a player. Nobody else is told. */
export const AIDS = ["none", "head-start", "easier"] as const;
export type Aid = typeof AIDS[number];

/** A name that someone gave, or one of ours, which each player reads in their own language. */
export type RoundTitle = string | Message;

export interface NamedMaze {
  title: RoundTitle;
  maze: Maze;
}

/** What a round may be made from, besides the host's choice. */
export interface RoundSources {
  random: Random;
  makeMaze(recipe: Recipe | RuleRecipe): Promise<Maze>;
  /** A built-in maze or an upload. It rejects if there is none. */
  findMaze(id: string): Promise<NamedMaze>;
}

export interface PreparedRound<Board> {
  title: RoundTitle;
  boards: Record<Aid, Board>;
}

export interface RoundType<Choice, Board> {
  /** The fields with which the host says what to play. */
  choiceSchema: Schema<Choice> & { entries: v.ObjectEntries };
  prepare(choice: Choice, sources: RoundSources): Result<PreparedRound<Board>> | Promise<Result<PreparedRound<Board>>>;
  /** Why a choice that could be prepared can never be finished, where finding out is too slow for `prepare`. */
  findFlaw?(choice: Choice): Message | null;
  /** A word from which its look finds a picture for the board. It must give nothing away. */
  emblemOf?(board: Board): string;
  /** The scene in which the projector shows the round. */
  themeOf?(board: Board): MazeThemeName;
  referee(board: Board): Referee;
  /** The field of a request that holds moves, the shape of each, and how many it may hold. */
  batch: { field: string; moveSchema: Schema<unknown>; most: number };
  /** Each move takes the place of the last, as a program does, so only the latest is kept. */
  keepsLatestMove?: true;
}

/** One player's attempt at a round. */
export interface Run {
  moves: number;
  /** The nearest that they have been to finishing, from 0 to `THROUGH`. It never falls, or it would betray wrong turns. */
  progress: number;
  /** Where they are, in the terms of the round's referee. */
  state: unknown;
}

export const THROUGH = 1000;

export interface Referee<State = unknown, Move = unknown> {
  start: State;
  apply(state: State, move: Move): Result<State>;
  /** 0 at the start, below that further off, and 1 only when finished. */
  shareDone(state: State): number;
  /** For a game of walking, whose wrong turns are then counted. Its moves must be quick to check. */
  cellOf?(state: State): number;
  /** About how much memory it holds, where that depends on the board. The server keeps many at once. */
  bytes?: number;
}

export function newRun({ start }: Referee): Run {
  return { moves: 0, progress: 0, state: start };
}

/** All of the moves, or none. */
export function extendRun(
  referee: Referee,
  { moves, progress, state }: Run,
  more: readonly unknown[],
): Result<Run> {
  for (const move of more) {
    const next = progress < THROUGH ? referee.apply(state, move) : fail(message("room.pastTheFinish"));
    if (!next.ok) return next;
    state = next.value;
    progress = Math.max(progress, Math.floor(referee.shareDone(state) * THROUGH));
  }
  return ok({ moves: moves + more.length, progress, state });
}
