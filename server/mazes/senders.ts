// An address is counted under a keyed hash, since there are few enough addresses to try them all against a plain one.
// Each day has a random key, which every instance finds in the database, and which is deleted when the day is over.
import { createHmac } from "node:crypto";
import type { Database } from "../database/database.ts";
import { unguessableId } from "../secrets.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** What stands for an address on this day, and on no other. */
export async function senderOf(database: Database, address: string, day: number): Promise<string> {
  const [key] = await database.query<{ secret: string }>("SELECT secret FROM maze_daily_keys WHERE day = $1", [day]);
  if (key) return createHmac("sha256", key.secret).update(address).digest("base64url");
  // Of instances that begin a day together, one wins.
  await database.batch([{
    sql: "INSERT INTO maze_daily_keys (day, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING",
    values: [day, unguessableId()],
  }]);
  return senderOf(database, address, day);
}

export async function forgetOldSenders(database: Database, now: number): Promise<void> {
  const values = [Math.floor(now / DAY_MS)];
  for (const table of ["maze_daily_keys", "maze_daily_use"]) {
    const old = await database.query(`SELECT 1 FROM ${table} WHERE day < $1 LIMIT 1`, values);
    if (old.length > 0) await database.batch([{ sql: `DELETE FROM ${table} WHERE day < $1`, values }]);
  }
}
