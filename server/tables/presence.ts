import type { Database, Statement } from "../database/database.ts";
import { placeholders } from "../database/rows.ts";

// Presence has rows of its own, so it never changes a table's version. `source` is "poll", or the instance that has the
// caller's stream: closing a stream on one instance must not hide a second tab on another.

/** Outlasts a hidden tab's timers, which a browser may slow to one a minute. */
const POLL_LASTS_MS = 70_000;
/** Outlasts two missed pings. It matters only if the instance is killed. */
const STREAM_LASTS_MS = 40_000;

export interface Visit {
  id: string;
  caller: string;
}

export interface Pulse {
  version: number;
  /** The callers who are here, sorted. */
  present: string[];
}

export async function markPresent(database: Database, visits: Visit[], source: string, now: number): Promise<void> {
  const until = now + (source === "poll" ? POLL_LASTS_MS : STREAM_LASTS_MS);
  await database.batch(visits.map(({ id, caller }): Statement => ({
    sql: `INSERT INTO presence (table_id, caller, source, expires_at) SELECT id, $2, $3, CAST($4 AS BIGINT)
      FROM tables WHERE id = $1 ON CONFLICT (table_id, caller, source) DO UPDATE SET expires_at = excluded.expires_at`,
    values: [id, caller, source, until],
  })));
}

export async function markGone(database: Database, { id, caller }: Visit, source: string): Promise<void> {
  await database.query("DELETE FROM presence WHERE table_id = $1 AND caller = $2 AND source = $3", [
    id,
    caller,
    source,
  ]);
}

export async function forgetExpired(database: Database, now: number): Promise<void> {
  await database.query("DELETE FROM presence WHERE expires_at < $1", [now]);
}

/** The version and company of each table that still exists, without reading the tables themselves. */
export async function readPulses(database: Database, ids: string[], now: number): Promise<Map<string, Pulse>> {
  const rows = await database.query<{ id: string; version: number; caller: string | null }>(
    `SELECT DISTINCT id, version, caller FROM tables LEFT JOIN presence ON table_id = id AND expires_at > $1
      WHERE id IN (${placeholders(ids.length, 2)}) ORDER BY caller`,
    [now, ...ids],
  );
  const pulses = new Map<string, Pulse>();
  for (const { id, version, caller } of rows) {
    if (!pulses.has(id)) pulses.set(id, { version, present: [] });
    if (caller) pulses.get(id)!.present.push(caller);
  }
  return pulses;
}
