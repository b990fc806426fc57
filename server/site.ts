import type { Database } from "./database/database.ts";
import { openDatabase } from "./database/open.ts";
import { WRONG_CODE_WINDOW_MS } from "./join_codes.ts";
import { DAY_MS } from "./mazes/senders.ts";
import { RateLimiter } from "./rate_limit.ts";
import { Rooms } from "./rooms/rooms.ts";
import type { Settings } from "./settings.ts";
import { Tables } from "./tables/tables.ts";
import { OpenCount } from "./open_count.ts";
import { startUpkeep } from "./upkeep.ts";
import { Uptime } from "./uptime.ts";

/** What the routes of one running site share. */
export interface Site {
  settings: Settings;
  database: Database;
  /** Signs the pass that SITE_PASSWORD earns, and keys the marks of addresses. It is the same on every instance. */
  secret: string;
  rateLimiter: RateLimiter;
  wrongCodes: RateLimiter;
  dailyMoves: RateLimiter;
  openStreams: OpenCount;
  tables: Tables;
  rooms: Rooms;
  close(): Promise<void>;
}

// Fresh makes the app when main.ts is imported, which must not open a database. So the site is handed over later.
let running: Site | undefined;

/** Opens the database, and makes this the site that the app serves. */
export async function openSite(settings: Settings, clock: () => number = Date.now): Promise<Site> {
  const database = await openDatabase(settings);
  const [{ secret }] = await database.query<{ secret: string }>("SELECT secret FROM site_secret");
  const uptime = new Uptime(database);
  const tables = new Tables(database, settings, uptime, clock);
  const rooms = new Rooms(database, settings, tables, uptime, clock);
  const stopUpkeep = await startUpkeep(tables, rooms, database, uptime, clock);
  const close = (): Promise<void> => stopUpkeep().then(() => database.close());
  const limiters = {
    rateLimiter: new RateLimiter(),
    wrongCodes: new RateLimiter(WRONG_CODE_WINDOW_MS),
    dailyMoves: new RateLimiter(DAY_MS),
  };
  running = { settings, database, secret, ...limiters, openStreams: new OpenCount(), tables, rooms, close };
  return running;
}

export function runningSite(): Site {
  if (!running) throw new Error("No site is open: start the server with `deno task start`.");
  return running;
}
