import {
  getMultipartBoundary,
  MultipartParseError,
  type MultipartPart,
  parseMultipart,
} from "@remix-run/multipart-parser";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../lib/maze/maze.ts";
import { mazeName } from "../../lib/maze/names.ts";
import { ASSUMED_ENDS } from "../../lib/maze/notices.ts";
import { mazeFromText } from "../../lib/maze/pack.ts";
import { readMaze } from "../../lib/maze/read.ts";
import { MARGIN_CHOICES, type NotedMaze, type PossibleMaze } from "../../lib/maze/read/reading.ts";
import { type Message, message } from "../../lib/messages/message.ts";

interface UploadedMaze extends NotedMaze {
  /** Empty if the form gives none. */
  name: string;
  /** The secret for a browser that has no cookie yet. */
  newSecret: string;
}

/** A file that can be read two ways. A page can't send the file again, so it sends back the reading that is chosen. */
export interface UploadDoubt {
  name: string;
  readings: PossibleMaze[];
}

/** A refusal is plain data, so that a worker can return it. */
export type UploadForm = UploadedMaze | { status: 413 | 422; error: Message; doubt?: UploadDoubt };

/** Not `formData()`, which makes several copies of a large file. A damaged form has no parts. */
function partsOf(body: Uint8Array, type: string): MultipartPart[] {
  const boundary = getMultipartBoundary(type);
  try {
    return boundary ? [...parseMultipart(body, { boundary, maxFileSize: Infinity, maxTotalSize: Infinity })] : [];
  } catch (error) {
    if (error instanceof MultipartParseError) return [];
    throw error;
  }
}

/** The maze in a multipart body of this content `type`. */
export function readUploadForm(body: Uint8Array, type: string): UploadForm {
  const parts = partsOf(body, type);
  const field = (name: string): string => parts.find((part) => part.name === name && !part.isFile)?.text ?? "";
  const [file, ...others] = parts.filter(({ name }) => name === "file");
  const sender = { name: mazeName(field("name").trim() || (file?.filename ?? ""), ""), newSecret: field("newSecret") };
  if (!file && field("reading")) {
    const maze = mazeFromText(field("reading"));
    if (!maze.ok) return { status: 422, error: maze.error };
    const notices = ASSUMED_ENDS.filter((code) => code === field("assumed")).map((code) => message(code));
    return { ...sender, maze: maze.value, notices };
  }
  if (!file?.isFile || others.length > 0) return { status: 422, error: message("mazeLibrary.noFile") };
  if (file.size > MAX_FILE_BYTES) return { status: 413, error: FILE_TOO_LARGE };
  const margin = MARGIN_CHOICES.find((choice) => choice === field("margin"));
  const loaded = readMaze(file.bytes, { wall: field("wall") || undefined, margin });
  if (loaded.ok) return { ...sender, maze: loaded.value.maze, notices: loaded.value.noticeCodes ?? [] };
  const doubt = loaded.readings && { doubt: { name: sender.name, readings: loaded.readings } };
  return { status: 422, error: message(loaded.code, loaded.params), ...doubt };
}
