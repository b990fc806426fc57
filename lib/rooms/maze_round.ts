// A round in a maze: the first to the finish wins.
import * as v from "valibot";
import { generateMaze, sizeFor } from "../maze/generate.ts";
import { MAZE_THEME_NAMES, type MazeThemeName } from "../maze/levels.ts";
import { type GridSize, type Maze, OUTSIDE } from "../maze/maze.ts";
import { typedMazeName } from "../maze/names.ts";
import { mazeFromText, mazeToText } from "../maze/pack.ts";
import { newSeed, readRecipe } from "../maze/recipe.ts";
import { type MazePosition, MazeRules } from "../maze/rules/position.ts";
import { readRuleRecipe } from "../maze/rules/recipe.ts";
import { movesToWin, shortestWin } from "../maze/rules/search.ts";
import { extendHistory } from "../maze/rules/walk.ts";
import { checkedMaze } from "../maze/saves.ts";
import { fewestMoves, nextCell, searchFrom, shortestRoute } from "../maze/solve.ts";
import { isLegalMove } from "../maze/topology.ts";
import { type Message, message } from "../messages/message.ts";
import { wholeNumber } from "../parse.ts";
import { fail, ok, type Result } from "../result.ts";
import type { Aid, Referee, RoundSources, RoundType } from "./referee.ts";

export type MazeRoundBoard = {
  game: "maze";
  /** Packed. */
  maze: string;
  theme: MazeThemeName;
  /** Where a head start begins, in a maze with rules. */
  from?: MazePosition;
};

/** In a maze with rules, the move that takes back the last. */
export const UNDO_MOVE = -1;
/** The referee knows the way from every position, and works that out while a request waits. */
const MOST_POSITIONS = 20_000;

/** Every device must draw it, and nobody could finish a larger one in a lesson. */
const MOST_CELLS = 10_000;

