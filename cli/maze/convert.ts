import { loadMaze } from "./load.ts";
import { type Format, printMaze } from "./output.ts";

/** Prints a file's maze in `format`, and returns the exit status. */
export async function convert(file: string, format: Format): Promise<number> {
  const loaded = await loadMaze(file);
  for (const message of loaded.ok ? loaded.value.notices : [loaded.error]) console.error(`${file}: ${message}`);
  return loaded.ok ? await printMaze(loaded.value.maze, format) : 1;
}
