import { type LoadedMaze, MAX_FILE_BYTES } from "../../lib/maze/mod.ts";
import { readingMaze } from "../../lib/maze/read.ts";
import { fail, type Result } from "../../lib/result.ts";
import { withProgress } from "./output.ts";

/** Stops just past the limit, so that neither a huge file nor an endless pipe fills the memory. */
async function readUpToLimit(source: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_FILE_BYTES) break;
  }
  return await new Blob(chunks).bytes();
}

/** `-` is standard input. */
export async function loadMaze(path: string): Promise<Result<LoadedMaze>> {
  try {
    const file = path === "-" ? Deno.stdin : await Deno.open(path);
    return withProgress(`Reading ${path}`, readingMaze(await readUpToLimit(file.readable)));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return fail("There is no such file.");
    if (error instanceof Deno.errors.IsADirectory) return fail("This is a folder, not a maze file.");
    return fail(`The file can't be read: ${error instanceof Error ? error.message : error}`);
  }
}
