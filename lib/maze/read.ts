import { fail, ok, type Result } from "../result.ts";
import { MAX_FILE_BYTES, type Maze } from "./maze.ts";
import { readNative } from "./read/native.ts";
import { readText } from "./read/text.ts";
import { fewestMoves, routeNotice } from "./solve.ts";

export const FILE_TOO_LARGE = `The file is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB, the limit for a maze.`;

export interface LoadedMaze {
  maze: Maze;
  /** The fewest moves from the start to the finish. Null when there is no route. */
  moves: number | null;
  /** Sentences about what was assumed in reading, and what needs mending. */
  notices: string[];
}

/** Reads a maze file however it was saved. Never throws: a refusal is a sentence that names the line and the cause. */
export function readMaze(bytes: Uint8Array): Result<LoadedMaze> {
  if (bytes.length > MAX_FILE_BYTES) return fail(FILE_TOO_LARGE);
  const text = readText(bytes);
  if (!text.ok) return text;
  const read = readNative(text.value);
  if (!read.ok) return read;
  const { maze, notices } = read.value;
  const moves = fewestMoves(maze);
  const notice = routeNotice(moves);
  return ok({ maze, moves, notices: notice ? [...notices, notice] : notices });
}
