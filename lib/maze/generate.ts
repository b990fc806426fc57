import { type Random, randomIndex, seededRandom } from "../random/mod.ts";
import { flood } from "./flood.ts";
import { backtracker } from "./generate/backtracker.ts";
import { type Carving, NO_CHANGE } from "./generate/carving.ts";
import { division } from "./generate/division.ts";
import { kruskal } from "./generate/kruskal.ts";
import { addLoops } from "./generate/loops.ts";
import { prim } from "./generate/prim.ts";
import { wilson } from "./generate/wilson.ts";
import { blankMaze, columnOf, type Maze, rowOf } from "./maze.ts";
import { type Algorithm, readRecipe, type Recipe } from "./recipe.ts";
import { complete, stage, type Work } from "./work.ts";

const CARVERS: Record<Algorithm, (maze: Maze, random: Random) => Carving> = {
  backtracker,
  kruskal,
  prim,
  wilson,
  division,
};

const STEPS_PER_YIELD = 2048;

/** Told of each cell as it changes. The work then also yields after every change, so that it can be shown. */
export type Watcher = (cell: number) => void;

function* carve(carving: Carving, cells: number, watcher?: Watcher): Work<void> {
  let [steps, changes] = [0, 0];
  for (const cell of carving) {
    const changed = cell !== NO_CHANGE;
    if (changed) changes++;
    if (changed) watcher?.(cell);
    if ((changed && watcher) || ++steps % STEPS_PER_YIELD === 0) yield changes / cells;
  }
}

/** The start is anywhere on the top edge, or the left if the maze is wide. The finish is the farthest cell opposite. */
function* placeMarkers(maze: Maze, random: Random): Work<void> {
  const { columns, rows } = maze;
  const wide = columns > rows;
  maze.start = wide ? randomIndex(random, rows) * columns : randomIndex(random, columns);
  const { reached } = yield* flood(maze, maze.start);
  maze.finish = reached.findLast((cell) =>
    wide ? columnOf(maze, cell) === columns - 1 : rowOf(maze, cell) === rows - 1
  )!;
}

/** Turns `maze`, a blank one of the recipe's size, into the recipe's maze. */
export function* generating(recipe: Recipe, maze: Maze = blankMaze(recipe), watcher?: Watcher): Work<Maze> {
  const random = seededRandom(recipe.seed);
  const cells = maze.walls.length;
  yield* stage(0, 0.85, carve(CARVERS[recipe.algorithm](maze, random), cells, watcher));
  yield* stage(0.85, 0.95, carve(addLoops(maze, random, recipe.loops / 100), cells, watcher));
  yield* stage(0.95, 1, placeMarkers(maze, random));
  return maze;
}

/** The same recipe always gives the same maze. Throws a `RangeError` for one that is out of bounds. */
export function generateMaze(recipe: Pick<Recipe, "columns" | "rows" | "seed"> & Partial<Recipe>): Maze {
  const checked = readRecipe(
    Object.fromEntries(Object.entries(recipe).map(([key, value]) => [key, value?.toString()])),
  );
  if (!checked.ok) throw new RangeError(checked.error);
  return complete(generating(checked.value));
}
