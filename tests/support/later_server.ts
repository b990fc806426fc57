// The built site, on a machine whose clock is ahead by DAYS_LATER.
import build from "../../_fresh/server.js";
import { serve } from "../../server/serve.ts";

const [realNow, aheadMs] = [Date.now, Number(Deno.env.get("DAYS_LATER") ?? 0) * 24 * 60 * 60 * 1000];
Date.now = () => realNow() + aheadMs;

await serve(build.fetch);
