import { linkedToRoom } from "../../lib/rooms/deal.ts";
import { parseStoredTable } from "../../lib/tables/stored.ts";
import type { Change, NumberedEvent, Table } from "../../lib/tables/table.ts";
import type { Database, Statement } from "../database/database.ts";
import { readRoom } from "../rooms/store.ts";

/** One write: a table's next version, and what goes with it in the same transaction. */
export interface TableWrite extends Change {
  id: string;
  /** Names the action that caused it, so that a repeat is known. */
  actionKey?: string;
  /** Browsers whose home page should list the table. */
  listFor?: string[];
}

export interface LogPage {
  events: NumberedEvent[];
  /** The `after` of the next page, or null at the end. */
  next: number | null;
}

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
export const KEPT_DAYS = { played: 30, unplayed: 7 };

const MOVES_A_PAGE = 500;
const LISTED_ON_HOME_PAGE = 12;

function companions({ id, table, events, actionKey, listFor = [] }: TableWrite): Statement[] {
  const statements: Statement[] = listFor.map((browser) => ({
    sql: "INSERT INTO table_browsers (browser, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
    values: [browser, id],
  }));
  if (events.length > 0) {
    statements.push({
      sql: "INSERT INTO table_log (table_id, last_event, events) VALUES ($1, $2, $3)",
      values: [id, table.latestEvents.at(-1)!.n, JSON.stringify(events)],
    });
  }
  if (actionKey) {
    statements.push({
      sql: "INSERT INTO table_actions (table_id, action) VALUES ($1, $2) ON CONFLICT DO NOTHING",
      values: [id, actionKey],
      mustChange: true,
    });
  }
  return statements;
}

/** On the hour, so that few moves change it. */
function expiryOf({ movedAt, unplayed }: Table): number {
  return Math.ceil(movedAt / HOUR_MS) * HOUR_MS + (unplayed ? KEPT_DAYS.unplayed : KEPT_DAYS.played) * DAY_MS;
}

/** Fails when the site holds `mostTables` already. `maker` is the mark of the address that it counts against. */
export function inserting(write: TableWrite, mostTables: number, maker: number | null): Statement[] {
  const { id, table } = write;
  const sql = `INSERT INTO tables (id, version, moved_at, data, room_id, kept_until, maker)
    SELECT $1, CAST($2 AS INTEGER), CAST($3 AS BIGINT), $4, $5, CAST($6 AS BIGINT), CAST($7 AS INTEGER)
    WHERE (SELECT count(*) FROM tables) < $8`;
  const row = [id, table.version, table.movedAt, JSON.stringify(table), table.room ?? null, expiryOf(table), maker];
  return [{ sql, values: [...row, mostTables], mustChange: true }, ...companions(write)];
}

/** Fails unless the stored version is still that of `before`, and the action is new. */
export function updating(write: TableWrite, before: Table): Statement[] {
  const { id, table } = write;
  const sql = "UPDATE tables SET version = $2, moved_at = $3, data = $4 WHERE id = $1 AND version = $5";
  const values = [id, table.version, table.movedAt, JSON.stringify(table), before.version];
  const statements = [{ sql, values, mustChange: true }, ...companions(write)];
  if (expiryOf(table) === expiryOf(before)) return statements;
  return [...statements, { sql: "UPDATE tables SET kept_until = $2 WHERE id = $1", values: [id, expiryOf(table)] }];
}

/** A table that was dealt in format 3 knows nothing of its room but the id. */
async function tableIn(database: Database, json: string): Promise<Table> {
  const table = parseStoredTable(json);
  const stored = table.room && !table.roomHost && await readRoom(database, table.room);
  return stored ? linkedToRoom(table, stored.room) : table;
}

export async function readTablesOfRoom(database: Database, room: string): Promise<Map<string, Table>> {
  const sql = "SELECT id, data FROM tables WHERE room_id = $1 ORDER BY id";
  const rows = await database.query<{ id: string; data: string }>(sql, [room]);
  return new Map(await Promise.all(rows.map(async ({ id, data }) => [id, await tableIn(database, data)] as const)));
}

export async function readTable(database: Database, id: string): Promise<Table | null> {
  const [row] = await database.query<{ data: string }>("SELECT data FROM tables WHERE id = $1", [id]);
  return row ? tableIn(database, row.data) : null;
}

export async function hasAction(database: Database, id: string, actionKey: string): Promise<boolean> {
  const sql = "SELECT 1 FROM table_actions WHERE table_id = $1 AND action = $2";
  return (await database.query(sql, [id, actionKey])).length > 0;
}

export async function readLog(database: Database, id: string, after: number): Promise<LogPage> {
  const rows = await database.query<{ events: string }>(
    `SELECT events FROM table_log WHERE table_id = $1 AND last_event > $2 ORDER BY last_event LIMIT ${
      MOVES_A_PAGE + 1
    }`,
    [id, after],
  );
  const events = rows.slice(0, MOVES_A_PAGE).flatMap((row): NumberedEvent[] => JSON.parse(row.events))
    .filter(({ n }) => n > after);
  return { events, next: rows.length > MOVES_A_PAGE ? events.at(-1)!.n : null };
}

export async function tablesListedFor(database: Database, browser: string): Promise<{ id: string; table: Table }[]> {
  const rows = await database.query<{ id: string; data: string }>(
    `SELECT id, data FROM tables JOIN table_browsers ON table_id = id WHERE browser = $1
      ORDER BY moved_at DESC LIMIT ${LISTED_ON_HOME_PAGE}`,
    [browser],
  );
  return rows.map(({ id, data }) => ({ id, table: parseStoredTable(data) }));
}

/** How long a removed table's link goes on saying that it was removed. */
const REMEMBERED_DAYS = 365;
/** Few enough that play elsewhere is not held up. */
const REMOVED_AT_A_TIME = 50;

/** Its log and presence go with it. False if there is no such table, or if it is to be kept past `expiredBy`. */
export function removeTable(
  database: Database,
  id: string,
  now: number,
  expiredBy: number = Number.MAX_SAFE_INTEGER,
): Promise<boolean> {
  return database.batch([
    { sql: "DELETE FROM tables WHERE id = $1 AND kept_until <= $2", values: [id, expiredBy], mustChange: true },
    { sql: "INSERT INTO removed_tables (id, removed_at) VALUES ($1, $2) ON CONFLICT DO NOTHING", values: [id, now] },
  ]);
}

export async function wasRemoved(database: Database, id: string): Promise<boolean> {
  return (await database.query("SELECT 1 FROM removed_tables WHERE id = $1", [id])).length > 0;
}

export async function removeAbandoned(database: Database, now: number): Promise<void> {
  const sql = `SELECT id FROM tables WHERE kept_until <= $1 LIMIT ${REMOVED_AT_A_TIME}`;
  for (const { id } of await database.query<{ id: string }>(sql, [now])) await removeTable(database, id, now, now);
  await database.batch([{
    sql: "DELETE FROM removed_tables WHERE removed_at < $1",
    values: [now - REMEMBERED_DAYS * DAY_MS],
  }]);
}
