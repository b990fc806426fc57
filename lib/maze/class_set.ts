import { type Message, message } from "../messages/message.ts";
import { randomIndex, seededRandom } from "../random/mod.ts";
import { fail, ok, type Result } from "../result.ts";
import { analyseMaze } from "./analysis.ts";
import { generateMaze, sizeFor } from "./generate.ts";
import {
  type Drill,
  drillMaze,
  drillSize,
  LEAST_LETTERS,
  lettersOf,
  MOST_DRILL_LETTERS,
  spellingDrill,
  TIMES_TABLES,
  timesTableDrill,
} from "./drill.ts";
import { MAZE_THEME_NAMES, type MazeThemeName } from "./levels.ts";
import { type GridName, GRIDS, type Maze, type MazeSize } from "./maze.ts";
import { shortestRoute } from "./solve.ts";
import { OUTLINES } from "./outline.ts";
import { mazeToText } from "./pack.ts";
import { notOneOf, readWholeNumber, SEED_DIGITS, type Texts } from "./recipe.ts";
import { generateRuleMaze, ruleMazeSize } from "./rules/generate.ts";
import type { RuleDifficulty } from "./rules/recipe.ts";
import { type AgeStep, readSetNumber, type SetNumber, writeSetNumber } from "./set_number.ts";

/** Links name these, so a preset's figures must never change. About a third of all mazes reach `leastMoves`. */
export const AGES = {
  "3-5": { label: "3–5", columns: 5, rows: 6, leastMoves: 16 },
  "6-7": { label: "6–7", columns: 9, rows: 11, leastMoves: 45 },
  "8-9": { label: "8–9", columns: 14, rows: 17, leastMoves: 100 },
  "10-12": { label: "10–12", columns: 20, rows: 24, leastMoves: 180 },
  "13-up": { label: "13+", columns: 28, rows: 34, leastMoves: 320 },
} as const;

/** A tiny maze can come out as one corridor, with nothing to decide. */
const LEAST_DEAD_ENDS = 3;

const PAPERS = ["a4", "letter"] as const;
export const PER_PAGE = [1, 2, 4] as const;
export const MAX_COUNT = 100;
export const MAX_TITLE_LENGTH = 80;
export const MAX_WORDS_LENGTH = 200;

/** The rules that can be followed with a pencil, and the two things to learn. */
export const SET_KINDS = ["walls", "keys", "arrows", "ice", "spelling", "table"] as const;
export type SetKind = typeof SET_KINDS[number];

const RULES_BY_AGE: Record<keyof typeof AGES, RuleDifficulty> = {
  "3-5": "easy",
  "6-7": "easy",
  "8-9": "medium",
  "10-12": "hard",
  "13-up": "hard",
};

export interface ClassSet extends SetNumber {
  /** The grid and the outline count only for `walls`, and the age does not count for something to learn. */
  kind: SetKind;
  /** What the route spells, for `spelling`. */
  words: string;
  /** Which times table the route follows, for `table`. */
  table: number;
  age: keyof typeof AGES;
  count: number;
  perPage: typeof PER_PAGE[number];
  paper: typeof PAPERS[number];
  grid: GridName;
  /** One from the gallery, or "none". */
  outline: string;
  theme: MazeThemeName;
  /** Whether some mazes are those of the ages below and above. */
  mixed: boolean;
  answers: boolean;
  title: string;
}

export interface SolvedMaze {
  maze: Maze;
  route: Int32Array;
  /** What each cell holds, where there is something to learn. */
  labels?: string[];
}

export const USUAL_SET: Omit<ClassSet, "seed"> = {
  kind: "walls",
  words: "",
  table: 2,
  age: "6-7",
  count: 30,
  perPage: 1,
  paper: "a4",
  grid: "square",
  outline: "none",
  theme: "garden",
  mixed: false,
  answers: true,
  title: "",
  steps: [],
};

function readChoice<Value>(field: Message, text: string, choices: readonly Value[]): Result<Value> {
  const choice = choices.find((known) => String(known) === text.toLowerCase());
  return choice === undefined ? fail(notOneOf(field, choices)) : ok(choice);
}

/** Marks count only in a mixed set. */
export function setNumberOf({ seed, steps, mixed }: ClassSet, digits?: number): string {
  return writeSetNumber({ seed, steps: mixed ? steps : [] }, digits);
}

