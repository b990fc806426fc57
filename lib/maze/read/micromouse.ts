import { type Message, message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { DIRECTIONS, EAST_WALL, type GridSize, MAX_CELLS, neighbour, SOUTH_WALL } from "../maze.ts";
import { placeEnds, type UsualEnds } from "./ends.ts";
import type { Reading } from "./reading.ts";
import { OPENING_LENGTH, Scanner, tooManyCells } from "./scanner.ts";

// The micromouse formats .maz and .num, and the rule for the start and the goal that drawings share with them.

/** The middle four cells, or the middle two or one where a side is odd. */
function centreCells({ columns, rows }: GridSize): number[] {
  return [(rows - 1) >> 1, rows >> 1].flatMap((row) =>
    [(columns - 1) >> 1, columns >> 1].map((column) => row * columns + column)
  );
}

/** Unless they are marked, the start is bottom left and the goal is the centre. */
export function contestEnds(size: GridSize): UsualEnds {
  return { start: (size.rows - 1) * size.columns, goals: centreCells(size) };
}

/** These formats count rows upwards. */
function cellFromBottom({ columns, rows }: GridSize, x: number, y: number): number {
  return (rows - 1 - y) * columns + x;
}

/** The inverse of `cellFromBottom`. */
function fromBottom({ columns, rows }: GridSize, cell: number): { x: number; y: number } {
  return { x: cell % columns, y: rows - 1 - Math.floor(cell / columns) };
}

/**
 * For formats that give all four sides of every cell, as bits in the order of `DIRECTIONS`. Each wall is then given
 * twice, and a disagreement shows damage. `placeOf` says at which line or byte of the file a cell is.
 */
function readSides(
  size: GridSize,
  sides: Uint8Array,
  unit: "line" | "byte",
  placeOf: (cell: number) => number,
): Reading {
  const where = (cell: number) => ({ unit, at: placeOf(cell), ...fromBottom(size, cell) });
  const hasSide = (cell: number, side: number): boolean => (sides[cell] & (1 << side % 4)) !== 0;

  const walls = new Uint8Array(sides.length);
  for (let cell = 0; cell < walls.length; cell++) {
    for (let side = 0; side < DIRECTIONS.length; side++) {
      const direction = DIRECTIONS[side];
      const other = neighbour(size, cell, direction);
      if (!hasSide(cell, side)) {
        if (other === null) return fail(message("mazeFile.contest.noOuterWall", { ...where(cell), side: direction }));
      } else if (other !== null && !hasSide(other, side + 2)) {
        const { at: otherAt, x: otherX, y: otherY } = where(other);
        return fail(
          message("mazeFile.contest.oneSidedWall", { ...where(cell), side: direction, otherAt, otherX, otherY }),
        );
      } else if (direction === "east") walls[cell] |= EAST_WALL;
      else if (direction === "south") walls[cell] |= SOUTH_WALL;
    }
  }
  return ok({ maze: placeEnds({ ...size, walls }, contestEnds(size)).maze, notices: [] });
}

/** The classic maze, and the half-size one. */
const SIDES = [16, 32];
const ALL_WALLS = 0b1111;
const TEXT_CONTROLS = [0x00, 0x09, 0x0a, 0x0d];

/** Nearly all wall bits, and not just line ends and padding. A damaged one still counts, so that it gets its cause. */
export function looksLikeMaz(bytes: Uint8Array): boolean {
  if (bytes.length < 16 || bytes.length > 2048) return false;
  const cells = bytes.filter((byte) => byte <= ALL_WALLS);
  return cells.length > bytes.length * 0.9 && cells.filter((byte) => !TEXT_CONTROLS.includes(byte)).length >= 8;
}

/** A byte for each cell, column by column from the bottom left: north 1, east 2, south 4 and west 8. */
export function readMaz(bytes: Uint8Array): Reading {
  const side = SIDES.find((side) => side * side === bytes.length);
  if (!side) return fail(message("mazeFile.maz.length", { bytes: bytes.length }));
  const stray = bytes.findIndex((byte) => byte > ALL_WALLS);
  if (stray >= 0) return fail(message("mazeFile.maz.badByte", { at: stray + 1, value: bytes[stray] }));

  const size = { columns: side, rows: side };
  const cells = Array.from(bytes, (_, index) => cellFromBottom(size, Math.floor(index / side), index % side));
  const sides = new Uint8Array(bytes.length);
  cells.forEach((cell, index) => sides[cell] = bytes[index]);
  return readSides(size, sides, "byte", (cell) => cells.indexOf(cell) + 1);
}

const FIELDS = ["x", "y", ...DIRECTIONS];
const LINES_SAMPLED = 5;

interface Entry {
  line: number;
  x: number;
  y: number;
  sides: number;
}

/** Reads the line that `scanner` is about to enter. Null at the end of the text. */
function readEntry(scanner: Scanner): Result<Entry> | null {
  if (!scanner.next()) return null;
  const entry = { line: scanner.line, x: 0, y: 0, sides: 0 };
  for (let field = 0; field < FIELDS.length; field++) {
    if (field > 0 && !scanner.nextOnLine()) {
      return fail(message("mazeFile.num.tooFewNumbers", { line: entry.line, found: field }));
    }
    const value = field < 2 ? scanner.number(10) : scanner.length === 1 ? scanner.number(2) : null;
    if (value === null) {
      const params = { line: entry.line, field: FIELDS[field], found: scanner.excerpt };
      return fail(message(field < 2 ? "mazeFile.num.badPosition" : "mazeFile.num.badWall", params));
    }
    if (field === 0) entry.x = value;
    else if (field === 1) entry.y = value;
    else entry.sides |= value << (field - 2);
  }
  return scanner.nextOnLine() ? fail(message("mazeFile.num.tooManyNumbers", { line: entry.line })) : ok(entry);
}

function isBinaryGrid(body: Scanner): boolean {
  const scanner = body.fork();
  let words = 0;
  for (; scanner.next(); words++) if (scanner.number(2) === null) return false;
  return words > FIELDS.length * 4;
}

/** A scanner that stands before a .num file's first cell, if most of the lines below any title are cells. */
export function findNum(text: string): Scanner | null {
  const scanner = new Scanner(text.slice(0, OPENING_LENGTH));
  let first: Scanner | null = null;
  let [lines, cells] = [0, 0];
  while (lines < LINES_SAMPLED) {
    const before = scanner.fork();
    if (!scanner.next()) break;
    let numbers = Number(scanner.number(10) !== null);
    while (scanner.nextOnLine()) numbers += Number(scanner.number(10) !== null);
    if (numbers >= FIELDS.length - 2) first ??= before;
    if (first) lines++;
    if (readEntry(before.fork())?.ok) cells++;
  }
  // A grid of 0s and 1s that is six wide looks the same, but gives no cell beyond the first four.
  return first && cells > lines / 2 && !isBinaryGrid(first) ? first.fork(text) : null;
}

/** Stops at the first line that is damaged, or that `visit` finds fault with, and gives the refusal. */
function eachEntry(body: Scanner, visit: (entry: Entry) => Message | null): Message | null {
  const scanner = body.fork();
  for (let entry = readEntry(scanner); entry; entry = readEntry(scanner)) {
    const refusal = entry.ok ? visit(entry.value) : entry.error;
    if (refusal) return refusal;
  }
  return null;
}

function measure(body: Scanner): Result<GridSize> {
  let [columns, rows, entries, widest] = [0, 0, 0, 0];
  const refusal = eachEntry(body, ({ line, x, y }) => {
    if (x >= columns || y >= rows) widest = line;
    columns = Math.max(columns, x + 1);
    rows = Math.max(rows, y + 1);
    entries++;
    return columns * rows > MAX_CELLS ? tooManyCells(line) : null;
  });
  if (refusal) return fail(refusal);
  if (columns * rows <= entries * 2) return ok({ columns, rows });
  return fail(message("mazeFile.num.tooFewCells", { line: widest, columns, rows, cells: entries }));
}

/** A line `X Y N E S W` for each cell, in any order, with y counted upwards. */
export function readNum(body: Scanner): Reading {
  const measured = measure(body);
  if (!measured.ok) return measured;
  const size = measured.value;
  const sides = new Uint8Array(size.columns * size.rows);
  const lines = new Int32Array(sides.length);
  let lastLine = 0;
  const place = (entry: Entry): Message | null => {
    const cell = cellFromBottom(size, entry.x, entry.y);
    if (lines[cell]) {
      return message("mazeFile.num.repeated", { line: entry.line, x: entry.x, y: entry.y, earlier: lines[cell] });
    }
    lastLine = lines[cell] = entry.line;
    sides[cell] = entry.sides;
    return null;
  };
  const refusal = eachEntry(body, place);
  if (refusal) return fail(refusal);
  const missing = lines.indexOf(0);
  if (missing < 0) return readSides(size, sides, "line", (cell) => lines[cell]);
  return fail(message("mazeFile.num.missing", { line: lastLine, ...fromBottom(size, missing) }));
}
