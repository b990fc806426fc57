import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { EAST_WALL, type GridSize, MAX_CELLS, SOUTH_WALL } from "../maze.ts";
import { addMark, type EndSigns, findEnds, placeEnds } from "./ends.ts";
import type { Reading } from "./reading.ts";
import { OPENING_LENGTH, tooManyCells } from "./scanner.ts";
import { greatestDivisor, linesOf, type TextLine } from "./text.ts";

// Mazes whose walls are drawn between their cells without posts: in box-drawing characters, or underscores and pipes.

/** A drawing, asked about by cell. Row 0 has the top edge above it, and `rows` the bottom edge. Columns go likewise. */
interface LineArt extends GridSize {
  wallAbove(column: number, row: number): boolean;
  wallLeft(column: number, row: number): boolean;
  /** What is written in a cell. */
  inside(column: number, row: number): string;
}

const MOST_LINES = MAX_CELLS / 4;
const BOX = /[\u2500-\u257f]/;
const BOX_TOP = /^\s*[┌┏╔╭╒╓╷╻╶╺┬─━═│┃║].*[─━═┬┳╦]/;
const UNDERSCORE_TOP = /^[ .,]*_[ _.,]*$/;
/** The box-drawing characters that reach down, and those that reach right. */
const [DOWNWARD, RIGHTWARD] = ["│┃║┌┏╔╭╒╓┐┓╗╮╕╖├┣╠╞╟┤┫╣╡╢┬┳╦╤╥┼╋╬╪╫╷╻", "─━═┌┏╔╭╒╓└┗╚╰╘╙├┣╠╞╟┬┳╦╤╥┴┻╩╧╨┼╋╬╪╫╶╺"];

/** The lines from the first that is a top edge, for as long as they belong to the drawing. */
function drawnLines(text: string, top: RegExp, drawn: RegExp): Result<TextLine[]> | null {
  const lines: TextLine[] = [];
  for (const line of linesOf(text)) {
    if (lines.length === 0 && line.offset > OPENING_LENGTH) break;
    if (lines.length > 0 && drawn.test(line.text)) lines.push(line);
    else if (lines.length > 2) break;
    else lines.splice(0, lines.length, ...top.test(line.text.slice(0, 400)) ? [line] : []);
    if (lines.length > MOST_LINES) {
      return fail(message("mazeFile.drawing.tooManyLines", { line: line.number, limit: MOST_LINES }));
    }
  }
  if (lines.length < 3 || lines.some(({ text }) => /\p{L}{3}/u.test(text))) return null;
  const indent = lines.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  for (const line of lines) line.text = line.text.slice(indent);
  return ok(lines);
}

/** The width of a cell in characters, which is the step at which upright walls stand, and the number of columns. */
function measure(
  lines: TextLine[],
  upright: RegExp,
  leastPitch: number,
): Result<{ pitch: number; columns: number }> {
  let [pitch, width] = [0, 0];
  for (const { text, number } of lines) {
    for (const { index } of text.matchAll(upright)) {
      pitch = greatestDivisor(index, pitch);
      width = Math.max(width, index);
      if (pitch > 0 && pitch < leastPitch) {
        return fail(message("mazeFile.drawing.wallOutOfLine", { line: number, character: index + 1 }));
      }
    }
  }
  return pitch > 0
    ? ok({ pitch, columns: width / pitch })
    : fail(message("mazeFile.drawing.noCells", { line: lines[0].number }));
}

function boxArt(lines: TextLine[]): Result<LineArt> {
  // Some have a line for the cells between each two lines of corners, and some have the corners alone.
  const roomy = lines.every(({ text }, at) => at % 2 === 0 || !BOX.test(text.replace(/[│┃║]/g, "")));
  const measured = measure(lines, /(?![─━═])[\u2500-\u257f]/g, roomy ? 2 : 1);
  if (!measured.ok) return measured;
  const { pitch, columns } = measured.value;
  const step = roomy ? 2 : 1;
  const has = (signs: string, line: number, at: number): boolean => signs.includes(lines[line].text[at] ?? " ");
  if ((lines.length - 1) % step > 0 || [...DOWNWARD].some((sign) => lines.at(-1)!.text.includes(sign))) {
    return fail(message("mazeFile.drawing.noBottomEdge", { line: lines.at(-1)!.number }));
  }
  return ok({
    columns,
    rows: (lines.length - 1) / step,
    wallAbove: (column, row) => has(RIGHTWARD, row * step, column * pitch + Number(pitch > 1)),
    wallLeft: (column, row) => has(DOWNWARD, row * step + step - 1, column * pitch),
    inside: (column, row) => roomy ? lines[row * 2 + 1].text.slice(column * pitch + 1, (column + 1) * pitch) : "",
  });
}

/** Each line after the first is a row of cells, with their south walls. */
function underscoreArt(lines: TextLine[]): Result<LineArt> {
  const measured = measure(lines, /\|/g, 2);
  if (!measured.ok) return measured;
  const { pitch, columns } = measured.value;
  const cell = (column: number, line: number): string =>
    lines[line].text.slice(column * pitch + 1, (column + 1) * pitch);
  return ok({
    columns,
    rows: lines.length - 1,
    wallAbove: (column, row) => cell(column, row).includes("_"),
    wallLeft: (column, row) => lines[row + 1].text[column * pitch] === "|",
    inside: (column, row) => cell(column, row + 1),
  });
}

function readArt(art: LineArt, lastLine: number): Reading {
  const { columns, rows } = art;
  if (columns * rows > MAX_CELLS) return fail(tooManyCells(lastLine));
  const walls = new Uint8Array(columns * rows);
  const signs: EndSigns = { marks: new Map(), gaps: [] };
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const [east, south] = [art.wallLeft(column + 1, row), art.wallAbove(column, row + 1)];
      walls[cell] = (east ? EAST_WALL : 0) | (south ? SOUTH_WALL : 0);
      const mark = /[^\s_]/.exec(art.inside(column, row));
      if (mark) addMark(signs, mark[0], cell);
      const atGap = (row === 0 && !art.wallAbove(column, 0)) || (column === 0 && !art.wallLeft(0, row)) ||
        (row === rows - 1 && !south) || (column === columns - 1 && !east);
      if (atGap) signs.gaps.push(cell);
    }
  }
  const { maze, notices } = placeEnds({ columns, rows, walls }, findEnds(signs));
  const strayGap = signs.gaps.some((cell) => cell !== maze.start && cell !== maze.finish);
  const gapNotice = strayGap ? [message("mazeFile.drawing.strayGaps")] : [];
  return ok({ maze, notices: [...notices, ...gapNotice] });
}

/** Null unless the text holds such a drawing. */
export function readLineArt(text: string): Reading | null {
  for (const [top, drawn, toArt] of [[BOX_TOP, BOX, boxArt], [UNDERSCORE_TOP, /\|/, underscoreArt]] as const) {
    const lines = drawnLines(text, top, drawn);
    if (!lines) continue;
    if (!lines.ok) return lines;
    const art = toArt(lines.value);
    return art.ok ? readArt(art.value, lines.value.at(-1)!.number) : art;
  }
  return null;
}
