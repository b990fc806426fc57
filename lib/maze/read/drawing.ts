import { type Message, message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { EAST_WALL, MAX_CELLS, SOUTH_WALL } from "../maze.ts";
import { addMark, type EndSigns, findEnds, placeEnds } from "./ends.ts";
import { contestEnds } from "./micromouse.ts";
import type { Reading } from "./reading.ts";
import { excerpt, OPENING_LENGTH, tooManyCells } from "./scanner.ts";
import { linesOf } from "./text.ts";

/** Where a drawing's posts stand, as its top edge shows. */
interface PostSpacing {
  /** The number of the top edge's line. */
  line: number;
  indent: number;
  /** The distance from one post to the next, in characters. */
  pitch: number;
}

const POSTS = "o+O.*";
/** What may stand in a cell: a mark for an end, or part of a route that someone drew in. */
const MARK = /[A-Za-z.*@$<>^]/;

/** Holds a drawing as far as it has been read. Its methods return the refusal of any damage. */
class DrawingParser {
  readonly walls: Uint8Array;
  readonly signs: EndSigns = { marks: new Map(), gaps: [] };
  /** How many rows of cells have been begun. */
  rows = 0;
  /** The number of the line that is being read. */
  line = 0;

  constructor(private readonly frame: PostSpacing, readonly columns: number, capacity: number) {
    this.walls = new Uint8Array(capacity);
  }

  get width(): number {
    return this.#place(this.columns) + 1;
  }

  /** Reads the post at a column's left and the wall that follows it. The last column is the last post alone. */
  readPost(line: string, column: number): Message | null {
    const at = this.#place(column);
    if (at >= line.length) {
      return message("mazeFile.drawing.shortLine", { line: this.line, found: line.length, expected: this.width });
    }
    if (!POSTS.includes(line[at])) return this.#misplaced(line, at, "Post");
    if (column === this.columns) return null;
    const drawn = line[at + 1] === "-";
    for (let inner = at + 1; inner < Math.min(line.length, at + this.frame.pitch); inner++) {
      if (line[inner] === (drawn ? "-" : " ")) continue;
      if (drawn || !MARK.test(line[inner])) return this.#misplaced(line, inner, "Wall");
      // A letter in a gap marks the cell beside it.
      if (/\w/.test(line[inner])) addMark(this.signs, line[inner], this.rows > 0 ? this.#cell(column) : column);
    }
    if (!drawn && this.rows === 0) this.signs.gaps.push(column);
    if (drawn && this.rows > 0) this.walls[this.#cell(column)] |= SOUTH_WALL;
    return null;
  }

  /** Reads the wall at a column's left and the cell that follows it. The last column is the east edge alone. */
  readCell(line: string, column: number): Message | null {
    const at = this.#place(column);
    const side = line[at] ?? " ";
    if (side !== "|" && side !== " " && (!MARK.test(side) || POSTS[0] === side)) {
      return this.#misplaced(line, at, "Side");
    }
    if (side !== "|" && (column === 0 || column === this.columns)) {
      const cell = this.#cell(Math.min(column, this.columns - 1));
      this.signs.gaps.push(cell);
      if (side !== " ") addMark(this.signs, side, cell);
    }
    if (side === "|" && column > 0) this.walls[this.#cell(column - 1)] |= EAST_WALL;
    for (let inner = at + 1; inner < Math.min(line.length, at + this.frame.pitch); inner++) {
      const mark = line[inner];
      if (mark === " ") continue;
      if (!MARK.test(mark)) return this.#misplaced(line, inner, "Mark");
      if (/s/i.test(mark) && this.signs.marks.has("S")) {
        return message("mazeFile.drawing.secondStart", { line: this.line });
      }
      addMark(this.signs, mark, this.#cell(column));
    }
    return null;
  }

  #place(column: number): number {
    return this.frame.indent + column * this.frame.pitch;
  }

  #cell(column: number): number {
    return (this.rows - 1) * this.columns + column;
  }

  #misplaced(line: string, at: number, wanted: "Post" | "Wall" | "Side" | "Mark"): Message {
    const found = line[at] === " " ? "space" : line[at] === "\t" ? "tab" : excerpt(line[at]);
    return message(`mazeFile.drawing.expected${wanted}`, { line: this.line, character: at + 1, found });
  }
}

/** Two posts and the wall between them, or after a gap for a way in. */
const TOP_EDGE = new RegExp(
  `^(\\s*)([${POSTS}](?:-{1,7}|(?: {1,7}| {0,3}[A-NP-Z] {0,3})(?=[${POSTS}]-)))[${POSTS}](?![A-Za-z]{2})`,
);
/** Tells the lines of a drawing from the words below it. */
const DRAWN = new RegExp(`^\\s*(\\||[${POSTS}][- ]+[${POSTS}])`);

/** Each line's number and text, without comments or spaces at its end. */
function* uncommented(source: string): Generator<[number, string]> {
  for (const { number, text } of linesOf(source)) {
    const comment = text.indexOf("#");
    yield [number, comment < 0 ? text : text.slice(0, comment).trimEnd()];
  }
}

/** Null unless the text has the top edge of a drawing, below any title. */
export function findDrawing(text: string): PostSpacing | null {
  for (const [line, characters] of uncommented(text.slice(0, OPENING_LENGTH))) {
    const [, indent, wall] = TOP_EDGE.exec(characters) ?? [];
    if (wall) return { line, indent: indent.length, pitch: wall.length };
  }
  return null;
}

function readLine(parser: DrawingParser, line: string, ofPosts: boolean): Message | null {
  if (line.length > parser.width) {
    return message("mazeFile.drawing.longLine", { line: parser.line, found: line.length, expected: parser.width });
  }
  for (let column = 0; column <= parser.columns; column++) {
    const refusal = ofPosts ? parser.readPost(line, column) : parser.readCell(line, column);
    if (refusal) return refusal;
  }
  return null;
}

interface Traced {
  parser: DrawingParser;
  /** The first line with a gap in the outer wall, or 0. */
  gapLine: number;
  lastLine: number;
}

function trace(text: string, frame: PostSpacing): Result<Traced> {
  let parser: DrawingParser | undefined;
  let [gapLine, lastLine, wordsLine] = [0, 0, 0];
  let [ofPosts, bottom] = [false, ""];
  for (const [number, line] of uncommented(text)) {
    if (number < frame.line || line === "") continue;
    if (ofPosts && (wordsLine > 0 || !line.includes("|")) && !DRAWN.test(line)) {
      wordsLine ||= number;
      continue;
    }
    if (wordsLine > 0) return fail(message("mazeFile.drawing.expectedRow", { line: wordsLine }));

    const columns = Math.ceil((line.length - frame.indent - 1) / frame.pitch);
    parser ??= new DrawingParser(frame, columns, Math.min(MAX_CELLS, text.length));
    ofPosts = !ofPosts;
    if (!ofPosts && ++parser.rows * parser.columns > MAX_CELLS) return fail(tooManyCells(number));
    if (line.slice(0, frame.indent).trim() !== "") {
      return fail(message("mazeFile.drawing.leftOfEdge", { line: number }));
    }
    parser.line = number;
    const refusal = readLine(parser, line, ofPosts);
    if (refusal) return fail(refusal);

    lastLine = number;
    if (ofPosts) bottom = line.slice(frame.indent);
    const open = ofPosts
      ? parser.rows === 0 && parser.signs.gaps.length > 0
      : line[frame.indent] !== "|" || line.length < parser.width;
    if (open) gapLine ||= number;
  }
  if (!parser?.rows || !ofPosts) return fail(message("mazeFile.drawing.noBottomEdge", { line: lastLine }));
  return ok({ parser, lastLine, gapLine: gapLine || (bottom.includes(" ") ? lastLine : 0) });
}

/** Lines of posts and `---`, between lines of `|`. Marks or two gaps give the ends, or else the rule of contests does. */
export function readDrawing(text: string, frame: PostSpacing): Reading {
  const traced = trace(text, frame);
  if (!traced.ok) return traced;
  const { parser, gapLine, lastLine } = traced.value;
  const { signs, columns, rows } = parser;
  const walls = parser.walls.slice(0, columns * rows);
  // Gaps in the bottom edge alone are what a drawing has when it is cut short.
  const cutShort = gapLine === lastLine && signs.marks.size === 0;
  for (let cell = walls.length - columns; cell < walls.length && !cutShort; cell++) {
    if (!(walls[cell] & SOUTH_WALL)) signs.gaps.push(cell);
  }
  const ends = findEnds(signs);

  // A contest maze is closed, so a gap shows a lost line or character, and would put the centre in the wrong place.
  if (gapLine > 0 && (ends.start === undefined || !ends.goals)) {
    return fail(
      message(gapLine === lastLine ? "mazeFile.drawing.gapAtBottom" : "mazeFile.drawing.gap", { line: gapLine }),
    );
  }
  const { maze, notices: assumed } = placeEnds({ columns, rows, walls }, ends, contestEnds(parser), "contest");
  const strayGap = signs.gaps.some((cell) => cell !== maze.start && cell !== maze.finish);
  const notices = strayGap ? [message("mazeFile.drawing.unusedGap", { line: gapLine })] : assumed;
  return ok({ maze, notices });
}
