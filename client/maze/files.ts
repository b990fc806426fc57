import { FILE_TOO_LARGE, MAX_FILE_BYTES, type Maze } from "../../lib/maze/maze.ts";
import { mazeFileName } from "../../lib/maze/names.ts";
import { type LoadedMaze, readMaze } from "../../lib/maze/read.ts";
import { writeMaze } from "../../lib/maze/write.ts";
import { fail, ok, type Result } from "../../lib/result.ts";
import { download } from "../download.ts";

export async function readMazeFile(file: File): Promise<Result<LoadedMaze>> {
  if (file.size > MAX_FILE_BYTES) return fail(FILE_TOO_LARGE);
  const contents = await file.arrayBuffer().catch(() => null);
  return contents ? readMaze(new Uint8Array(contents)) : fail("The browser could not read this file.");
}

function asFile(maze: Maze): Blob {
  return new Blob([writeMaze(maze)], { type: "text/plain" });
}

export function downloadMaze(name: string, maze: Maze): void {
  download(mazeFileName(name), asFile(maze));
}

/** Stores the maze on the site, and gives its link. */
export async function uploadMaze(name: string, maze: Maze): Promise<Result<string>> {
  const body = new FormData();
  body.set("name", mazeFileName(name));
  body.set("file", asFile(maze), "maze.txt");
  try {
    const response = await fetch("/mazes", { method: "POST", body, headers: { Accept: "application/json" } });
    const { id, error } = await response.json();
    return response.ok ? ok(`${location.origin}/maze/${id}`) : fail(error);
  } catch {
    return fail("The site can't be reached, and a link needs it. You can still download the maze.");
  }
}