export function classSetTexts(set: ClassSet): Record<string, string> {
  const { kind, words, table, age, count, perPage, paper, grid, outline, theme, mixed, answers, title } = set;
  return {
    ...kind !== "walls" && { kind },
    ...kind === "spelling" && { words },
    ...kind === "table" && { table: `${table}` },
    age,
    count: `${count}`,
    perPage: `${perPage}`,
    paper,
    grid,
    outline,
    theme,
    mixed: mixed ? "yes" : "no",
    answers: answers ? "yes" : "no",
    title,
    // Last and padded, so that a link cut anywhere has too little of it.
    seed: setNumberOf(set, SEED_DIGITS),
  };
}

/** Why a set's words can't be spelled in a maze. Null if they can, or if it spells none. */
export function wordsRefusal({ kind, words }: Pick<ClassSet, "kind" | "words">): Message | null {
  const count = lettersOf(words).length;
  return kind !== "spelling" || (count >= LEAST_LETTERS && count <= MOST_DRILL_LETTERS)
    ? null
    : message("mazeSet.words.wrongLength", { least: LEAST_LETTERS, most: MOST_DRILL_LETTERS, count });
}

/** From a link. What it leaves out is taken from `usual`. */
export function readClassSet(given: Texts, usual: ClassSet): Result<ClassSet> {
  const texts = { ...classSetTexts(usual), ...given } as Record<string, string>;
  const kind = readChoice(message("mazeSet.field.kind"), texts.kind ?? usual.kind, SET_KINDS);
  if (!kind.ok) return kind;
  const table = readChoice(message("mazeSet.field.table"), texts.table ?? `${usual.table}`, TIMES_TABLES);
  if (!table.ok) return table;
  const age = readChoice(message("mazeSet.field.age"), texts.age, Object.keys(AGES) as ClassSet["age"][]);
  if (!age.ok) return age;
  const count = readWholeNumber(message("mazeSet.field.count"), texts.count, 1, MAX_COUNT);
  if (!count.ok) return count;
  const perPage = readChoice(message("mazeSet.field.perPage"), texts.perPage, PER_PAGE);
  if (!perPage.ok) return perPage;
  const paper = readChoice(message("mazeSet.field.paper"), texts.paper, PAPERS);
  if (!paper.ok) return paper;
  const grid = readChoice(message("mazeMaker.field.grid"), texts.grid, GRIDS);
  if (!grid.ok) return grid;
  const outline = readChoice(message("mazeSet.field.outline"), texts.outline, ["none", ...Object.keys(OUTLINES)]);
  if (!outline.ok) return outline;
  const theme = readChoice(message("mazeSet.field.theme"), texts.theme, MAZE_THEME_NAMES);
  if (!theme.ok) return theme;
  const mixed = readChoice(message("mazeSet.field.mixed"), texts.mixed, ["yes", "no"]);
  if (!mixed.ok) return mixed;
  const answers = readChoice(message("mazeSet.field.answers"), texts.answers, ["yes", "no"]);
  if (!answers.ok) return answers;
  const number = readSetNumber(texts.seed);
  if (!number.ok) return number;
  return ok({
    kind: kind.value,
    words: (texts.words ?? usual.words).slice(0, MAX_WORDS_LENGTH),
    table: table.value,
    age: age.value,
    count: count.value,
    perPage: perPage.value,
    paper: paper.value,
    grid: grid.value,
    outline: outline.value,
    theme: theme.value,
    mixed: mixed.value === "yes" || number.value.steps.length > 0,
    answers: answers.value === "yes",
    title: [...texts.title].slice(0, MAX_TITLE_LENGTH).join(""),
    ...number.value,
  });
}

/** Why a link that can be read may not give the mazes that its sender saw. */
export function cutShortNotice(given: Texts): Message | null {
  if (given.seed === undefined) {
    // A link may be cut in the middle of its first name, too.
    const names = Object.keys(USUAL_SET);
    return Object.keys(given).some((start) => names.some((name) => name.startsWith(start)))
      ? message("mazeSet.link.noSeed")
      : null;
  }
  return given.seed.replace(/\D/g, "").length < SEED_DIGITS
    ? message("mazeSet.link.shortSeed", { digits: SEED_DIGITS })
    : null;
}

/** Rectangles of squares, all for one age. */
export function isPlainSet({ kind, grid, outline, mixed }: ClassSet): boolean {
  return kind === "walls" && grid === "square" && outline === "none" && !mixed;
}

export function drillOf({ kind, words, table }: ClassSet): Drill | null {
  return kind === "spelling" ? spellingDrill(words) : kind === "table" ? timesTableDrill(table) : null;
}

