// Spreadsheets whose floor is left empty. Their rows can be so short that they would pass for titles or headers.
import { MAX_CELLS } from "../maze.ts";
import { OPENING_LENGTH } from "./scanner.ts";
import { linesOf, type TextLine } from "./text.ts";

/** Stands in an empty cell. No maze's text has it, and trimming leaves it alone. */
export const EMPTY_CELL = "\0";
/** Fewer empty cells than this are slips or padding, not the floor. */
const LEAST_FLOOR_SHARE = 0.2;
/** The largest sheet that Excel holds. */
const [MOST_COLUMNS, MOST_ROWS] = [2 ** 14, 2 ** 20];

/** Null unless each cell has one sign at most. Two, four or six digits are a header, unless all are 1. */
function cellsOf({ text }: TextLine): string[] | null {
  if (text.length > MOST_COLUMNS * 4 || /[^,;\t"' ]["' ]*[^,;\t"' \ufe0f]/u.test(text)) return null;
  const row = text.replace(/["' \ufe0f]/g, "");
  const isHeader = /^[,;\t]*(?:\d[,;\t]\d(?:[,;\t]|$)){1,3}[,;\t]*$/.test(row) && /[02-9]/.test(row);
  return isHeader || /^[,;\t]*$/.test(row) ? null : row.split(/[,;\t]/);
}

/** The columns that hold anything, and how many the rows have in all. */
export interface SheetColumns {
  from: number;
  to: number;
  width: number;
  /** Whether the first and the last are filled in nearly every row. */
  isWalled: boolean;
}

/** Null unless the text is a spreadsheet whose empty cells are the floor. */
export function floorColumns(text: string): SheetColumns | null {
  if (!/[,;\t]["' ]*[,;\t]/.test(text.slice(0, OPENING_LENGTH))) return null;
  let [from, to, width, rows, filled] = [Infinity, 0, 0, 0, 0];
  const reaches: number[] = [];
  for (const line of linesOf(text)) {
    const cells = cellsOf(line);
    if (!cells && line.offset > OPENING_LENGTH) break;
    if (!cells) continue;
    const [first, end] = [cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1];
    [from, to, width] = [Math.min(from, first), Math.max(to, end), Math.max(width, cells.length)];
    reaches.push(end - first);
    filled += cells.filter(Boolean).length;
    if (++rows > MOST_ROWS || rows * (to - from) > MAX_CELLS) return null;
  }
  const isWalled = reaches.filter((reach) => reach < to - from).length <= Math.min(2, rows - 3);
  return rows > 1 && filled <= rows * (to - from) * (1 - LEAST_FLOOR_SHARE) ? { from, to, width, isWalled } : null;
}

export function hasEmptyFloor(text: string): boolean {
  return floorColumns(text.slice(0, OPENING_LENGTH)) !== null;
}

/**
 * The lines that are not blank, with such a spreadsheet's rows filled out to its full width. An empty row between two
 * others is floor too, unless it would cut through the outer wall.
 */
export function* filledLinesOf(text: string, sheet: SheetColumns | null): Generator<TextLine, undefined> {
  if (!sheet) return yield* linesOf(text);
  const fill = (cells: string[]): string =>
    Array.from({ length: sheet.to - sheet.from }, (_, at) => cells[sheet.from + at] || EMPTY_CELL).join();
  let lastRow: TextLine | null = null;
  for (const line of linesOf(text)) {
    const cells = cellsOf(line);
    // Quoted empty cells make a line, which is then found among those between the rows.
    if (!cells && /^["',;\t ]*$/.test(line.text)) continue;
    if (cells && lastRow && !sheet.isWalled) {
      const between = text.slice(lastRow.offset, line.offset).split(/\r\n?|\n/).slice(1, -1);
      for (const [at, empty] of between.entries()) {
        if (/[,;\t]/.test(empty)) yield { ...lastRow, number: lastRow.number + at + 1, text: fill([]) };
      }
    }
    lastRow = cells && line;
    yield cells ? { ...line, text: fill(cells) } : line;
  }
}
