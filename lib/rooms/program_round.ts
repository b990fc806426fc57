// A round of programming the explorer: the first whose program passes all of the level's mazes wins.
import * as v from "valibot";
import { findProgramLevel, PROGRAM_LEVELS, type ProgramLevel } from "../maze/programs/levels.ts";
import { levelLabel, type LevelSource, readProgramLevel } from "../maze/programs/own_level.ts";
import {
  blockCount,
  blocksInUse,
  EMPTY_PROGRAM,
  type Program,
  programSchema,
  usesOnly,
} from "../maze/programs/program.ts";
import { parseProgramCode } from "../maze/programs/saves.ts";
import { mazesPassed, passesLevel, programOpening } from "../maze/programs/trial.ts";
import { lowest } from "../geometry.ts";
import { message } from "../messages/message.ts";
import { fail, ok, type Result } from "../result.ts";
import type { Referee, RoundType } from "./referee.ts";

/** `start` is what the editor begins with: for a player with an aid, the opening of an answer. */
export type ProgramRoundBoard = { game: "program"; level: LevelSource; start: Program };

/** The last program sent, and how many of the level's mazes it passed before it failed one. */
export interface ProgramRoundState {
  program: Program;
  passed: number;
}

/** A board's level was checked as its round was prepared. */
export function levelOfBoard({ level }: ProgramRoundBoard): ProgramLevel {
  const read = readProgramLevel(level);
  if (!read.ok) throw new Error(read.error.code);
  return read.value;
}

/** By its id, its number, or a shared link or the code in one. */
function chosenLevel(name: string | number): Result<LevelSource> {
  const text = `${name}`.trim();
  const builtIn = findProgramLevel(text.replace(/^.*\?level=(\d+)$/, "$1"));
  if (builtIn) return ok(builtIn.id);
  if (!/(^|#)\d+\./.test(text)) return fail(message("program.level.unknown", { last: PROGRAM_LEVELS.length }));
  const link = parseProgramCode(text);
  return link.ok ? ok(link.value.level) : link;
}

function programReferee(board: ProgramRoundBoard): Referee<ProgramRoundState, Program> {
  const level = levelOfBoard(board);
  return {
    start: { program: board.start, passed: 0 },
    apply: (_, program) =>
      usesOnly(program, level.blocks)
        ? ok({ program, passed: mazesPassed(program, level) })
        : fail(message("program.blockNotAllowed")),
    shareDone: ({ passed }) => passed / level.courses().length,
  };
}

/** Its routines are called `word`, `word 2` and so on, since what a pupil typed may name them, or be rude. */
function withoutTypedNames({ main, routines }: Program, word: string): Program {
  const program = structuredClone({ main, routines });
  const named = [...program.routines, ...blocksInUse(program).filter((block) => block.do === "call")];
  const typed = [...new Set(named.map(({ name }) => name))];
  const names = named.map(({ name }) => typed.indexOf(name)).map((at) => at === 0 ? word : `${word} ${at + 1}`);
  named.forEach((part, at) => part.name = names[at]);
  return program;
}

/** Of the programs with which players ended, the shortest that works, fit for the projector. */
export function shortestProgram(board: ProgramRoundBoard, routes: Program[][], routineName: string): Program | null {
  const level = levelOfBoard(board);
  const working = routes.flatMap((sent) => sent.slice(-1)).filter((program) => passesLevel(program, level));
  const shortest = lowest(working, blockCount);
  return shortest ? withoutTypedNames(shortest, routineName) : null;
}

export const programRound: RoundType<{ level: string | number }, ProgramRoundBoard> = {
  choiceSchema: v.object({ level: v.union([v.string(), v.number()]) }),
  prepare(choice) {
    const level = chosenLevel(choice.level);
    if (!level.ok) return level;
    const none: ProgramRoundBoard = { game: "program", level: level.value, start: EMPTY_PROGRAM };
    const answer = levelOfBoard(none).answer ?? EMPTY_PROGRAM;
    const given = (share: number): ProgramRoundBoard => {
      const size = blockCount(answer);
      return { ...none, start: programOpening(answer, Math.min(size - 1, Math.ceil(size * share))) };
    };
    const title = typeof level.value === "string" ? levelLabel(level.value) : level.value.title;
    return ok({ title, boards: { none, "head-start": given(1 / 3), easier: given(2 / 3) } });
  },
  emblemOf: (board) => levelOfBoard(board).theme,
  referee: programReferee,
  // One program may run on 21 mazes.
  batch: { field: "programs", moveSchema: programSchema, most: 1 },
  keepsLatestMove: true,
};
