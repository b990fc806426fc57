import { type Message, message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { type GridSize, MAX_CELLS } from "../maze.ts";
import { findRows, HEADER_LINE, LEAST_COLUMNS } from "./block_rows.ts";
import { type BlockGrid, readBlocks, type Surround } from "./blocks.ts";
import { jsonGrids } from "./json_rows.ts";
import type { ReadChoices, Reading } from "./reading.ts";
import { tooManyCells } from "./scanner.ts";
import { EMPTY_CELL, floorColumns, type SheetColumns } from "./sheet.ts";
import { withSimpleSigns } from "./signs.ts";
import type { TextLine } from "./text.ts";

// Makes a grid of blocks from the rows of a text, and its header.

/** More different signs than this make a table or prose. */
const MOST_SIGNS = 12;

/** Without their shared indent, and with each place once where all are typed twice to look square. */
function trimmed(rows: string[]): string[] {
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const flush = indent > 0 ? rows.map((row) => row.slice(indent)) : rows;
  const doubled = flush[0].length >= LEAST_COLUMNS * 2 && !/\d/.test(flush[0]) &&
    flush.every((row) => row.replace(/(.)\1/gu, "") === "");
  return doubled ? flush.map((row) => row.replace(/(.)\1/gu, "$1")) : flush;
}

function lengthOf(row: string): number {
  return row.replace(/[\udc00-\udfff]/g, "").length;
}

/**
 * A header may give the size, the ends or both, or the size and the start. The size is checked, and shows which way
 * round the ends are.
 */
function readBlockHeader(
  around: TextLine[],
  { columns, rows }: GridSize,
): Result<{ ends: BlockGrid["header"]; hasSize: boolean }> {
  const numbers = around
    .filter(({ text }) => text.length < 80 && !text.startsWith("#") && HEADER_LINE.test(text))
    .flatMap(({ text, number }) => text.match(/\d+/g)!.map((digits) => ({ value: Number(digits), line: number })));
  // A lone number is a title, or the side of a square.
  if (numbers.length % 2 && numbers[0].line !== numbers[1]?.line) numbers.shift();
  if (![0, 2, 4, 6].includes(numbers.length)) {
    return fail(message("mazeFile.blocks.badHeader", { line: numbers[0].line, columns }));
  }
  let rowFirst: boolean | null = null;
  const count = numbers.length;
  const isSize = ([a, b]: { value: number }[]): boolean =>
    (a.value === columns && b.value === rows) || (a.value === rows && b.value === columns);
  if (numbers.length % 4 === 2 || (numbers.length === 4 && numbers[1].line < numbers[2].line && isSize(numbers))) {
    const [{ value: a, line }, { value: b }] = numbers.splice(0, 2);
    // Some count only the rooms between the walls.
    const fits = (across: number, down: number): boolean =>
      (across === columns && down === rows) ||
      (numbers.length === 0 && across * 2 + 1 === columns && down * 2 + 1 === rows);
    if (!fits(a, b) && !fits(b, a)) {
      return fail(message("mazeFile.blocks.otherSize", { line, first: a, second: b, columns, rows }));
    }
    if (a !== b) rowFirst = fits(b, a);
  }
  const ends = numbers[0] && { numbers: numbers.map(({ value }) => value), line: numbers[0].line, rowFirst };
  return ok({ ends, hasSize: numbers.length < count });
}

/** Where a space is floor, a blank line among the rows may be a row. A file that is double-spaced has none. */
function firstBlankLine(lines: number[]): number | undefined {
  const beforeGaps = lines.filter((line, row) => lines[row + 1] > line + 1);
  return beforeGaps.length > 0 && beforeGaps.length < lines.length - 1 ? beforeGaps[0] + 1 : undefined;
}

/** The benchmark maps of Moving AI have several kinds of wall. */
const [MOVING_AI, MOVING_AI_WALLS] = [/^type octile/, "@OTW"];

/** Null unless they are mostly of two signs. `lines` has the number of each row's line. */
function gridOf(rows: string[], lines: number[], restore: (sign: string) => string): Result<BlockGrid> | null {
  const size = { columns: rows.reduce((most, row) => Math.max(most, lengthOf(row)), 0), rows: rows.length };
  if (size.columns * size.rows > MAX_CELLS) return fail(tooManyCells(lines.at(-1)!));

  const signs: string[] = [];
  const counts: number[] = [];
  const places = new Uint8Array(size.columns * size.rows);
  for (const [row, characters] of rows.entries()) {
    let cell = row * size.columns;
    for (const sign of characters) {
      const index = signs.includes(sign) ? signs.indexOf(sign) : signs.push(sign) - 1;
      if (index >= MOST_SIGNS) return null;
      counts[index] = (counts[index] ?? 0) + 1;
      places[cell++] = index;
    }
  }
  const [commonest, second = 0] = counts.toSorted((a, b) => b - a);
  if (second === 0 || commonest + second < counts.reduce((sum, count) => sum + count) * 0.7) return null;

  // Editors strip the spaces from the ends of lines, so a short row is no fault where a space is floor.
  const short = [...rows.keys()].filter((row) => lengthOf(rows[row]) < size.columns);
  if (short.length > 0 && !signs.includes(" ")) {
    const usual = lengthOf(
      rows[short.length > rows.length / 2 ? short[0] : rows.findIndex((_, at) => at !== short[at])],
    );
    const odd = rows.findIndex((row) => lengthOf(row) !== usual);
    return fail(
      message("mazeFile.blocks.rowLength", { line: lines[odd], found: lengthOf(rows[odd]), expected: usual }),
    );
  }
  for (const row of short) {
    places.fill(signs.indexOf(" "), row * size.columns + lengthOf(rows[row]), (row + 1) * size.columns);
  }

  return ok({ ...size, places, signs: signs.map(restore) });
}

/** A grid with empty columns added at its sides. */
function widened(grid: BlockGrid, left: number, right: number): BlockGrid {
  const columns = left + grid.columns + right;
  const places = new Uint8Array(columns * grid.rows).fill(grid.signs.indexOf(" "));
  for (let row = 0; row < grid.rows; row++) {
    places.set(grid.places.subarray(row * grid.columns, (row + 1) * grid.columns), row * columns + left);
  }
  return { ...grid, columns, places };
}

/** A grid with its header. A spreadsheet's empty edge columns are floor if its size line counts them. */
function withHeader(
  grid: BlockGrid,
  around: TextLine[],
  sheet: SheetColumns | null,
): Result<{ grid: BlockGrid; surround?: Surround }> {
  const [left, right] = sheet ? [sheet.from, sheet.width - sheet.to] : [0, 0];
  const hasMargin = left + right > 0 && (left + grid.columns + right) * grid.rows <= MAX_CELLS;
  for (const [before, after] of hasMargin ? [[0, 0], [left, right], [left, 0], [0, right]] : [[0, 0]]) {
    const header = readBlockHeader(around, { columns: before + grid.columns + after, rows: grid.rows });
    if (!header.ok) continue;
    const headed = { ...before + after > 0 ? widened(grid, before, after) : grid, header: header.value.ends };
    if (!hasMargin || header.value.hasSize) return ok({ grid: headed });
    return ok({
      grid: headed,
      surround: { grid: widened(headed, left, right), left, top: 0, mayBeFloor: true, fits: true },
    });
  }
  return readBlockHeader(around, grid) as { ok: false; error: Message };
}

/** Null unless the text is JSON. */
export function readJsonBlocks(source: string, choices: ReadChoices): Reading | null {
  const { text, restore } = withSimpleSigns(source);
  const grids = jsonGrids(text);
  if (!grids) return null;
  if (grids.length > 1) return fail(message("mazeFile.json.severalGrids", { count: grids.length }));
  if (grids.length === 0) return fail(message("mazeFile.unknownForm"));
  const [{ rows, ends, rowFirst }] = grids;
  const odd = rows.findIndex((row) => lengthOf(row) !== lengthOf(rows[0]));
  if (odd >= 0) {
    return fail(
      message("mazeFile.json.rowLength", { row: odd + 1, found: lengthOf(rows[odd]), expected: lengthOf(rows[0]) }),
    );
  }
  const grid = gridOf(rows, [1], restore) ?? fail(message("mazeFile.unknownForm"));
  if (!grid.ok) return grid;
  const line = text.slice(0, text.search(/"(start|entr|begin|source)/i) + 1).split("\n").length;
  return readBlocks(
    { ...grid.value, header: ends.length > 0 ? { numbers: ends, line, rowFirst } : undefined },
    choices,
  );
}

/** A program's list of rows may be all on one line. Refused at the first row that is too many, before any is copied. */
function withRowsOnLines(source: string): Result<string> {
  const between = /(?<=[\]}]), ?(?=[[{])/g;
  for (let rows = 1; between.test(source); rows++) {
    if (rows * LEAST_COLUMNS < MAX_CELLS) continue;
    return fail(tooManyCells(source.slice(0, between.lastIndex).split("\n").length));
  }
  return ok(source.replace(between, "\n"));
}

/** Null unless the text holds a grid of blocks. */
export function readBlockText(source: string, choices: ReadChoices): Reading | null {
  const lined = withRowsOnLines(source);
  if (!lined.ok) return lined;
  const { text, restore } = withSimpleSigns(lined.value);
  const sheet = floorColumns(text);
  const found = findRows(text, sheet);
  if (!found?.ok) return found;
  const { lines, around, nextGrid } = found.value;
  const filled = found.value.rows.map((row) => row.replaceAll(EMPTY_CELL, " "));
  const rows = sheet ? filled : trimmed(filled);
  const bare = gridOf(rows, lines, restore);
  if (!bare?.ok) return bare;
  const headed = withHeader(bare.value, around, sheet);
  if (!headed.ok) return headed;
  const { grid, surround } = headed.value;
  const wallSigns = around.some(({ text }) => MOVING_AI.test(text)) ? MOVING_AI_WALLS : undefined;
  const read = readBlocks({ ...grid, wallSigns }, choices, surround);
  if (!read.ok) return read;
  const { maze, notices } = read.value;
  const blank = grid.signs.includes(" ") && firstBlankLine(lines);
  if (blank) notices.push(message("mazeFile.blocks.blankLine", { line: blank }));
  const cut = rows.findIndex((text, row) =>
    lengthOf(text) < bare.value.columns && ![maze.start, maze.finish].includes((row + 1) * maze.columns - 1)
  );
  if (cut >= 0) notices.push(message("mazeFile.blocks.shortLine", { line: lines[cut] }));
  if (nextGrid) notices.push(message("mazeFile.blocks.secondGrid", { line: lines.at(-1)!, next: nextGrid }));
  return read;
}
