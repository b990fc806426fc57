import type { Attendance } from "../../lib/online/caller.ts";
import { type Database, placeholders, type Statement } from "../database/database.ts";

// Presence has rows of its own, so it never changes a version. `channel` is the id of a table or a room. `source` is
// "poll", or the instance that has the caller's stream: closing a stream on one instance must not hide a second tab on
// another. A row from "seen" is for someone who is not connected, but was here a moment ago.

/** Outlasts a hidden tab's timers, which a browser may slow to one a minute. */
const POLL_LASTS_MS = 70_000;
/** Outlasts two missed pings. It matters only if the instance is killed. */
const STREAM_LASTS_MS = 40_000;
/** How long a host can be gone before the role passes on. */
const SEEN_LASTS_MS = 60_000;

type ChannelKind = "tables" | "rooms";

export interface Visit {
  id: string;
  caller: string;
}

/** Its lists of callers are sorted. */
interface Stamp {
  version: number;
  attendance: Record<keyof Attendance, string[]>;
}

export const NOBODY: Attendance = { present: [], recent: [] };

function marking({ id, caller }: Visit, source: string, until: number): Statement {
  return {
    sql: `INSERT INTO presence (channel, caller, source, expires_at) VALUES ($1, $2, $3, $4)
      ON CONFLICT (channel, caller, source) DO UPDATE SET expires_at = excluded.expires_at`,
    values: [id, caller, source, until],
  };
}

export function markingSeen(visit: Visit, now: number): Statement {
  return marking(visit, "seen", now + SEEN_LASTS_MS);
}

export async function markPresent(database: Database, visits: Visit[], source: string, now: number): Promise<void> {
  const until = now + (source === "poll" ? POLL_LASTS_MS : STREAM_LASTS_MS);
  await database.batch(visits.map((visit) => marking(visit, source, until)));
}

export async function markGone(database: Database, { id, caller }: Visit, source: string, now: number): Promise<void> {
  await database.batch([
    // A watcher's stream has no row, and leaves none.
    {
      sql:
        `INSERT INTO presence (channel, caller, source, expires_at) SELECT channel, caller, 'seen', CAST($4 AS BIGINT)
        FROM presence WHERE channel = $1 AND caller = $2 AND source = $3
        ON CONFLICT (channel, caller, source) DO UPDATE SET expires_at = excluded.expires_at`,
      values: [id, caller, source, now + SEEN_LASTS_MS],
    },
    { sql: "DELETE FROM presence WHERE channel = $1 AND caller = $2 AND source = $3", values: [id, caller, source] },
  ]);
}

/** Nobody is taken to have left because the site was down. */
export function prolongingPresence(ms: number): Statement {
  return { sql: "UPDATE presence SET expires_at = expires_at + $1", values: [ms] };
}

export async function forgetExpired(database: Database, now: number): Promise<void> {
  await database.batch([{ sql: "DELETE FROM presence WHERE expires_at < $1", values: [now] }]);
}

/** The version and attendance of each table or room that still exists, without reading the rest of it. */
export async function readStamps(
  database: Database,
  kind: ChannelKind,
  ids: string[],
  now: number,
): Promise<Map<string, Stamp>> {
  if (ids.length === 0) return new Map();
  const rows = await database.query<{ id: string; version: number; caller: string | null; source: string }>(
    `SELECT id, version, caller, source FROM ${kind} LEFT JOIN presence ON channel = id AND expires_at > $1
      WHERE id IN (${placeholders(ids.length, 2)}) ORDER BY caller`,
    [now, ...ids],
  );
  const stamps = new Map<string, Stamp>();
  for (const { id, version, caller, source } of rows) {
    if (!stamps.has(id)) stamps.set(id, { version, attendance: { present: [], recent: [] } });
    const { present, recent } = stamps.get(id)!.attendance;
    if (caller === null) continue;
    if (recent.at(-1) !== caller) recent.push(caller);
    if (source !== "seen" && present.at(-1) !== caller) present.push(caller);
  }
  return stamps;
}

export async function readAttendance(
  database: Database,
  kind: ChannelKind,
  id: string,
  now: number,
): Promise<Attendance> {
  return (await readStamps(database, kind, [id], now)).get(id)?.attendance ?? NOBODY;
}
