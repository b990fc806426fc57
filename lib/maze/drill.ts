// A maze with something to learn: many routes lead through it, and only one has the right letters or numbers in order.
import { pick, type Random, randomIndex } from "../random/mod.ts";
import { generateMaze } from "./generate.ts";
import type { GridSize, Maze } from "./maze.ts";
import { shortestRoute } from "./solve.ts";
import { exitsOf, neighboursOf, topologyOf, wallBetween } from "./topology.ts";

export const [LEAST_LETTERS, MOST_DRILL_LETTERS] = [3, 60];
export const TIMES_TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const TABLE_LENGTH = 12;

export interface Drill {
  /** What the right route's cells hold, in order. */
  steps: string[];
  /** What a child might put for one of them by mistake. */
  nearMisses(step: number): string[];
}

export function timesTableDrill(table: number): Drill {
  return {
    steps: Array.from({ length: TABLE_LENGTH }, (_, step) => `${(step + 1) * table}`),
    nearMisses: (step) =>
      [-2, -1, 1, 2].map((error) => (step + 1) * table + error).filter((near) => near > 0 && near % table).map(String),
  };
}

/** Letters that look or sound alike. */
const ALIKE = [
  ..."bdpq mnw aeo iey uvo cks sz ftv gjq hnr lit xks".split(" "),
  ..."بتثن جحخ دذ رز سش سص صض طظ عغ فق قك تةه اأى يى".split(" "),
];

/** A letter keeps its accents. Spaces, punctuation and the stroke that stretches an Arabic word are left out. */
export function lettersOf(words: string): string[] {
  return words.normalize().replaceAll("\u0640", "").match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];
}

export function spellingDrill(words: string): Drill {
  const steps = lettersOf(words);
  return {
    steps,
    nearMisses(step) {
      const letter = steps[step];
      const [bare] = letter.toLowerCase().normalize("NFD");
      const alike = [...ALIKE.filter((group) => group.includes(bare)).join("")];
      const cased = letter === letter.toLowerCase() ? alike : alike.map((other) => other.toUpperCase());
      // In any script, the letters on either side are what a child puts who skips one or swaps two.
      const near = [...cased, ...steps.slice(Math.max(0, step - 1), step + 3)].filter((other) => other !== letter);
      return near.length > 0 ? near : steps.filter((other) => other !== letter);
    },
  };
}

const CELLS_PER_STEP = 2.7;
/** The share of the other walls that is taken down, so that the walls alone don't give the route away. */
const OPENNESS = 0.7;

export function drillSize({ steps }: Drill): GridSize {
  const columns = Math.max(3, Math.floor(Math.sqrt(steps.length * CELLS_PER_STEP)));
  return { columns, rows: Math.max(columns, Math.round(steps.length * CELLS_PER_STEP / columns)) };
}

/** A maze whose one route, from the top edge to the bottom, has a cell for each step. */
function mazeOfLength(drill: Drill, random: Random): { maze: Maze; route: Int32Array } {
  const size = drillSize(drill);
  for (;;) {
    const maze = generateMaze({ ...size, seed: randomIndex(random, 2 ** 32) });
    maze.start = randomIndex(random, size.columns);
    maze.finish = maze.walls.length - 1 - randomIndex(random, size.columns);
    const route = shortestRoute(maze)!;
    if (route.length === drill.steps.length) return { maze, route };
  }
}

/** At each cell of the route, the next cell is the only new one within reach that holds the next step. */
export function drillMaze(drill: Drill, random: Random): { maze: Maze; route: Int32Array; labels: string[] } {
  const { maze, route } = mazeOfLength(drill, random);
  const { steps } = drill;
  maze.walls.forEach((_, cell) => {
    for (const other of neighboursOf(maze, cell).filter((other) => other > cell)) {
      const wall = wallBetween(topologyOf(maze), cell, other);
      if (!(route.includes(cell) && route.includes(other)) && random() < OPENNESS) maze.walls[wall.cell] &= ~wall.side;
    }
  });

  // A wrong turn goes on as the route would have, a little wrong at each step.
  const stepAt = new Map(Array.from(route, (cell, step) => [cell, step]));
  const labels = new Array<string>(maze.walls.length);
  for (const [cell, step] of stepAt) {
    const exits = exitsOf(maze, cell);
    for (const next of exits) if (!stepAt.has(next)) stepAt.set(next, Math.min(step + 1, steps.length - 1));
    const expected = exits.filter((next) => route.includes(next)).map((next) => steps[route.indexOf(next) + 1]);
    const allowed = (choices: string[]): string[] => choices.filter((label) => !expected.includes(label));
    const wrong = [drill.nearMisses(step), steps, ["?"]].map(allowed).find((choices) => choices.length > 0)!;
    labels[cell] = route[step] === cell ? steps[step] : pick(random, wrong);
  }
  return { maze, route, labels };
}
