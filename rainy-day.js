// Serves the site as it was last built. `deno task dist` bundles this file, under the same name.
// It is JavaScript so that the source type-checks before there is a build.
import build from "./_fresh/server.js";
import { admin } from "./cli/admin/commands.ts";
import { readListenFlags } from "./cli/terminal.ts";
import { serve } from "./server/serve.ts";

if (Deno.args[0] === "admin") await admin(Deno.args.slice(1));
else {
  readListenFlags("./rainy-day.js");
  await serve(build.fetch);
}
