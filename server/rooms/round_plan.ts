// Turns the host's choice into boards to race on.
import { figureOf } from "../../lib/cheese/plan.ts";
import { PUZZLES } from "../../lib/cheese/puzzles/campaign.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import type { GridSize, Maze } from "../../lib/maze/maze.ts";
import { typedMazeName } from "../../lib/maze/names.ts";
import { mazeFromText } from "../../lib/maze/pack.ts";
import { newSeed, readRecipe } from "../../lib/maze/recipe.ts";
import { english } from "../../lib/messages/english.ts";
import { type Message, message } from "../../lib/messages/message.ts";
import type { Random } from "../../lib/random/mod.ts";
import type { Result } from "../../lib/result.ts";
import { mazeBoards, puzzleBoards, raceSizeFault } from "../../lib/rooms/race.ts";
import type { RoundTitle } from "../../lib/rooms/room.ts";
import type { RoundPlan } from "../../lib/rooms/rounds.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { builtInName, requireMaze } from "../mazes/library.ts";
import type { MazeRoundBody, RoundBody } from "./bodies.ts";

function valueOrRefuse<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Refusal(422, result.error);
}

function smallEnough<Size extends GridSize>(size: Size): Size {
  const fault = raceSizeFault(size);
  if (fault) throw new Refusal(422, fault);
  return size;
}

function ownTitle(titleMessage: Message): RoundTitle {
  return { title: english(titleMessage), titleMessage };
}

async function chosenMaze(
  database: Database,
  body: MazeRoundBody,
  seed: number,
): Promise<RoundTitle & { maze: Maze }> {
  if (body.maze !== undefined) {
    const { name, maze } = await requireMaze(database, body.maze);
    return { title: name, titleMessage: builtInName(body.maze) ?? undefined, maze: smallEnough(maze) };
  }
  const untitled = ownTitle(message("room.untitledMaze"));
  if (body.packed !== undefined) return { ...untitled, maze: smallEnough(valueOrRefuse(mazeFromText(body.packed))) };
  if (!body.recipe) throw new Refusal(422, message("room.mazeNeeded"));
  const texts = Object.fromEntries(Object.entries({ seed, ...body.recipe }).map(([key, value]) => [key, `${value}`]));
  return { ...untitled, maze: generateMaze(smallEnough(valueOrRefuse(readRecipe(texts)))) };
}

export async function planRound(database: Database, body: RoundBody, random: Random): Promise<RoundPlan> {
  const options = { together: body.together ?? false, limitMs: body.limitSeconds ? body.limitSeconds * 1000 : null };
  if (body.game === "cheese") {
    const puzzle = PUZZLES.find(({ id, number }) => id === body.puzzle || number === body.puzzle);
    if (!puzzle) throw new Refusal(422, message("room.noSuchPuzzle", { last: PUZZLES.length }));
    return { ...options, ...ownTitle(message(`cheese.figure.${figureOf(puzzle).id}`)), boards: puzzleBoards(puzzle) };
  }
  const seed = newSeed(random);
  const { maze, ...title } = await chosenMaze(database, body, seed);
  const boards = valueOrRefuse(mazeBoards(maze, body.theme ?? "garden", seed));
  return { ...options, ...body.title ? { title: typedMazeName(body.title, title.title) } : title, boards };
}
