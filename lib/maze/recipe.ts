import { type Message, message } from "../messages/message.ts";
import { type Random, randomIndex } from "../random/mod.ts";
import { fail, ok, type Result } from "../result.ts";
import { GRIDS, type GridSize, MAX_CELLS, type MazeSize } from "./maze.ts";
import { readOutline } from "./outline.ts";
import { shapedSizeRefusal } from "./topology.ts";

/** Named values as a person typed them, in a link, a form or a command. */
export type Texts = Record<string, string | undefined>;

export function readWholeNumber(
  field: Message,
  text: string | undefined,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): Result<number> {
  const digits = text?.trim() ?? "";
  const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(",", "")) : NaN;
  if (value >= min && value <= max) return ok(value);
  const params = { field, min, max, typed: digits ? "yes" : "no", text: digits.slice(0, 20) };
  return fail(message(max === Number.MAX_SAFE_INTEGER ? "mazeMaker.notWholeNumber" : "mazeMaker.outOfRange", params));
}

export function notOneOf(field: Message, choices: readonly unknown[]): Message {
  return message("mazeMaker.notOneOf", { field, choices: choices.join(", ") });
}

/** Few enough to read out or copy from paper. */
export const SEED_DIGITS = 6;

export function newSeed(random: Random): number {
  const least = 10 ** (SEED_DIGITS - 1);
  return least + randomIndex(random, least * 9);
}

export const ALGORITHMS = ["backtracker", "kruskal", "prim", "wilson", "division"] as const;
export type Algorithm = typeof ALGORITHMS[number];

/** All that decides a generated maze. Links hold recipes, so the maze that one gives must never change. */
export interface Recipe extends MazeSize {
  /** As `readOutline` takes it. */
  outline?: string;
  algorithm: Algorithm;
  /** The chance, in percent, that a dead end is knocked through. */
  loops: number;
  seed: number;
}

function readSize(texts: Texts): Result<GridSize> {
  const columns = readWholeNumber(message("mazeMaker.field.columns"), texts.columns, 1, MAX_CELLS);
  if (!columns.ok) return columns;
  const rows = readWholeNumber(message("mazeMaker.field.rows"), texts.rows, 1, MAX_CELLS);
  if (!rows.ok) return rows;
  const cells = columns.value * rows.value;
  return cells > MAX_CELLS
    ? fail(message("mazeMaker.tooManyCells", { cells, limit: MAX_CELLS }))
    : ok({ columns: columns.value, rows: rows.value });
}

function readShape(texts: Texts, size: GridSize): Result<Omit<Recipe, "algorithm" | "loops" | "seed">> {
  const name = (texts.grid ?? "square").toLowerCase();
  // "hex", "hexagonal" and "circular" will do.
  const grid = GRIDS.find((known) => known.startsWith(name.slice(0, 3)) && name.length >= 3);
  if (!grid) return fail(notOneOf(message("mazeMaker.field.grid"), GRIDS));
  const { outline } = texts;
  if (grid === "square" && !outline) return ok(size);
  const checked = outline ? readOutline(outline) : ok(null);
  if (!checked.ok) return checked;
  const diameter = Math.max(4, Math.min(size.columns, size.rows) & ~1);
  const shape = {
    ...grid === "circle" ? { columns: diameter, rows: diameter } : size,
    grid,
    ...outline && { outline },
  };
  const fault = shapedSizeRefusal(shape);
  return fault ? fail(fault) : ok(shape);
}

/** Recursive division needs straight walls from edge to edge. */
export function suitsDivision({ grid = "square", outline }: Pick<Recipe, "grid" | "outline">): boolean {
  return !outline && (grid === "square" || grid === "weave");
}

/** From a link, a form or the command line. All but the size and the seed may be left out. */
export function readRecipe(texts: Texts): Result<Recipe> {
  if ("v" in texts && !("end" in texts)) return fail(message("mazeMaker.link.endMissing"));
  const size = readSize(texts);
  if (!size.ok) return size;
  const name = (texts.algorithm ?? ALGORITHMS[0]).toLowerCase().replace(/^recursive[-_ ]?/, "");
  const algorithm = ALGORITHMS.find((known) => known === name);
  if (!algorithm) return fail(notOneOf(message("mazeMaker.field.algorithm"), ALGORITHMS));
  const shape = readShape(texts, size.value);
  if (!shape.ok) return shape;
  if (algorithm === "division" && !suitsDivision(shape.value)) {
    return fail(message("mazeMaker.divisionNeedsSquares"));
  }
  const loops = readWholeNumber(message("mazeMaker.field.loops"), texts.loops ?? "0", 0, 100);
  if (!loops.ok) return loops;
  const seed = readWholeNumber(message("mazeMaker.field.seed"), texts.seed, 0);
  return seed.ok ? ok({ ...shape.value, algorithm, loops: loops.value, seed: seed.value }) : seed;
}

/** As a link has it, without the `?`. */
export function recipeQuery({ columns, rows, grid, outline, algorithm, loops, seed }: Recipe): string {
  const shape = (grid ? `&grid=${grid}` : "") + (outline ? `&outline=${encodeURIComponent(outline)}` : "");
  return `columns=${columns}&rows=${rows}${shape}&algorithm=${algorithm}&loops=${loops}&seed=${seed}`;
}

/** A link that begins with `v` must have `end`, so one that is cut anywhere is refused and gives no other maze. */
export function sealedQuery(query: string): string {
  return `v=2&${query}&end=1`;
}
