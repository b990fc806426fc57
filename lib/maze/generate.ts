import type { Message } from "../messages/message.ts";
import { type Random, randomIndex, seededRandom } from "../random/mod.ts";
import {
  addBridges,
  addLoops,
  backtracker,
  type Carving,
  division,
  kruskal,
  NO_CHANGE,
  prim,
  wilson,
} from "./algorithms.ts";
import { geometryOf, gridGeometry, isWide } from "./geometry.ts";
import { blankMaze, columnOf, type GridSize, type Maze, OUTSIDE, rowOf } from "./maze.ts";
import { cutToOutline, readOutline } from "./outline.ts";
import { type Algorithm, readRecipe, type Recipe } from "./recipe.ts";
import { searchFrom } from "./solve.ts";
import { gridTopology } from "./topology.ts";

const CARVERS: Record<Algorithm, (maze: Maze, random: Random) => Carving> = {
  backtracker,
  kruskal,
  prim,
  wilson,
  division,
};

const CELLS_PER_REPORT = 16_384;

/** The passes that make a recipe's walls, in order. */
function passesOf({ algorithm, loops }: Recipe, maze: Maze, random: Random): Carving[] {
  return [CARVERS[algorithm](maze, random), addBridges(maze, random), addLoops(maze, random, loops / 100)];
}

type Shape = Pick<Recipe, "grid" | "outline">;

/** A maze of this size and shape with no inner walls, from its first cell to its last. */
export function emptyMaze({ columns, rows, outline, grid = "square" }: GridSize & Shape): Maze {
  if (grid === "square" && !outline) return blankMaze({ columns, rows });
  const size = { grid, columns, rows };
  const maze = { ...size, start: 0, finish: 0, walls: new Uint8Array(gridTopology(size).cells) };
  const shape = outline && readOutline(outline);
  if (shape && shape.ok) cutToOutline(maze, shape.value);
  maze.start = maze.walls.indexOf(0);
  maze.finish = maze.walls.lastIndexOf(0);
  return maze;
}

/** A size that makes a shape about as hard as a square maze of this `side`, and fine enough to recognise. */
export function sizeFor({ grid, outline = "" }: Shape, side: number): GridSize {
  const shape = readOutline(outline);
  const aspect = shape.ok ? shape.value.width / shape.value.height : 1;
  const height = !shape.ok
    ? side
    : outline.startsWith("text:")
    ? Math.max(13, side)
    : outline.startsWith("writing:")
    ? Math.max(shape.value.height, side)
    : (side * 1.2 + 7) / Math.sqrt(aspect);
  if (grid === "circle") {
    const diameter = Math.min(2000, Math.ceil(height * (shape.ok ? Math.hypot(aspect, 1) : 1.2) / 2) * 2);
    return { columns: diameter, rows: diameter };
  }
  const hundred = gridGeometry({ grid, columns: 100, rows: 100 });
  const scale = Math.min(1, 1800 / height / Math.sqrt(aspect)) *
    (grid === "hexagon" || grid === "triangle" ? 108 : 100);
  return {
    columns: Math.round(height * aspect * scale / hundred.width),
    rows: Math.round(height * scale / hundred.height),
  };
}

/** As for a rectangle, but the edges are the outline's. A whole circle finishes at its centre. */
function placeShapedMarkers(maze: Maze, random: Random): void {
  const { middle } = geometryOf(maze);
  const axis = isWide(maze) ? "x" : "y";
  const inside = Int32Array.from(maze.walls.keys()).filter((cell) => maze.walls[cell] !== OUTSIDE);
  const first = inside.reduce((least, cell) => Math.min(least, middle(cell)[axis]), Infinity);
  const last = inside.reduce((most, cell) => Math.max(most, middle(cell)[axis]), 0);
  const starts = inside.filter((cell) => middle(cell)[axis] < first + 0.3);
  maze.start = starts[randomIndex(random, starts.length)];
  const { reached } = searchFrom(maze, maze.start);
  maze.finish = maze.grid === "circle" && inside.length === maze.walls.length
    ? 0
    : reached.findLast((cell) => middle(cell)[axis] > last - 0.3)!;
}

/** The start is anywhere on the top edge, or the left if the maze is wide. The finish is the farthest cell opposite. */
function placeMarkers(maze: Maze, random: Random): void {
  if (maze.grid) return placeShapedMarkers(maze, random);
  const { columns, rows } = maze;
  const wide = isWide(maze);
  maze.start = wide ? randomIndex(random, rows) * columns : randomIndex(random, columns);
  const { reached } = searchFrom(maze, maze.start);
  maze.finish = reached.findLast((cell) =>
    wide ? columnOf(maze, cell) === columns - 1 : rowOf(maze, cell) === rows - 1
  )!;
}

/** A recipe that is out of bounds. It has the `code` and `params` of the cause. */
export class RecipeError extends RangeError {
  /** `mod.ts` makes this English. Pages check their recipes first, and so are spared the English catalogues. */
  static wording = (cause: Message): string => cause.code;

  constructor(cause: Message) {
    super(RecipeError.wording(cause));
    Object.assign(this, cause);
  }
}

/**
 * The same recipe always gives the same maze. Throws a `RecipeError` for one that is out of bounds.
 * `onProgress` is told the share of its cells that are carved, from 0 to 1.
 */
export function generateMaze(
  wanted: Pick<Recipe, "columns" | "rows" | "seed"> & Partial<Recipe>,
  onProgress?: (share: number) => void,
): Maze {
  const checked = readRecipe(
    Object.fromEntries(Object.entries(wanted).map(([key, value]) => [key, value?.toString()])),
  );
  if (!checked.ok) throw new RecipeError(checked.error);
  const recipe = checked.value;
  const maze = emptyMaze(recipe);
  const random = seededRandom(recipe.seed);
  let carved = 0;
  for (const pass of passesOf(recipe, maze, random)) {
    for (const cell of pass) {
      if (cell !== NO_CHANGE && ++carved % CELLS_PER_REPORT === 0) {
        onProgress?.(Math.min(1, carved / maze.walls.length));
      }
    }
  }
  placeMarkers(maze, random);
  return maze;
}

/** Turns `maze`, the recipe's `emptyMaze`, into the recipe's maze step by step, for watching it grow. */
export function* growMaze(recipe: Recipe, maze: Maze): Carving {
  const random = seededRandom(recipe.seed);
  for (const pass of passesOf(recipe, maze, random)) yield* pass;
  placeMarkers(maze, random);
}
