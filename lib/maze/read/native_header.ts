import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { type GridSize, MAX_CELLS } from "../maze.ts";
import { OPENING_LENGTH, Scanner, tooManyCells, UNREADABLE } from "./scanner.ts";

interface Position {
  column: number;
  row: number;
  line: number;
}

export interface Header extends GridSize {
  sizeLine: number;
  start: Position;
  finish: Position;
  /** Whether the size and the positions have lines of their own. Only then do later lines stand for rows. */
  ownLines: boolean;
  /** Stands just after the size. */
  afterSize: Scanner;
  /** Stands just before the first pair. */
  body: Scanner;
}

const NO_MAZE = message("mazeFile.native.noMaze");
const FIELDS = ["columns", "rows", "startColumn", "startRow", "finishColumn", "finishRow"];

interface Line {
  number: number;
  words: number;
  /** How many words at its beginning are whole numbers. */
  leadingNumbers: number;
  startsWithDigit: boolean;
}

/** Reads the next line that has words on it, or as much of it as tells what kind of line it is. */
function readLine(scanner: Scanner): Line | null {
  const ahead = scanner.fork();
  if (!ahead.next()) return null;
  const line = { number: ahead.line, words: 0, leadingNumbers: 0, startsWithDigit: ahead.startsWithDigit };
  do {
    scanner.next();
    if (line.leadingNumbers === line.words++ && scanner.number(10) !== null) line.leadingNumbers++;
  } while (line.leadingNumbers < FIELDS.length && ahead.next() && ahead.line === line.number);
  return line;
}

/** Whether a line of two numbers and a line of four come next, which shows that numbers above them may be a title. */
function headerFollows(scanner: Scanner): boolean {
  const ahead = scanner.fork();
  return [2, 4].every((count) => {
    const line = readLine(ahead);
    return line?.words === count && line.leadingNumbers === count;
  });
}

/** Passes over the lines above the numbers, and returns the last of them. */
function skipTitle(text: string): { scanner: Scanner; title: Line | null } {
  const ahead = new Scanner(text);
  // A title may be a lone number. One whose letters could not be read may be left with several.
  const mostTitleNumbers = text.includes(UNREADABLE) ? FIELDS.length - 1 : 1;
  for (let title: Line | null = null;;) {
    const scanner = ahead.fork();
    const line = readLine(ahead);
    if (!line || (line.leadingNumbers === line.words && !(line.words <= mostTitleNumbers && headerFollows(ahead)))) {
      return { scanner, title };
    }
    title = line;
  }
}

export function readHeader(text: string): Result<Header> {
  const { scanner, title } = skipTitle(text.slice(0, OPENING_LENGTH));
  const fields: { value: number; line: number }[] = [];
  let [afterFirst, afterSize] = [scanner, scanner];
  for (const field of FIELDS) {
    if (fields.length === 1) afterFirst = scanner.fork();
    if (fields.length === 2) afterSize = scanner.fork(text);
    if (!scanner.next()) {
      if (text.length > OPENING_LENGTH) return fail(NO_MAZE);
      if (fields.length > 0) return fail(message("mazeFile.native.endsInHeader", { line: scanner.line, field }));
      return fail(title ? NO_MAZE : message("mazeFile.empty"));
    }
    const value = scanner.number(10);
    if (value === null) {
      return fail(message("mazeFile.native.notANumber", { line: scanner.line, field, found: scanner.excerpt }));
    }
    fields.push({ value, line: scanner.line });
    if (fields.length === 2 && fields[0].value * value > MAX_CELLS) {
      return fail(tooManyCells(scanner.line));
    }
  }

  const [columns, rows, startColumn, startRow, finishColumn, finishRow] = fields;
  const wordsOn = (line: number) => fields.filter((field) => field.line === line).length;
  const ahead = scanner.fork();
  const endsLine = !ahead.next() || ahead.line > scanner.line;
  // Four numbers under a line like "6x5" are the positions, under a size that was mistyped and taken for a title.
  const mistyped = title?.startsWithDigit && wordsOn(columns.line) === 4;
  // One number alone above a line of four has lost its partner, unless the whole header is wrapped anyhow.
  const rest = afterFirst.fork();
  const [alone, below] = [!rest.nextOnLine(), readLine(rest)];
  if (alone && below?.words === 4 && below.leadingNumbers === 4 && readLine(rest)?.words !== 1) {
    return fail(message("mazeFile.native.halfASize", { line: columns.line }));
  }
  if (mistyped || !(columns.value >= 1 && rows.value >= 1)) {
    const line = title && wordsOn(columns.line) === 4 ? title.number : columns.line;
    return fail(message("mazeFile.native.badSize", { line }));
  }
  return ok({
    columns: columns.value,
    rows: rows.value,
    sizeLine: columns.line,
    start: { column: startColumn.value, row: startRow.value, line: startColumn.line },
    finish: { column: finishColumn.value, row: finishRow.value, line: finishColumn.line },
    ownLines: wordsOn(columns.line) === 2 && wordsOn(startColumn.line) === 4 && endsLine,
    afterSize,
    body: scanner.fork(text),
  });
}

/**
 * A title in a code page is unreadable but for its numbers, which would be taken for the size. This blanks such a
 * title, down to a line of six numbers or more, and keeps its line ends. Null if there is none.
 */
export function withoutUnreadableTitle(text: string): string | null {
  let titleEnd = 0;
  for (const { 0: line, index } of text.slice(0, OPENING_LENGTH).matchAll(/.+/g)) {
    if ((line.match(/\d+/g)?.length ?? 0) >= FIELDS.length && titleEnd > 0) break;
    if (line.includes(UNREADABLE)) titleEnd = index + line.length;
  }
  return titleEnd > 0 ? text.slice(0, titleEnd).replace(/.+/g, "") + text.slice(titleEnd) : null;
}
