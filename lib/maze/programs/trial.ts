// Whether a program passes a level, and what to tell a player who asks for a hint.
import type { PuzzleHint } from "../../puzzles.ts";
import { isSameJson } from "../../saves.ts";
import { fewestMoves } from "../solve.ts";
import { type ProgramCourse, runProgram } from "./interpreter.ts";
import { memorisedRoute, type ProgramLevel } from "./levels.ts";
import { blockCount, EMPTY_PROGRAM, isWithinBlockLimit, type Program, type ProgramBlock } from "./program.ts";

/** How many of a level's mazes a program gets through before the first that it fails. */
export function mazesPassed(program: Program, level: ProgramLevel): number {
  const failed = level.courses().findIndex((course) => runProgram(program, course).ending !== "finished");
  return failed < 0 ? level.courses().length : failed;
}

export function passesLevel(program: Program, level: ProgramLevel): boolean {
  return mazesPassed(program, level) === level.courses().length;
}

/** How many cards to take off the end of a row so that it lies along a shortest route, and the cards that then follow. */
export function cardHint(program: Program, course: ProgramCourse): PuzzleHint<ProgramBlock> {
  const { maze } = course;
  const cells = [maze.start];
  runProgram(program, course, ({ cell, bumped }) => bumped === undefined && cells.push(cell));
  const fewest = fewestMoves(maze)!;
  const kept = cells.findLastIndex((start, moves) => moves + fewestMoves({ ...maze, start })! === fewest);
  const { main } = memorisedRoute({ ...course, maze: { ...maze, start: cells[kept] } }, ["go"]);
  return { undo: program.main.length - kept, moves: main };
}

/** Its first `count` blocks in reading order, with each routine before the main stack. */
export function programOpening({ main, routines }: Program, count: number): Program {
  const take = (stack: ProgramBlock[]): ProgramBlock[] =>
    stack.flatMap((block) => {
      if (count-- <= 0) return [];
      if (!("body" in block)) return { ...block };
      return { ...block, body: take(block.body), ...block.do === "if" && block.else && { else: take(block.else) } };
    });
  const begun = routines.flatMap(({ name, body }) => count-- > 0 ? { name, body: take(body) } : []);
  return { main: take(main), routines: begun };
}

/** How many blocks they have in common before they differ. */
function blocksAgreed(program: Program, goal: Program): number {
  let agreed = 0;
  const agree = (count: number): boolean => isSameJson(programOpening(program, count), programOpening(goal, count));
  while (agreed < blockCount(program) && agree(agreed + 1)) agreed++;
  return agreed;
}

/**
 * Takes the routines, or once they are right the main stack, one block past where they agree with the answer. Stacks
 * that went another way are put aside, where there is room. The answer's routine takes the name of the player's, or
 * else `routineName`.
 */
export function withNextBlock(program: Program, answer: Program, routineName: string): Program {
  const name = program.routines[0]?.name ?? routineName;
  const named: Program = JSON.parse(JSON.stringify(answer), (key, value) => key === "name" ? name : value);
  const part = named.routines.length === 0 || isSameJson(program.routines, named.routines) ? "main" : "routines";
  const [own, goal] = [program, named].map((whole) => ({ ...EMPTY_PROGRAM, [part]: whole[part] }));
  const agreed = blocksAgreed(own, goal);
  const next = { main: program.main, routines: program.routines, [part]: programOpening(goal, agreed + 1)[part] };
  const astray = agreed < blockCount(own) ? [own.main, ...own.routines.map(({ body }) => body)] : [];
  const spare = [...program.spare ?? [], ...astray].filter((stack) => stack.length > 0);
  while (spare.length > 0 && !isWithinBlockLimit({ ...next, spare })) spare.shift();
  if (!isWithinBlockLimit(next)) return program;
  return spare.length > 0 ? { ...next, spare } : next;
}
