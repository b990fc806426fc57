import { counted } from "../../lib/maze/counted.ts";
import type { LoadedMaze } from "../../lib/maze/mod.ts";
import type { Result } from "../../lib/result.ts";
import { loadMaze } from "./load.ts";

function asJson(file: string, loaded: Result<LoadedMaze>): string {
  if (!loaded.ok) return JSON.stringify({ file, error: loaded.error });
  const { maze: { columns, rows }, moves, notices } = loaded.value;
  return JSON.stringify({ file, columns, rows, moves, notices });
}

function asText(file: string, loaded: Result<LoadedMaze>): string {
  if (!loaded.ok) return `${file}: refused. ${loaded.error}`;
  const { maze, moves, notices } = loaded.value;
  const route = moves === null ? "no route" : counted(moves, "move");
  return [`${file}: ${maze.columns} × ${maze.rows}, ${route}`, ...notices].join("\n  ");
}

/** Prints each file's result, and returns the exit status. */
export async function solve(files: string[], json: boolean): Promise<number> {
  let status = 0;
  for (const file of files) {
    const loaded = await loadMaze(file);
    console.log((json ? asJson : asText)(file, loaded));
    if (!loaded.ok) status = 1;
  }
  return status;
}
