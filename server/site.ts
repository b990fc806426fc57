import type { Middleware } from "fresh";
import type { Database } from "./database/database.ts";
import { openDatabase } from "./database/open.ts";
import type { State } from "./define.ts";
import { RateLimiter } from "./guards/rate_limiter.ts";
import type { Settings } from "./settings.ts";

/** What the routes of one running site share. */
export interface Site {
  settings: Settings;
  database: Database;
  rateLimiter: RateLimiter;
  close(): Promise<void>;
}

// Fresh makes the app when main.ts is imported, which must not open a database. So the site is handed over later.
let running: Site | undefined;

/** Opens the database, and makes this the site that the app serves. */
export async function openSite(settings: Settings): Promise<Site> {
  const database = await openDatabase(settings);
  running = { settings, database, rateLimiter: new RateLimiter(), close: () => database.close() };
  return running;
}

export const provideSite: Middleware<State> = (ctx) => {
  if (!running) throw new Error("No site is open: start the server with `deno task start`.");
  ctx.state.site = running;
  return ctx.next();
};