/** Two to a page each get a wide half of it, so their mazes lie on their sides. */
export function sheetMazeSize(set: ClassSet): MazeSize & { outline?: string } {
  const [{ kind, age, perPage, grid, outline }, drill] = [set, drillOf(set)];
  if (kind !== "walls") return drill ? drillSize(drill) : ruleMazeSize(RULES_BY_AGE[age]);
  const { columns, rows } = AGES[age];
  // An outline is given more cells than it asks for, so that it can be recognised.
  if (outline !== "none") return { grid, outline, ...sizeFor({ grid, outline }, Math.max(4, columns - 3)) };
  const [across, down] = perPage === 2 ? [rows, columns] : [columns, rows];
  if (grid === "square") return { columns: across, rows: down };
  if (grid === "circle") return { grid, ...sizeFor({ grid }, columns + 1) };
  return { grid, columns: sizeFor({ grid }, across).columns, rows: sizeFor({ grid }, down).rows };
}

interface Pupil {
  name: string;
  step: AgeStep;
}

/** A name to a line. A final "+" or "-" asks for a harder or an easier maze, and is not printed. */
export function readPupils(text: string): Pupil[] {
  return text.split("\n").flatMap((line) => {
    // Word processors turn a hyphen into a dash.
    const words = line.replace(/[\s\p{Cc}]+/gu, " ").trim().replace(/[\p{Pd}−]$/u, "-").normalize();
    const name = [...words.replace(/ ?[+-]$/, "")].slice(0, MAX_TITLE_LENGTH).join("");
    return name ? { name, step: words.endsWith("+") ? 1 : words.endsWith("-") ? -1 : 0 } : [];
  });
}

/** With fewer, one pupil's route can be three times as long as another's. */
const TRIES_FOR_LENGTH = 10;

/**
 * All different. Each is the longest of a few tries, and has a seed of its own, so that changing one pupil's step
 * leaves the other mazes alone. With no sheet marked, a mixed set takes the three ages in turn.
 */
export function makeSheetMazes(set: ClassSet): SolvedMaze[] {
  if (isPlainSet(set)) return makePlainMazes(set);
  if (wordsRefusal(set)) return [];
  const ages = Object.keys(AGES) as ClassSet["age"][];
  const seeds = seededRandom(set.seed);
  const made = new Set<string>();
  const [{ kind }, drill] = [set, drillOf(set)];
  return Array.from({ length: set.count }, (_, index) => {
    const step = !set.mixed ? 0 : set.steps.length > 0 ? set.steps[index] ?? 0 : (index + 1) % 3 - 1;
    const age = ages[ages.indexOf(set.age) + step] ?? set.age;
    const seed = randomIndex(seeds, 2 ** 32);
    const random = seededRandom(seed);
    if (drill) return drillMaze(drill, random);
    if (kind === "keys" || kind === "arrows" || kind === "ice") {
      const maze = generateRuleMaze({ rules: [kind], difficulty: RULES_BY_AGE[age], seed });
      return { maze, route: shortestRoute(maze)! };
    }
    const shape = sheetMazeSize({ ...set, age });
    const tries: SolvedMaze[] = [];
    while (tries.length < TRIES_FOR_LENGTH) {
      const maze = generateMaze({ ...shape, algorithm: "backtracker", loops: 0, seed: randomIndex(random, 2 ** 32) });
      const { route, deadEnds } = analyseMaze(maze);
      if (route && deadEnds >= LEAST_DEAD_ENDS && !made.has(maze.walls.join())) tries.push({ maze, route });
    }
    const [longest] = tries.sort((a, b) => b.route.length - a.route.length);
    made.add(longest.maze.walls.join());
    return longest;
  });
}

/** All different, and none shorter than the age allows. A larger set begins with the mazes of a smaller one. */
function makePlainMazes(set: ClassSet): SolvedMaze[] {
  const random = seededRandom(set.seed);
  const mazes = new Map<string, SolvedMaze>();
  while (mazes.size < set.count) {
    const seed = randomIndex(random, 2 ** 32);
    const maze = generateMaze({ ...sheetMazeSize(set), algorithm: "backtracker", loops: 0, seed });
    const { route, deadEnds } = analyseMaze(maze);
    // Keyed by the walls alone, so that two mazes never differ only in their markers.
    if (route && route.length > AGES[set.age].leastMoves && deadEnds >= LEAST_DEAD_ENDS) {
      mazes.set(mazeToText({ ...maze, start: 0, finish: 0 }), { maze, route });
    }
  }
  return [...mazes.values()];
}
