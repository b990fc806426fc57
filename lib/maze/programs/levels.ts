// The 24 levels, in four chapters. Each has an answer, whose size is its par.
import { seededRandom } from "../../random/mod.ts";
import type { MazeThemeName } from "../levels.ts";
import { DIRECTIONS } from "../maze.ts";
import { COURSE_KINDS, type CourseKind, pathCourse, routeHeadings } from "./courses.ts";
import type { ProgramCourse } from "./interpreter.ts";
import { blockCount, type BlockKind, type Program, type ProgramBlock, type ProgramTest } from "./program.ts";

export const PROGRAM_CHAPTERS = ["cards", "repeat", "until", "crumbs"] as const;
export type ProgramChapter = typeof PROGRAM_CHAPTERS[number];
/** Saves hold these. */
export type ProgramLevelId = `${ProgramChapter}-${1 | 2 | 3 | 4 | 5 | 6}`;

export const UNSEEN_MAZES = 20;

/** One of ours, or a teacher's. */
export interface ProgramLevel {
  theme: MazeThemeName;
  blocks: readonly BlockKind[];
  par: number;
  /** The first is on show, and a program must pass them all. */
  courses(): ProgramCourse[];
  /** Hints lead to it. A teacher's level may have none. */
  answer: Program | null;
}

export interface BuiltInLevel extends ProgramLevel {
  id: ProgramLevelId;
  number: number;
  chapter: ProgramChapter;
  answer: Program;
}

/** Such a level is played with picture cards, and needs no reading. */
export function isCardLevel({ blocks }: Pick<ProgramLevel, "blocks">): boolean {
  return blocks.every((kind) => kind === "go");
}

const [step, back, crumb, stop] = (["step", "back", "crumb", "stop"] as const).map((kind) => ({ do: kind }));
const [left, right] = (["left", "right"] as const).map((to) => ({ do: "turn" as const, to }));
const [, east, south] = DIRECTIONS.map((to) => ({ do: "go" as const, to }));
const repeat = (times: number, ...body: ProgramBlock[]): ProgramBlock => ({ do: "repeat", times, body });
const until = (test: ProgramTest, ...body: ProgramBlock[]): ProgramBlock => ({ do: "until", test, body });
const when = (test: ProgramTest, body: ProgramBlock[], otherwise?: ProgramBlock[]): ProgramBlock => (
  { do: "if", test, body, ...otherwise && { else: otherwise } }
);
const routine: ProgramBlock = { do: "call", name: "explore" };

/** The bare moves along a shortest route: arrows, or else steps and turns. */
export function memorisedRoute({ maze, heading }: ProgramCourse, blocks: readonly BlockKind[]): Program {
  const main = routeHeadings(maze).flatMap((next, index, route): ProgramBlock[] =>
    blocks.includes("go")
      ? [{ do: "go", to: DIRECTIONS[next] }]
      : [...[[], [right], [right, right], [left]][(next - (route[index - 1] ?? heading) + 4) % 4], step]
  );
  return { main: main.map((block) => ({ ...block })), routines: [] };
}

interface Plan {
  theme: MazeThemeName;
  /** A path to draw, or a kind of maze and the seed of the one on show. */
  course: string | [CourseKind, number];
  blocks: BlockKind[];
  /** The answer. Without one it is the bare route. */
  main?: ProgramBlock[];
  routine?: ProgramBlock[];
}

const cards = (theme: MazeThemeName, course: string): Plan => ({ theme, course, blocks: ["go"] });
const COUNTING: BlockKind[] = ["step", "turn", "repeat"];
const SENSING: BlockKind[] = ["step", "turn", "until", "if", "else"];
const SEARCHING: BlockKind[] = ["step", "turn", "crumb", "repeat", "until", "if", "else", "routine", "stop"];
const stopAtFinish = when("finish", [stop]);

