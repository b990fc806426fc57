import {
  getMultipartBoundary,
  MultipartParseError,
  type MultipartPart,
  parseMultipart,
} from "@remix-run/multipart-parser";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../lib/maze/maze.ts";

import { mazeName } from "../../lib/maze/names.ts";
import { type LoadedMaze, readMaze } from "../../lib/maze/read.ts";
import { type Message, message } from "../../lib/messages/message.ts";

interface UploadedMaze extends Pick<LoadedMaze, "maze"> {
  notices: Message[];
  /** Empty if the form gives none. */
  name: string;
  /** The secret for a browser that has no cookie yet. */
  newSecret: string;
}

/** A refusal is plain data, so that a worker can return it. */
export type UploadForm = UploadedMaze | { status: 413 | 422; error: Message };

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
  if (!file?.isFile || others.length > 0) return { status: 422, error: message("mazeLibrary.noFile") };
  if (file.size > MAX_FILE_BYTES) return { status: 413, error: FILE_TOO_LARGE };
  const loaded = readMaze(file.bytes);
  if (!loaded.ok) return { status: 422, error: message(loaded.code, loaded.params) };
  return {
    maze: loaded.value.maze,
    notices: loaded.value.noticeCodes ?? [],
    name: mazeName(field("name").trim() || (file.filename ?? ""), ""),
    newSecret: field("newSecret"),
  };
}
