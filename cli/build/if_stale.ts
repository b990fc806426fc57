import { ROOT } from "./sources.ts";
import { buildIsCurrent } from "./stamp.ts";

export async function buildIfStale(): Promise<void> {
  if (buildIsCurrent()) return;
  console.log("Building the site…");
  const { code } = await new Deno.Command(Deno.execPath(), { args: ["run", "-A", "dev.ts", "build"], cwd: ROOT })
    .spawn().status;
  if (code !== 0) Deno.exit(code);
}

if (import.meta.main) await buildIfStale();
