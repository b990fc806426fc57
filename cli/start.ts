import { join } from "node:path";
import { settingsOrExit } from "../server/settings.ts";
import { STOP_SIGNALS } from "../server/serve.ts";
import { buildIfStale } from "./build/if_stale.ts";
import { ROOT } from "./build/sources.ts";
import { permissionFlags } from "./permissions.ts";

const settings = settingsOrExit();
await buildIfStale();

const server = new Deno.Command(Deno.execPath(), {
  args: ["run", ...permissionFlags(settings, ROOT), join(ROOT, "cli", "serve_build.ts")],
}).spawn();
for (const signal of STOP_SIGNALS) Deno.addSignalListener(signal, () => server.kill(signal));
Deno.exit((await server.status).code);