export function mazeSizeRefusal({ columns, rows }: GridSize): Message | null {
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

/** Both aids are positions along the route, since a smaller maze would be another puzzle. */
function ruleBoards(maze: Maze, theme: MazeThemeName): Result<Record<Aid, MazeRoundBoard>> {
  const rules = new MazeRules(maze);
  if (!movesToWin(rules, MOST_POSITIONS)) {
    return fail(message("maze.rules.tooManyPositions", { limit: MOST_POSITIONS }));
  }
  const win = shortestWin(rules);
  if (typeof win === "string" || win.length < 2) return fail(message("room.mazeWithoutRoute"));
  const none: MazeRoundBoard = { game: "maze", maze: mazeToText(maze), theme };
  const startingAt = (share: number): MazeRoundBoard => ({ ...none, from: win[Math.floor((win.length - 1) * share)] });
  return ok({ none, "head-start": startingAt(HEAD_START_SHARE), easier: startingAt(1 - EASIER_SHARE) });
}

/** A head start is a place along the route. An earlier start would show on the projector. */
export function mazeBoards(maze: Maze, theme: MazeThemeName, seed: number): Result<Record<Aid, MazeRoundBoard>> {
  if (maze.pieces) return ruleBoards(maze, theme);
  const route = shortestRoute(maze);
  if (!route || route.length < 2) return fail(message("room.mazeWithoutRoute"));
  const moves = route.length - 1;
  const startingAt = (share: number): Maze => ({ ...maze, start: route[Math.floor(moves * share)] });
  const board = (maze: Maze): MazeRoundBoard => ({ game: "maze", maze: mazeToText(maze), theme });
  return ok({
    none: board(maze),
    "head-start": board(startingAt(HEAD_START_SHARE)),
    easier: board(easierMaze(maze, moves, seed) ?? startingAt(1 - EASIER_SHARE)),
  });
}

/** Its state is the positions so far. A move is the cell that it ends on, or `UNDO_MOVE`. */
function ruleReferee(maze: Maze, from?: MazePosition): Referee<MazePosition[], number> {
  const rules = new MazeRules(maze);
  const toWin = movesToWin(rules, MOST_POSITIONS)!;
  const movesLeft = (position: MazePosition): number => toWin.get(rules.codeOf(position)) ?? Infinity;
  return {
    start: [from ?? rules.start],
    apply(history, move) {
      if (move === UNDO_MOVE && history.length > 1) return ok(history.slice(0, -1));
      const next = rules.afterMoveTo(history.at(-1)!, move);
      return next ? ok(extendHistory(history, next)) : fail(message("room.throughWall"));
    },
    shareDone: (history) => 1 - movesLeft(history.at(-1)!) / movesLeft(history[0]),
    cellOf: (history) => history.at(-1)!.cell,
    bytes: 8 * maze.walls.length + 80 * toWin.size,
  };
}

/** Its state is the player's cell, and a move is the cell moved to. */
function mazeReferee(maze: Maze): Referee<number, number> {
  const { parents, reached } = searchFrom(maze, maze.finish);
  const movesLeft = new Uint16Array(maze.walls.length);
  for (const cell of reached.subarray(1)) movesLeft[cell] = movesLeft[nextCell(maze, parents, cell)!] + 1;
  return {
    start: maze.start,
    apply: (cell, next) => isLegalMove(maze, cell, next) ? ok(next) : fail(message("room.throughWall")),
    shareDone: (cell) => 1 - movesLeft[cell] / movesLeft[maze.start],
    cellOf: (cell) => cell,
    bytes: 8 * maze.walls.length,
  };
}

interface MazeChoice {
  /** One of these three: a maze's id, what a seed link holds, or a maze packed as pages hold it. */
  maze?: string;
  recipe?: Record<string, string | number>;
  packed?: string;
  title?: string;
  theme?: MazeThemeName;
}

function smallEnough<Size extends GridSize>(read: Result<Size>): Result<Size> {
  const refusal = read.ok && mazeSizeRefusal(read.value);
  return refusal ? fail(refusal) : read;
}

async function mazeSent({ packed, recipe }: MazeChoice, seed: number, sources: RoundSources): Promise<Result<Maze>> {
  if (packed !== undefined) return smallEnough(mazeFromText(packed));
  if (!recipe) return fail(message("room.mazeNeeded"));
  const texts = Object.fromEntries(Object.entries({ seed, ...recipe }).map(([key, value]) => [key, `${value}`]));
  const checked = "rules" in texts ? readRuleRecipe(texts) : smallEnough(readRecipe(texts));
  return checked.ok ? ok(await sources.makeMaze(checked.value)) : checked;
}

export const mazeRound: RoundType<MazeChoice, MazeRoundBoard> = {
  choiceSchema: v.object({
    maze: v.optional(v.string()),
    recipe: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
    packed: v.optional(v.string()),
    title: v.optional(v.string()),
    theme: v.optional(v.picklist(MAZE_THEME_NAMES)),
  }),
  async prepare(choice, sources) {
    const { random, findMaze } = sources;
    const seed = newSeed(random);
    const found = choice.maze === undefined ? null : await findMaze(choice.maze);
    const maze = found ? smallEnough(ok(found.maze)) : await mazeSent(choice, seed, sources);
    const boards = maze.ok ? mazeBoards(maze.value, choice.theme ?? "garden", seed) : maze;
    if (!boards.ok) return boards;
    const title = typedMazeName(choice.title ?? "", "") || (found?.title ?? message("room.untitledMaze"));
    return ok({ title, boards: boards.value });
  },
  emblemOf: ({ theme }) => theme,
  themeOf: ({ theme }) => theme,
  referee({ maze: packed, from }) {
    const maze = checkedMaze(packed);
    return maze.pieces ? ruleReferee(maze, from) : mazeReferee(maze);
  },
  batch: { field: "cells", moveSchema: wholeNumber(UNDO_MOVE), most: 10_000 },
};
