import { serve } from "../server/serve.ts";

// Named at run time, so that the source type-checks before there is a build.
const build = await import(new URL("../_fresh/server.js", import.meta.url).href);
await serve(build.default.fetch);
