import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { MAX_CELLS } from "../maze.ts";
import { OPENING_LENGTH, tooManyCells } from "./scanner.ts";
import { filledLinesOf, type SheetColumns } from "./sheet.ts";
import type { TextLine } from "./text.ts";

// Finds the rows of a grid of blocks in a text, among any title and header.

/** How a row parts its places: with commas, semicolons or tabs, with spaces, or not at all. */
type Spacing = "delimited" | "spaced" | "none";

export const LEAST_COLUMNS = 3;
/** How much of a line is looked at to tell what it is. */
const SAMPLE = 400;

export const HEADER_LINE =
  /^\W*(?:(?:size|rows|cols|columns|height|width|start|end|finish|goal|exit)\W+)?\d+(?:(?:\W+|\W*x\W*)\d+)*\W*$/i;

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
  const row = unwrapped(line);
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
  const counts = new Map<string, number>();
  for (const sign of sample) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const groups = [...counts].sort((a, b) => b[1] - a[1]);
  const rare = groups.slice(2).reduce((sum, [sign, count]) => sum + (" .".includes(sign) ? 0 : count), 0);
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
export function findRows(text: string, sheet: SheetColumns | null): Result<Rows> | null {
  const source = filledLinesOf(text, sheet);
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
