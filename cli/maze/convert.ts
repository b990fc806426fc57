import { writeMaze } from "../../lib/maze/mod.ts";
import { loadMaze } from "./load.ts";

/** Prints the maze in the native format, and returns the exit status. */
export async function convert(file: string): Promise<number> {
  const loaded = await loadMaze(file);
  for (const message of loaded.ok ? loaded.value.notices : [loaded.error]) console.error(`${file}: ${message}`);
  if (!loaded.ok) return 1;
  try {
    await new Blob([writeMaze(loaded.value.maze)]).stream().pipeTo(Deno.stdout.writable);
  } catch (error) {
    // A reader such as `head` may stop early.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
  return 0;
}
