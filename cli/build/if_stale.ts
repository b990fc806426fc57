import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { filesIn, ROOT } from "./sources.ts";

const STAMP = join(ROOT, "_fresh", "sources.sha256");
const FOLDERS = [
  "cli/build",
  "components",
  "fresh_standin",
  "islands",
  "lib",
  "mazes",
  "routes",
  "server/locales",
  "static",
];
const FILES = ["deno.json", "deno.lock", "dev.ts", "NOTICES.txt"];

/** By content, since a checkout or a copy changes file times. */
function hashSources(): string {
  const hash = createHash("sha256");
  for (const path of [...FILES.map((name) => join(ROOT, name)), ...filesIn(...FOLDERS)]) {
    hash.update(relative(ROOT, path)).update(Deno.readFileSync(path));
  }
  return hash.digest("hex");
}

export async function recordBuild(build: () => Promise<void>): Promise<void> {
  const sources = hashSources();
  await build();
  await Deno.writeTextFile(STAMP, sources);
}

function buildIsCurrent(): boolean {
  return existsSync(STAMP) && Deno.readTextFileSync(STAMP) === hashSources();
}

export async function buildIfStale(): Promise<void> {
  if (buildIsCurrent()) return;
  console.log("Building the site…");
  // Fresh names a build after this. The same sources then give the same addresses on every instance.
  const env = { CI_COMMIT_SHA: hashSources() };
  const { code } = await new Deno.Command(Deno.execPath(), { args: ["run", "-A", "dev.ts", "build"], cwd: ROOT, env })
    .spawn().status;
  if (code !== 0) Deno.exit(code);
}

if (import.meta.main) await buildIfStale();
