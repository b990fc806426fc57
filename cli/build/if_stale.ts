import { ROOT } from "./sources.ts";
import { buildIsCurrent, hashSources } from "./stamp.ts";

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