// deno-fmt-ignore
const PLANS: Record<ProgramChapter, Plan[]> = {
  cards: [
    cards("garden", "EE"),
    cards("garden", "EES"),
    cards("farm", "NEES"),
    cards("hive", "W(W)SS(E)WW"),
    cards("sea", "(SSEEEN)E(N)EES"),
    cards("space", "EN(NE)(W)ES(S)EN(N)EE"),
  ],
  repeat: [
    { theme: "farm", course: "EEEEEE", blocks: ["go", "repeat"], main: [repeat(6, east)] },
    { theme: "castle", course: "ESESESES", blocks: ["go", "repeat"], main: [repeat(4, east, south)] },
    { theme: "garden", course: "EEEEENNN", blocks: COUNTING, main: [repeat(5, step), left, repeat(3, step)] },
    { theme: "snow", course: "ENENENEN", blocks: COUNTING, main: [repeat(4, step, left, step, right)] },
    { theme: "hive", course: "EEEESSSSWWWW", blocks: COUNTING, main: [repeat(3, repeat(4, step), right)] },
    { theme: "space", course: "EEE(E)SEEE(N)SEEES", blocks: COUNTING, main: [repeat(3, repeat(3, step), right, step, left)] },
  ],
  until: [
    { theme: "garden", course: [COURSE_KINDS.corridor, 12], blocks: [...COUNTING, "until"], main: [until("finish", step)] },
    { theme: "castle", course: [COURSE_KINDS.stairs, 12], blocks: [...COUNTING, "until"],
      main: [until("finish", step, left, step, right)] },
    { theme: "sea", course: [COURSE_KINDS.spiral, 2], blocks: ["step", "turn", "until", "if"],
      main: [until("finish", step, when("way-right", [right]))] },
    { theme: "farm", course: [COURSE_KINDS.winding, 2], blocks: ["step", "turn", "until", "if"],
      main: [until("finish", step, when("way-left", [left]), when("way-right", [right]))] },
    { theme: "snow", course: [COURSE_KINDS.turnings, 10], blocks: SENSING,
      main: [until("finish", when("way-ahead", [step], [right]))] },
    { theme: "garden", course: [COURSE_KINDS.maze, 1], blocks: SENSING,
      main: [until("finish", when("way-right", [right]), when("way-ahead", [step], [left]))] },
  ],
  crumbs: [
    { theme: "garden", course: [COURSE_KINDS.trail, 1], blocks: [...SENSING, "crumb"],
      main: [until("finish", step, when("crumb-left", [left]), when("crumb-right", [right]))] },
    { theme: "snow", course: [COURSE_KINDS.field, 1], blocks: [...SENSING, "crumb"],
      main: [until("finish", crumb, when("new-ahead", [step], [right]))] },
    { theme: "farm", course: [COURSE_KINDS.field, 4], blocks: ["step", "turn", "until", "if", "routine", "stop"],
      main: [until("finish", routine, right, step, right, routine, left, step, left)],
      routine: [until("wall-ahead", step, stopAtFinish)] },
    { theme: "space", course: [COURSE_KINDS.halfway, 1], blocks: ["step", "back", "if", "routine"],
      main: [routine], routine: [when("way-ahead", [step, step, routine, back])] },
    { theme: "sea", course: [COURSE_KINDS.smallIsland, 1], blocks: [...SEARCHING, "back"],
      main: [routine], routine: [stopAtFinish, crumb, repeat(4, when("new-ahead", [step, routine, back]), left)] },
    { theme: "castle", course: [COURSE_KINDS.largeIsland, 1], blocks: SEARCHING,
      main: [routine],
      routine: [stopAtFinish, crumb, repeat(4, when("new-ahead", [step, routine, left, left, step, right], [left]))] },
  ],
};

/** No two are alike. */
function coursesOf(kind: CourseKind, seed: number): ProgramCourse[] {
  const [random, found] = [seededRandom(seed), new Map<string, ProgramCourse>()];
  while (found.size <= UNSEEN_MAZES) {
    const course = kind(random);
    found.set(JSON.stringify(course), course);
  }
  return [...found.values()];
}

function levelOf({ theme, course, blocks, main, routine }: Plan): ProgramLevel & { answer: Program } {
  let made: ProgramCourse[] | undefined;
  const courses = (): ProgramCourse[] =>
    made ??= typeof course === "string" ? [pathCourse(course)] : coursesOf(...course);
  const answer = main
    ? { main, routines: routine ? [{ name: "explore", body: routine }] : [] }
    : memorisedRoute(courses()[0], blocks);
  return { theme, blocks, par: blockCount(answer), courses, answer };
}

export const PROGRAM_LEVELS: BuiltInLevel[] = PROGRAM_CHAPTERS.flatMap((chapter) =>
  PLANS[chapter].map((plan, index) => ({ ...levelOf(plan), chapter, id: `${chapter}-${index + 1}` as ProgramLevelId }))
).map((level, index) => ({ ...level, number: index + 1 }));

/** By its id or its number. */
export function findProgramLevel(name: string | number): BuiltInLevel | undefined {
  return PROGRAM_LEVELS.find(({ id, number }) => id === name || `${number}` === `${name}`);
}
