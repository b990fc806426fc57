import type { Database } from "./database/database.ts";
import { openDatabase } from "./database/open.ts";
import { WRONG_CODE_WINDOW_MS } from "./join_codes.ts";
import { RateLimiter } from "./rate_limit.ts";
import { Rooms } from "./rooms/rooms.ts";
import { unguessableId } from "./secrets.ts";
import type { Settings } from "./settings.ts";
import { Tables } from "./tables/tables.ts";
import { Tally } from "./tally.ts";
import { startUpkeep } from "./upkeep.ts";
import { Uptime } from "./uptime.ts";

/** What the routes of one running site share. */
export interface Site {
  settings: Settings;
  database: Database;
  /** Signs the pass that SITE_PASSWORD earns. It is the same on every instance. */
  secret: string;
  rateLimiter: RateLimiter;
  wrongCodes: RateLimiter;
  openStreams: Tally;
  tables: Tables;
  rooms: Rooms;
  close(): Promise<void>;
}

// Fresh makes the app when main.ts is imported, which must not open a database. So the site is handed over later.
let running: Site | undefined;

async function siteSecret(database: Database): Promise<string> {
  const [stored] = await database.query<{ secret: string }>("SELECT secret FROM site_secret");
  if (stored) return stored.secret;
  // Of instances that start together, one wins.
  await database.batch([{
    sql: "INSERT INTO site_secret VALUES (1, $1) ON CONFLICT DO NOTHING",
    values: [unguessableId()],
  }]);
  return siteSecret(database);
}

/** Opens the database, and makes this the site that the app serves. */
export async function openSite(settings: Settings, clock: () => number = Date.now): Promise<Site> {
  const database = await openDatabase(settings);
  const secret = settings.password === null ? "" : await siteSecret(database);
  const uptime = new Uptime(database);
  const tables = new Tables(database, settings, uptime, clock);
  const rooms = new Rooms(database, settings, tables, uptime, clock);
  const stopUpkeep = await startUpkeep(tables, rooms, database, uptime, clock);
  const close = (): Promise<void> => stopUpkeep().then(() => database.close());
  const limiters = { rateLimiter: new RateLimiter(), wrongCodes: new RateLimiter(WRONG_CODE_WINDOW_MS) };
  running = { settings, database, secret, ...limiters, openStreams: new Tally(), tables, rooms, close };
  return running;
}

export function runningSite(): Site {
  if (!running) throw new Error("No site is open: start the server with `deno task start`.");
  return running;
}
