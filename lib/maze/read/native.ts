import { type Message, message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { cellIndex, EAST_WALL, type Maze } from "../maze.ts";
import type { Header } from "./native_header.ts";
import type { Reading } from "./reading.ts";

interface BodyLine {
  number: number;
  words: number;
}

interface Layout {
  lines: number;
  words: number;
  first: BodyLine | null;
  last: BodyLine | null;
  /** The first line that isn't one row long. */
  odd: BodyLine | null;
  /** The first line that runs past the size. */
  surplus: BodyLine | null;
  /** Every line is as long as the first, though the last may be shorter. */
  even: boolean;
  /** Every line is whole rows, or lies within one row. */
  keepsRows: boolean;
}

function measure({ body, rows }: Header, rowWords: number): Layout {
  const layout: Layout = {
    lines: 0,
    words: 0,
    first: null,
    last: null,
    odd: null,
    surplus: null,
    even: true,
    keepsRows: true,
  };
  const scanner = body.fork();
  for (let more = scanner.next(); more;) {
    const line = { number: scanner.line, words: 0 };
    for (; more && scanner.line === line.number; more = scanner.next()) {
      line.words++;
    }
    const intoRow = layout.words % rowWords;
    const first = layout.first ??= line;
    layout.even &&= (layout.last ?? first).words === first.words && line.words <= first.words;
    layout.keepsRows &&= intoRow + line.words <= rowWords || (intoRow === 0 && line.words % rowWords === 0);
    layout.last = line;
    layout.lines++;
    layout.words += line.words;
    if (line.words !== rowWords) layout.odd ??= line;
    if (layout.words > rowWords * rows) layout.surplus ??= line;
  }
  return layout;
}

/** Why the walls don't fit the size, or would be misread though their count adds up. Null when all is well. */
function layoutRefusal(header: Header, wordsPerCell: 1 | 2): Message | null {
  const { columns, rows, ownLines } = header;
  const rowWords = columns * wordsPerCell;
  const expected = rowWords * rows;
  const unit = wordsPerCell === 1 ? "pair" : "digit";
  const { lines, words, first, last, odd, surplus, even, keepsRows } = measure(header, rowWords);

  if (ownLines && odd) {
    if (even && lines === columns && words === expected && first?.words === rows * wordsPerCell) {
      return message("mazeFile.native.swappedSize", {
        line: header.sizeLine,
        columns,
        rows,
        lines,
        unit,
        found: first.words,
      });
    }
    // Two lines are always "even", so they prove no wrapping when they are just one word out.
    const wrapped = keepsRows || (even && !(lines === 2 && rows === 2 && odd.words === rowWords + 1));
    if (words === expected ? !wrapped : lines === rows || !even) {
      return message("mazeFile.native.rowLength", { line: odd.number, unit, found: odd.words, expected: rowWords });
    }
  }
  if (words === expected) return null;
  const line = (surplus ?? last)?.number ?? header.body.line;
  return ownLines && !odd
    ? message(surplus ? "mazeFile.native.tooManyRows" : "mazeFile.native.tooFewRows", {
      line,
      expected: rows,
      found: lines,
    })
    : message(surplus ? "mazeFile.native.tooManyPairs" : "mazeFile.native.tooFewPairs", {
      line,
      unit,
      expected,
      columns,
      rows,
      found: words,
    });
}

/** How a file writes its pairs: `01`, `1` or `0 1`. */
type Spelling = "pairs" | "zerosDropped" | "split";

function findSpelling({ body, columns, rows, ownLines }: Header): Result<Spelling> {
  const scanner = body.fork();
  let words = 0;
  let singles = 0;
  let lines = 0;
  let firstSingle = { line: 0, found: "" };
  let keepsZeros = false;
  for (let line = scanner.line; scanner.next(); line = scanner.line) {
    if (scanner.length > 2 || scanner.number(2) === null) {
      return fail(message("mazeFile.native.notAPair", { line: scanner.line, found: scanner.excerpt }));
    }
    words++;
    if (scanner.length === 2) keepsZeros ||= scanner.number(2)! < 2;
    else if (singles++ === 0) firstSingle = { line: scanner.line, found: scanner.excerpt };
    if (scanner.line > line) lines++;
  }
  if (singles === 0) return ok("pairs");
  if (keepsZeros) return fail(message("mazeFile.native.oneDigit", firstSingle));
  // A split file that lost half its rows has the count of one with its zeros dropped, but lines twice as long.
  const splitRows = ownLines && words === lines * columns * 2;
  return ok(singles === words && (words > columns * rows * 1.5 || splitRows) ? "split" : "zerosDropped");
}

function fillWalls({ body, columns, rows }: Header, wordsPerCell: number): Uint8Array {
  const walls = new Uint8Array(columns * rows);
  const scanner = body.fork();
  for (let cell = 0; cell < walls.length; cell++) {
    for (let word = 0; word < wordsPerCell; word++) {
      scanner.next();
      walls[cell] = (walls[cell] << 1) | (scanner.number(2) ?? 0);
    }
  }
  return walls;
}

/** Nothing is allocated until the file is known to hold every cell that its header promises. */
function readWalls(header: Header): Result<{ walls: Uint8Array; notices: Message[] }> {
  const spelling = findSpelling(header);
  if (!spelling.ok) return spelling;
  const wordsPerCell = spelling.value === "split" ? 2 : 1;
  const refusal = layoutRefusal(header, wordsPerCell);
  if (refusal) return fail(refusal);
  const walls = fillWalls(header, wordsPerCell);
  return ok({ walls, notices: spelling.value === "pairs" ? [] : [message(`mazeFile.native.${spelling.value}`)] });
}

function locate(header: Header, marker: "start" | "finish"): Result<number> {
  const { column, row, line } = header[marker];
  const cell = cellIndex(header, column, row);
  if (cell !== null) return ok(cell);
  const [lastColumn, lastRow] = [header.columns - 1, header.rows - 1];
  return fail(message("mazeFile.native.markerOutside", { line, marker, column, row, lastColumn, lastRow }));
}

/** A 0/1 grid under a header reads as native too, with its zeros dropped, but then has no east wall at all. */
export function mayBeBlocks({ maze, notices }: { maze: Maze; notices: Message[] }): boolean {
  return notices.some(({ code }) => code === "mazeFile.native.zerosDropped") &&
    maze.walls.every((walls) => !(walls & EAST_WALL));
}

/** What is wrong with the line of positions, where the lines below it show that the fault is there. */
export function positionsRefusal({ columns, rows, afterSize }: Header): Message | null {
  const scanner = afterSize.fork();
  if (scanner.nextOnLine() || !scanner.next()) return null;
  const { line } = scanner;
  let [onLine, pairsOnLine, below] = [0, 0, 0];
  do {
    onLine++;
    if (scanner.length === 2 && scanner.number(2) !== null) pairsOnLine++;
  } while (scanner.nextOnLine());
  while (scanner.next()) below++;
  const cells = columns * rows;
  if (pairsOnLine === columns && onLine + below === cells) {
    return message("mazeFile.native.noPositions", { line, example: `0 0 ${columns - 1} ${rows - 1}` });
  }
  return onLine !== 4 && (below === cells || below === cells * 2)
    ? message("mazeFile.native.positionCount", { line, found: onLine })
    : null;
}

export function readNative(header: Header): Reading {
  // Walls come first, since a swapped size is the real cause of a finish that seems to be outside.
  const cells = readWalls(header);
  if (!cells.ok) return cells;
  const start = locate(header, "start");
  if (!start.ok) return start;
  const finish = locate(header, "finish");
  if (!finish.ok) return finish;
  const { columns, rows } = header;
  const { walls, notices } = cells.value;
  return ok({ maze: { columns, rows, start: start.value, finish: finish.value, walls }, notices });
}
