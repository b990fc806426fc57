import type { Database } from "../database/database.ts";

const DAY_MS = 24 * 60 * 60_000;
export const KEPT_DAYS = 30;
/** How long a removed table's link goes on saying that it was removed. */
const REMEMBERED_DAYS = 365;
/** Few enough that play elsewhere is not held up. */
const REMOVED_AT_A_TIME = 50;

/** Its log and presence go with it. False if there is no such table, or if it has moved since `idleSince`. */
export function removeTable(
  database: Database,
  id: string,
  now: number,
  idleSince: number = Number.MAX_SAFE_INTEGER,
): Promise<boolean> {
  return database.batch([
    { sql: "DELETE FROM tables WHERE id = $1 AND moved_at <= $2", values: [id, idleSince], mustChange: true },
    { sql: "INSERT INTO removed_tables (id, removed_at) VALUES ($1, $2) ON CONFLICT DO NOTHING", values: [id, now] },
  ]);
}

export async function wasRemoved(database: Database, id: string): Promise<boolean> {
  return (await database.query("SELECT 1 FROM removed_tables WHERE id = $1", [id])).length > 0;
}

export async function removeAbandoned(database: Database, now: number): Promise<void> {
  const idleSince = now - KEPT_DAYS * DAY_MS;
  const sql = `SELECT id FROM tables WHERE moved_at <= $1 LIMIT ${REMOVED_AT_A_TIME}`;
  for (const { id } of await database.query<{ id: string }>(sql, [idleSince])) {
    await removeTable(database, id, now, idleSince);
  }
  await database.query("DELETE FROM removed_tables WHERE removed_at < $1", [now - REMEMBERED_DAYS * DAY_MS]);
}
