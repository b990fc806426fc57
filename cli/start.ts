import { join } from "node:path";
import { HEAP_FLAG, MALLOC_SETTING } from "../server/memory.ts";
import { settingsOrExit, STOP_SIGNALS } from "../server/settings.ts";
import { buildIfStale } from "./build/if_stale.ts";
import { ROOT } from "./build/sources.ts";
import { permissionFlags } from "./permissions.ts";
import { readListenFlags } from "./terminal.ts";

readListenFlags("deno task start");
const settings = settingsOrExit();
await buildIfStale();

if (!settings.databaseUrl) {
  await Deno.mkdir(settings.dataDir, { recursive: true }).catch(({ message }) => {
    console.error(`DATA_DIR cannot be made: ${message}`);
    Deno.exit(1);
  });
}
Deno.env.set(...MALLOC_SETTING);
const server = new Deno.Command(Deno.execPath(), {
  args: ["run", HEAP_FLAG, ...await permissionFlags(settings, ROOT), join(ROOT, "rainy-day.js")],
  ...!settings.databaseUrl && { cwd: settings.dataDir, env: { DATA_DIR: "." } },
}).spawn();
// On Windows the console gives Ctrl+C to the server too, and `kill` would end it before it had shut down.
const forward = (signal: Deno.Signal): void => void (Deno.build.os === "windows" || server.kill(signal));
for (const signal of STOP_SIGNALS) Deno.addSignalListener(signal, () => forward(signal));
Deno.exit((await server.status).code);
