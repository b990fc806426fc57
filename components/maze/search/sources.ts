// Finds the maze that a search's link names.
import type { Maze } from "../../../lib/maze/maze.ts";
import { typedMazeName } from "../../../lib/maze/names.ts";
import { checkedMaze } from "../../../lib/maze/saves.ts";
import type { SearchedMaze } from "../../../lib/maze/search/link.ts";
import { readyMaze } from "../../../lib/maze/search/ready.ts";
import { message } from "../../../lib/messages/message.ts";
import { fail, ok, type Result } from "../../../lib/result.ts";
import { t } from "../../platform/messages.ts";
import type { ForegroundJob } from "../jobs.ts";
import { makeSeededMaze, readSeedLink } from "../seed_links.ts";

/** One of the site's own, which comes with the page so that it opens offline. */
export interface PackedMaze {
  id: string;
  name: string;
  packed: string;
}

/** Null if the job that makes it is cancelled, or fails and says so itself. */
type Finding = Result<{ name: string; maze: Maze }> | null;

async function seededMaze(query: string, job: ForegroundJob): Promise<Finding> {
  const seeded = readSeedLink(query);
  if (!seeded.ok) return seeded;
  const maze = await makeSeededMaze(seeded.value, job);
  return maze && ok({ name: seeded.value.name, maze });
}

async function uploadedMaze(id: string, job: ForegroundJob): Promise<Finding> {
  const response = await fetch(`/mazes/${encodeURIComponent(id)}.txt`).catch(() => null);
  if (response?.status === 404) return fail(message("search.link.noMaze"));
  const file = response?.ok && await response.arrayBuffer().catch(() => null);
  if (!file) return fail(message("search.link.unreachable"));
  const loaded = await job.run(t("mazeFile.reading"), (jobs) => jobs.readMaze(new Uint8Array(file)));
  return loaded && (loaded.ok ? ok({ name: t("search.uploaded"), maze: loaded.value.maze }) : fail(loaded));
}

export async function findSearchedMaze(
  named: SearchedMaze,
  builtIn: PackedMaze[],
  job: ForegroundJob,
): Promise<Finding> {
  if ("ready" in named) return ok({ name: t(`search.ready.${named.ready}`), maze: readyMaze(named.ready).maze });
  const whole = "packed" in named ? named : builtIn.find(({ id }) => id === named.source);
  if (whole) return ok({ name: typedMazeName(whole.name, t("maze.untitled")), maze: checkedMaze(whole.packed) });
  const { source } = named as { source: string };
  return await (source.startsWith("?") ? seededMaze(source, job) : uploadedMaze(source, job));
}
