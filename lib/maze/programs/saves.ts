// What is kept of a level for each player, and the links that share a level or a program.
import * as v from "valibot";
import { checksum } from "../../checksum.ts";
import { makeLinkCode, parseLinkCode } from "../../link_code.ts";
import { message } from "../../messages/message.ts";
import { wholeNumber } from "../../parse.ts";
import { fail, type Result } from "../../result.ts";
import { isSameJson, makeSave, parseSave, type SaveFormat } from "../../saves.ts";
import { findProgramLevel } from "./levels.ts";
import { levelLabel, type LevelSource, levelSourceSchema, readProgramLevel } from "./own_level.ts";
import { blockCount, EMPTY_PROGRAM, type Program, programSchema, usesOnly } from "./program.ts";

export const PROGRAMS_PAGE = "/maze/programs";

export interface ProgramWork {
  level: LevelSource;
  program: Program;
  /** The most earned. */
  stars: number;
  /** A hint has been taken since the level was last begun afresh. */
  hinted: boolean;
  /** It began as someone else's program, so it earns no stars. */
  borrowed: boolean;
  editedAt: number;
}

export function newProgramWork({ level, program }: ProgramLink): ProgramWork {
  return { level, program: program ?? EMPTY_PROGRAM, stars: 0, hinted: false, borrowed: !!program, editedAt: 0 };
}

/** Someone else's program is kept apart from the player's own for that level. */
export function workIdOf(link: ProgramLink): string {
  return typeof link.level === "string" && !link.program ? link.level : `link-${checksum(makeProgramCode(link))}`;
}

export function workAddress(id: string): string {
  const number = findProgramLevel(id)?.number;
  return `${PROGRAMS_PAGE}?${number ? `level=${number}` : `saved=${id}`}`;
}

/** Each is stored under its level's id, or under its link's checksum. */
export const PROGRAM_WORK: SaveFormat<ProgramWork> = {
  name: "maze-program",
  perProfile: true,
  schema: v.object({
    level: levelSourceSchema,
    program: programSchema,
    stars: wholeNumber(0, 3),
    hinted: v.boolean(),
    borrowed: v.boolean(),
    editedAt: wholeNumber(0, 8.64e15),
  }),
  merge(here, restored) {
    const written = [here, restored].filter(({ program }) => !isSameJson(program, EMPTY_PROGRAM));
    if (written.length === 2 && !isSameJson(here.program, restored.program)) return undefined;
    return { ...written[0] ?? here, stars: Math.max(here.stars, restored.stars) };
  },
  describe: ({ level, program, stars, borrowed, editedAt }, id) => ({
    label: levelLabel(level),
    at: editedAt,
    address: stars === 0 && !borrowed && blockCount(program) > 0 ? workAddress(id) : undefined,
  }),
};

/** A level to solve, or with `program` someone's attempt at it. */
export interface ProgramLink {
  level: LevelSource;
  program?: Program;
}

const PROGRAM_LINK: SaveFormat<ProgramLink> = {
  name: "maze-program-link",
  schema: v.object({ level: levelSourceSchema, program: v.optional(programSchema) }),
};

export function makeProgramCode(link: ProgramLink): string {
  return makeLinkCode(makeSave(PROGRAM_LINK, link));
}

/** Takes a code, or a whole link that ends in one. */
export function parseProgramCode(code: string): Result<ProgramLink> {
  const file = parseLinkCode(code.trim().replace(/^[^#]*#/, ""));
  const link = file.ok ? parseSave(PROGRAM_LINK, file.value) : file;
  if (!link.ok) return link;
  const level = readProgramLevel(link.value.level);
  if (!level.ok) return level;
  return usesOnly(link.value.program ?? EMPTY_PROGRAM, level.value.blocks)
    ? link
    : fail(message("program.blockNotAllowed"));
}
