// A level that a teacher makes from any maze of squares.
import * as v from "valibot";
import { type Message, message } from "../../messages/message.ts";
import { type Schema, wholeNumber } from "../../parse.ts";
import { fail, ok, type Result } from "../../result.ts";
import { MAZE_THEME_NAMES, type MazeThemeName } from "../levels.ts";
import type { Maze } from "../maze.ts";
import { MAX_MAZE_NAME_LENGTH } from "../names.ts";
import { mazeFromText } from "../pack.ts";
import { routeHeadings } from "./courses.ts";
import type { ProgramCourse } from "./interpreter.ts";
import { findProgramLevel, memorisedRoute, type ProgramLevel, type ProgramLevelId } from "./levels.ts";
import { BLOCK_KINDS, blockCount, type BlockKind, MOST_BLOCKS, usesOnly } from "./program.ts";

export interface OwnLevel {
  title: string;
  /** Packed. */
  maze: string;
  theme: MazeThemeName;
  blocks: BlockKind[];
  par: number;
}

/** How saves, links and rooms name a level. */
export type LevelSource = ProgramLevelId | OwnLevel;

/** The whole maze travels in the level's link. */
const MOST_LEVEL_CELLS = 10_000;

export const levelSourceSchema: Schema<LevelSource> = v.union([
  v.custom<ProgramLevelId>((id) => typeof id === "string" && findProgramLevel(id)?.id === id),
  v.object({
    title: v.pipe(v.string(), v.maxCodePoints(MAX_MAZE_NAME_LENGTH)),
    maze: v.pipe(v.string(), v.maxLength(MOST_LEVEL_CELLS)),
    theme: v.picklist(MAZE_THEME_NAMES),
    blocks: v.pipe(v.array(v.picklist(BLOCK_KINDS)), v.maxLength(BLOCK_KINDS.length)),
    par: wholeNumber(1, MOST_BLOCKS),
  }),
]);

/** The explorer begins facing along the route. Keys, ice and the like are left out, since no block senses them. */
export function courseIn({ pieces: _, ...maze }: Maze): Result<ProgramCourse> {
  if ((maze.grid ?? "square") !== "square") return fail(message("program.level.notSquare"));
  if (maze.walls.length > MOST_LEVEL_CELLS) return fail(message("program.level.tooLarge", { most: MOST_LEVEL_CELLS }));
  const [heading] = routeHeadings(maze);
  return heading === undefined ? fail(message("program.level.noRoute")) : ok({ maze, heading });
}

/** Why these blocks plainly can't get through a course. Null if they may. */
function blocksRefusal(course: ProgramCourse, blocks: readonly BlockKind[]): Message | null {
  const route = memorisedRoute(course, blocks);
  if (!usesOnly(route, blocks)) return message("program.level.cannotMove");
  const canLoop = blocks.some((kind) => ["repeat", "until", "routine"].includes(kind));
  return canLoop || blockCount(route) <= MOST_BLOCKS ? null : message("program.level.needsLoop", { most: MOST_BLOCKS });
}

export function readProgramLevel(source: LevelSource): Result<ProgramLevel> {
  if (typeof source === "string") return ok(findProgramLevel(source)!);
  const maze = mazeFromText(source.maze);
  const course = maze.ok ? courseIn(maze.value) : fail(message("program.level.damagedMaze"));
  if (!course.ok) return course;
  const { theme, blocks, par } = source;
  const refusal = blocksRefusal(course.value, blocks);
  if (refusal) return fail(refusal);
  const route = memorisedRoute(course.value, blocks);
  const answer = blockCount(route) <= MOST_BLOCKS ? route : null;
  return ok({ theme, blocks, par, answer, courses: () => [course.value] });
}

/** From the site's own catalogue, since Today, backups and rooms show it. */
export function levelLabel(source: LevelSource): Message {
  return typeof source === "string"
    ? message("saved.program", { number: findProgramLevel(source)!.number })
    : message("saved.ownProgram", { title: source.title });
}
