import type { Maze } from "../../../lib/maze/maze.ts";
import { mazeFileName } from "../../../lib/maze/names.ts";
import { writeMaze } from "../../../lib/maze/write.ts";
import { fail, ok, type Result } from "../../../lib/result.ts";
import { download } from "../../platform/files.ts";
import { t } from "../../platform/messages.ts";
import type { OpenMaze } from "../open_maze.ts";
import { mazeAddress, seedSource } from "../../../lib/maze/address.ts";

function asFile(maze: Maze): Blob {
  return new Blob([writeMaze(maze)], { type: "text/plain" });
}

export function downloadMaze(name: string, maze: Maze): void {
  download(mazeFileName(name), asFile(maze));
}

/** Stores the maze on the site, and gives its id. */
async function uploadMaze(name: string, maze: Maze, signal: AbortSignal): Promise<Result<string, string>> {
  const body = new FormData();
  body.set("name", name);
  body.set("file", asFile(maze), "maze.txt");
  try {
    const response = await fetch("/mazes", { method: "POST", body, signal, headers: { Accept: "application/json" } });
    const { id, localized } = await response.json();
    return response.ok ? ok(id) : fail(localized);
  } catch {
    return fail(t("mazeMaker.save.unreachable"));
  }
}

/** Without the network there is no telling, and the link is most likely good. */
function wasDeleted(id: string, signal: AbortSignal): Promise<boolean> {
  return fetch(mazeAddress(id), { method: "HEAD", signal }).then(({ status }) => status === 404, () => false);
}

/** Where the open maze can be found under `name`. It is stored on the site only if it is not there yet. */
export async function sourceFor(open: OpenMaze, name: string, signal: AbortSignal): Promise<Result<string, string>> {
  const source = open.edit.unsaved.value ? null : open.source.value;
  if (open.seedQuery) return ok(seedSource(open.seedQuery, name === source?.name ? undefined : name));
  if (source?.name === name && !await wasDeleted(source.id, signal)) return ok(source.id);
  return uploadMaze(name, open.maze, signal);
}
