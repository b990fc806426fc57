import { fail, ok, type Result } from "../../result.ts";
import { MAX_CELLS } from "../maze.ts";
import { BATCH, stage, type Work } from "../work.ts";
import { contestMaze } from "./contest.ts";
import { OPENING_LENGTH, type Reading, tooManyCells } from "./reading.ts";
import { type Frame, POSTS, Sketch } from "./sketch.ts";

/** Two posts and the wall between them, or after a gap for a way in. */
const TOP_EDGE = new RegExp(`^(\\s*)([${POSTS}](?:-{1,7}| {1,7}(?=[${POSTS}]-)))[${POSTS}](?![A-Za-z]{2})`);
/** Tells the lines of a drawing from the words below it. */
const DRAWN = new RegExp(`^\\s*(\\||[${POSTS}][- ]+[${POSTS}])`);

/** Each line's number and text, without comments or spaces at its end, and the share of the text that is behind. */
function* linesOf(text: string): Generator<[number, string, number]> {
  const lineEnd = /\r\n?|[\n\u0085\u2028\u2029]|$/g;
  for (let number = 1, at = 0; at < text.length; number++, at = lineEnd.lastIndex) {
    const line = text.slice(at, lineEnd.exec(text)!.index);
    const comment = line.indexOf("#");
    yield [number, (comment < 0 ? line : line.slice(0, comment)).trimEnd(), at / text.length];
  }
}

/** Null unless the text has the top edge of a drawing, below any title. */
export function findDrawing(text: string): Frame | null {
  for (const [line, characters] of linesOf(text.slice(0, OPENING_LENGTH))) {
    const [, indent, wall] = TOP_EDGE.exec(characters) ?? [];
    if (wall) return { line, indent: indent.length, pitch: wall.length };
  }
  return null;
}

function* readLine(sketch: Sketch, line: string, ofPosts: boolean, share: number): Work<string | void> {
  if (line.length > sketch.width) return `it has ${line.length} characters, and the top edge has ${sketch.width}`;
  for (let column = 0; column <= sketch.columns; column++) {
    const fault = ofPosts ? sketch.readPost(line, column) : sketch.readCell(line, column);
    if (fault) return fault;
    if (column % BATCH === BATCH - 1) yield share;
  }
}

interface Traced {
  sketch: Sketch;
  /** The first line with a gap in the outer wall, or 0. */
  gapLine: number;
  lastLine: number;
}

function* trace(text: string, frame: Frame): Work<Result<Traced>> {
  let sketch: Sketch | undefined;
  let [gapLine, lastLine, wordsLine, effort] = [0, 0, 0, 0];
  let [ofPosts, bottom] = [false, ""];
  for (const [number, line, share] of linesOf(text)) {
    if ((effort += line.length + 8) > BATCH) {
      effort = 0;
      yield share;
    }
    if (number < frame.line || line === "") continue;
    if (ofPosts && (wordsLine > 0 || !line.includes("|")) && !DRAWN.test(line)) {
      wordsLine ||= number;
      continue;
    }
    if (wordsLine > 0) return fail(`Line ${wordsLine}: expected a row of cells, which begins with "|".`);

    const columns = Math.ceil((line.length - frame.indent - 1) / frame.pitch);
    sketch ??= new Sketch(frame, columns, Math.min(MAX_CELLS, text.length));
    ofPosts = !ofPosts;
    if (!ofPosts && ++sketch.rows * sketch.columns > MAX_CELLS) return fail(tooManyCells(number));
    const stray = line.slice(0, frame.indent).trim() !== "";
    const fault = stray ? "it begins to the left of the top edge" : yield* readLine(sketch, line, ofPosts, share);
    if (fault) return fail(`Line ${number}: ${fault}.`);

    lastLine = number;
    if (ofPosts) bottom = line.slice(frame.indent);
    const open = ofPosts
      ? sketch.rows === 0 && bottom.includes(" ")
      : line[frame.indent] !== "|" || line.length < sketch.width;
    if (open) gapLine ||= number;
  }
  if (!sketch?.rows || !ofPosts) return fail(`The drawing ends at line ${lastLine}, before its bottom edge.`);
  return ok({ sketch, lastLine, gapLine: gapLine || (bottom.includes(" ") ? lastLine : 0) });
}

/** Lines of posts and `---`, between lines of `|` with an `S` for the start and a `G` in each goal cell. */
export function* readDrawing(text: string, frame: Frame): Reading {
  const traced = yield* stage(0, 0.8, trace(text, frame));
  if (!traced.ok) return traced;
  const { sketch, gapLine, lastLine } = traced.value;
  const { start, hasGoal, columns, rows } = sketch;
  const gap = `Line ${gapLine}: the outer wall has a gap`;
  // A contest maze is closed, so a gap shows a lost line or character, and would put the centre in the wrong place.
  if (gapLine > 0 && (start === undefined || !hasGoal)) {
    const cause = gapLine === lastLine ? ", so the drawing may be cut short" : "";
    return fail(`${gap}${cause}. Close it, or mark the start with "S" and the goal with "G".`);
  }
  const walls = sketch.walls.slice(0, columns * rows);
  const maze = yield* stage(0.8, 1, contestMaze(sketch, walls, { start, goals: hasGoal ? sketch.goals : undefined }));
  return ok({ maze, notices: gapLine > 0 ? [`${gap}, but nobody leaves the maze by it.`] : [] });
}
