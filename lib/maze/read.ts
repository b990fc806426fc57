import { fail, ok, type Result } from "../result.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES, type Maze } from "./maze.ts";
import { findDrawing, readDrawing } from "./read/drawing.ts";
import { readHeader } from "./read/header.ts";
import { looksLikeMaz, readMaz } from "./read/maz.ts";
import { readNative } from "./read/native.ts";
import { findNum, readNum } from "./read/num.ts";
import type { Reading } from "./read/reading.ts";
import { readText } from "./read/text.ts";
import { movesAlong, routeNotice, solving } from "./solve.ts";
import { complete, stage, type Work } from "./work.ts";

export interface LoadedMaze {
  maze: Maze;
  /** The fewest moves from the start to the finish. Null when there is no route. */
  moves: number | null;
  /** Sentences about what was assumed in reading, and what needs mending. */
  notices: string[];
}

/** The native format has first claim, since its title may look like anything. */
function* readAnyText(text: string): Reading {
  const header = readHeader(text);
  const native = header.ok ? yield* readNative(header.value) : header;
  if (native.ok || (header.ok && header.value.ownLines)) return native;
  const drawing = findDrawing(text);
  if (drawing) return yield* readDrawing(text, drawing);
  const num = findNum(text);
  return num ? yield* readNum(num) : native;
}

function* readAnyFile(bytes: Uint8Array): Reading {
  if (looksLikeMaz(bytes)) return yield* readMaz(bytes);
  const text = yield* stage(0, 0.15, readText(bytes));
  return text.ok ? yield* stage(0.15, 1, readAnyText(text.value)) : text;
}

/** `readMaze`, as work that can be paused. */
export function* readingMaze(bytes: Uint8Array): Work<Result<LoadedMaze>> {
  if (bytes.length > MAX_FILE_BYTES) return fail(FILE_TOO_LARGE);
  const read = yield* stage(0, 0.8, readAnyFile(bytes));
  if (!read.ok) return read;
  const { maze, notices } = read.value;
  const moves = movesAlong((yield* stage(0.8, 1, solving(maze))).route);
  const notice = routeNotice(moves);
  return ok({ maze, moves, notices: notice ? [...notices, notice] : notices });
}

/** Reads a maze file however it was saved. Never throws: a refusal is a sentence that names the line and the cause. */
export function readMaze(bytes: Uint8Array): Result<LoadedMaze> {
  return complete(readingMaze(bytes));
}
