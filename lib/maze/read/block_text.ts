import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { type GridSize, MAX_CELLS } from "../maze.ts";
import { type BlockGrid, readBlocks } from "./blocks.ts";
import { OPENING_LENGTH, type Reading, tooManyCells } from "./scanner.ts";
import { EMPTY_CELL, filledLinesOf } from "./sheet.ts";
import type { TextLine } from "./text.ts";

// Finds a grid of blocks in a text, among any title and header.

/** How a row parts its places: with commas, semicolons or tabs, with spaces, or not at all. */
type Spacing = "delimited" | "spaced" | "none";

const LEAST_COLUMNS = 3;
/** More different signs than this make a table or prose. */
const MOST_SIGNS = 12;
/** How much of a line is looked at to tell what it is. */
const SAMPLE = 400;

/** A row without the brackets of a program's list. */
function unwrapped(line: string): string {
  return /^[^[{(]{0,40}[[{]/.test(line)
    ? line.replace(/^[^[{(]{0,40}[[{][[{ ]{0,8}/, "").replace(/[\]}][\]},; ]{0,8}$/, "")
    : line;
}

function spacingOf(lines: TextLine[]): Spacing {
  const samples = lines.map(({ text }) => unwrapped(text).slice(0, SAMPLE));
  if (/^\s*(["']?)[^,;\t]?\1 *[,;\t].*[,;\t]/u.test(samples[0].trimStart())) return "delimited";
  const isSpaced = (line: string): boolean => /^ *\S( +\S)+ *$/u.test(line);
  return isSpaced(samples[0]) && samples.slice(1, 3).every(isSpaced) ? "spaced" : "none";
}

/** A character for each place. Null if some place has more than one. */
function placesOf(line: string, spacing: Spacing): string | null {
  const row = unwrapped(line).replaceAll("\ufe0f", "");
  // A program or a spreadsheet may have quoted the whole row, or padded it with empty cells.
  if (spacing === "none") return row.replace(/(?<![,;])[,;]+$/, "").replace(/^\s*(["'])(.*)\1$/, "$2").trimEnd();
  if (/[\p{L}\d]{2}/u.test(row)) return null;
  // Two spaces running are floor in a grid of characters, but only padding among digits.
  if (spacing === "spaced") return /\d/.test(row) ? row.replaceAll(" ", "") : row.replace(/(.) /gu, "$1");
  return row.replace(/["' ]/g, "").replace(/([^,;\t]?)[,;\t]/gu, (_, sign) => sign || " ").trimEnd();
}

/** Numbers of two digits, unless the row is one digit for its walls among spaces, and not a row of pairs. */
function hasNumbers(row: string): boolean {
  const isDrawn = /^ *(\d)(?:\1| )*$/.test(row) && !/^(?: *\b\d\d\b)+ *$/.test(row);
  return !isDrawn && /\d\d[ ,;\t]|[ ,;\t]\d\d/.test(row);
}

/** The signs at the start of a row, the commonest first. Null unless they could be wall, floor and a few marks. */
function signsOf(row: string | null, spacing: Spacing): string[] | null {
  const sample = [...row?.slice(0, SAMPLE) ?? ""];
  if (sample.length === 0 || /[|\u2500-\u257f]/.test(sample.join(""))) return null;
  // Once commas are taken out, digits stand side by side without being one number.
  if (spacing === "none" && hasNumbers(sample.join(""))) return null;
  const groups = [...Map.groupBy(sample, (sign) => sign)].sort((a, b) => b[1].length - a[1].length);
  const rare = groups.slice(2).reduce((sum, [sign, all]) => sum + (" .".includes(sign) ? 0 : all.length), 0);
  const hasWord = /(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u.test(sample.join("")) && rare > sample.length / 5;
  return hasWord || rare > Math.max(2, sample.length / 3) ? null : groups.map(([sign]) => sign);
}

/** How the rows are spaced, if the first two of `lines` begin a grid. */
function gridSpacing(lines: TextLine[]): Spacing | null {
  const spacing = spacingOf(lines);
  const [first, second] = lines.slice(0, 2).map(({ text }) => placesOf(text.slice(0, OPENING_LENGTH), spacing));
  const [above, below] = [signsOf(first, spacing), signsOf(second, spacing)];
  if (!above || !below || first!.trim().length < LEAST_COLUMNS) return null;
  const mayBeHeader = /^\d{1,6}$/.test(first!.replaceAll(" ", "")) && first!.length !== second!.length;
  const sharesSign = above.slice(0, 2).some((sign) => sign !== " " && below.includes(sign));
  return !mayBeHeader && (sharesSign || first!.length === second!.length && /^\d+$/.test(first!)) ? spacing : null;
}

interface Rows {
  rows: string[];
  /** The number of each row's line. */
  lines: number[];
  /** The lines above the grid, and the first few below it. */
  around: TextLine[];
  /** The line at which another grid begins, or 0. */
  nextGrid: number;
}

const LINES_AHEAD = 3;
const isSolid = (row: string): boolean => row.length - row.replaceAll(row[0], "").length >= row.length - 1;

/** Null if the text has no grid. */
function findRows(text: string): Result<Rows> | null {
  const source = filledLinesOf(text);
  const ahead: TextLine[] = [];
  const next = (): TextLine | undefined => {
    while (ahead.length <= LINES_AHEAD) {
      const { value } = source.next();
      if (!value) break;
      ahead.push(value);
    }
    return ahead.shift();
  };
  const found: Rows = { rows: [], lines: [], around: [], nextGrid: 0 };
  let line = next();
  let spacing: Spacing | null = null;
  for (; line && ahead.length > 0 && line.offset < OPENING_LENGTH; line = next()) {
    if ((spacing = gridSpacing([line, ...ahead]))) break;
    found.around.push(line);
  }
  if (!spacing) return null;

  const known = new Set<string>();
  for (let places = 0; line; line = next()) {
    if (line.text.length > MAX_CELLS * 4) return fail(tooManyCells(line.number));
    const row = placesOf(line.text, spacing);
    const [last, lastLine] = [found.rows.at(-1), found.lines.at(-1)!];
    // Looking closely at each of a million rows would be slow, and one as long as the last is a row.
    const signs = row && row.length === last?.length && known.has(row[0]) ? [row[0]] : signsOf(row, spacing);
    if (!row || !signs || (last && !signs.some((sign) => known.has(sign)))) break;
    if (last && /^[\d ]{1,6}$/.test(row) && row.length < last.length - 1) break;
    if (last && found.rows.length > 2 && line.number > lastLine + 1 && isSolid(last) && isSolid(row)) break;
    if (found.rows.length < 2) signs.forEach((sign) => sign !== " " && known.add(sign));
    if ((places += Math.max(LEAST_COLUMNS, row.length)) > MAX_CELLS * 2) return fail(tooManyCells(line.number));
    found.rows.push(row);
    found.lines.push(line.number);
  }
  for (let count = 0; line && count < 8 && !found.nextGrid; line = next(), count++) {
    if (ahead.length > 0 && gridSpacing([line, ...ahead])) found.nextGrid = line.number;
    else found.around.push(line);
  }
  if (found.rows.length < 2) return null;
  // A row with a word in one of its cells must not pass for a title, or for the end of the maze.
  const damaged = spacing !== "none" &&
    found.around.find(({ text }) =>
      text.length < OPENING_LENGTH && !HEADER_LINE.test(text) &&
      text.split(/[,;\s]+/).filter((word) => known.has(word)).length > found.rows[0].length * 0.6
    );
  return damaged ? fail(message("mazeFile.blocks.damagedRow", { line: damaged.number })) : ok(found);
}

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

const HEADER_LINE =
  /^\W*(?:(?:size|rows|cols|columns|height|width|start|end|finish|goal|exit)\W+)?\d+(?:(?:\W+|\W*x\W*)\d+)*\W*$/i;

/**
 * A header may give the size, the ends or both, or the size and the start. The size is checked, and shows which way
 * round the ends are.
 */
function readBlockHeader(around: TextLine[], { columns, rows }: GridSize): Result<BlockGrid["header"]> {
  const numbers = around
    .filter(({ text }) => text.length < 80 && !text.startsWith("#") && HEADER_LINE.test(text))
    .flatMap(({ text, number }) => text.match(/\d+/g)!.map((digits) => ({ value: Number(digits), line: number })));
  // A lone number is a title, or the side of a square.
  if (numbers.length % 2 && numbers[0].line !== numbers[1]?.line) numbers.shift();
  if (![0, 2, 4, 6].includes(numbers.length)) {
    return fail(message("mazeFile.blocks.badHeader", { line: numbers[0].line, columns }));
  }
  let rowFirst: boolean | null = null;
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
  return ok(numbers[0] && { numbers: numbers.map(({ value }) => value), line: numbers[0].line, rowFirst });
}

/** Where a space is floor, a blank line among the rows may be a row. A file that is double-spaced has none. */
function firstBlankLine(lines: number[]): number | undefined {
  const beforeGaps = lines.filter((line, row) => lines[row + 1] > line + 1);
  return beforeGaps.length > 0 && beforeGaps.length < lines.length - 1 ? beforeGaps[0] + 1 : undefined;
}

/** The benchmark maps of Moving AI have several kinds of wall. */
const [MOVING_AI, MOVING_AI_WALLS] = [/^type octile/, "@OTW"];

/** Null unless the text holds a grid of blocks. */
export function readBlockText(text: string): Reading | null {
  // A program's list of rows may be all on one line.
  const found = findRows(text.replace(/(?<=[\]}]), ?(?=[[{])/g, "\n"));
  if (!found?.ok) return found;
  const { lines, around, nextGrid } = found.value;
  const rows = trimmed(found.value.rows.map((row) => row.replaceAll(EMPTY_CELL, " ")));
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

  const header = readBlockHeader(around, size);
  if (!header.ok) return header;
  const wallSigns = around.some(({ text }) => MOVING_AI.test(text)) ? MOVING_AI_WALLS : undefined;
  const read = readBlocks({ ...size, places, signs, wallSigns, header: header.value });
  if (!read.ok) return read;
  const { maze, notices } = read.value;
  const blank = signs.includes(" ") && firstBlankLine(lines);
  if (blank) notices.push(message("mazeFile.blocks.blankLine", { line: blank }));
  const cut = short.find((row) => ![maze.start, maze.finish].includes((row + 1) * size.columns - 1));
  if (cut !== undefined) notices.push(message("mazeFile.blocks.shortLine", { line: lines[cut] }));
  if (nextGrid) notices.push(message("mazeFile.blocks.secondGrid", { line: lines.at(-1)!, next: nextGrid }));
  return read;
}
