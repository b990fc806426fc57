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

const ACTIONS_FILED_TOGETHER = 8;
const ROWS_A_PAGE = 100;
const LISTED_ON_HOME_PAGE = 12;

function listing({ id, listFor = [] }: TableWrite): Statement[] {
  return listFor.map((browser) => ({
    sql: "INSERT INTO table_browsers (browser, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
    values: [browser, id],
  }));
}

function logging(id: string, events: NumberedEvent[]): Statement[] {
  if (events.length === 0) return [];
  const sql = "INSERT INTO table_log (table_id, last_event, events) VALUES ($1, $2, $3)";
  return [{ sql, values: [id, events.at(-1)!.n, JSON.stringify(events)] }];
}

/** The row keeps keys whole, since a slice of a string takes `JSON.stringify` off its quick path. */
function filedKey(actionKey: string): string {
  return actionKey.slice(0, 22);
}

function notingActions(id: string, keys: string[]): Statement[] {
  if (keys.length === 0) return [];
  const rows = keys.map((_, index) => `($1, $${index + 2})`);
  return [{ sql: `INSERT INTO table_actions (table_id, action) VALUES ${rows}`, values: [id, ...keys.map(filedKey)] }];
}

/** On the hour, so that few moves change it. */
function expiryOf({ movedAt, unplayed }: Table): number {
  return Math.ceil(movedAt / HOUR_MS) * HOUR_MS + (unplayed ? KEPT_DAYS.unplayed : KEPT_DAYS.played) * DAY_MS;
}

/** Fails when the site holds `mostTables` already. */
export function inserting(write: TableWrite, mostTables: number): Statement[] {
  const { id, table, table: { maker = null } } = write;
  const sql = `INSERT INTO tables (id, version, moved_at, data, room_id, kept_until, maker)
    SELECT $1, CAST($2 AS INTEGER), CAST($3 AS BIGINT), $4, $5, CAST($6 AS BIGINT), CAST($7 AS INTEGER)
    WHERE (SELECT count(*) FROM tables) < $8`;
  const row = [id, table.version, table.movedAt, JSON.stringify(table), table.room ?? null, expiryOf(table), maker];
  return [{ sql, values: [...row, mostTables], mustChange: true }, ...listing(write), ...logging(id, write.events)];
}

/**
 * The table as it is to be stored, and the statements for that. They fail unless the stored version is still that of
 * `before`, and the action is new. Most moves write only the table's own row, which carries the latest events and
 * action keys until there are enough to be worth filing.
 */
export function updating(write: TableWrite, before: Table): { table: Table; statements: Statement[] } {
  const { id, events, actionKey = null } = write;
  const { after, actions: earlier } = before.unfiled ?? { after: before.latestEvents.at(-1)?.n ?? 0, actions: [] };
  const actions = actionKey ? [...earlier, actionKey] : earlier;
  const mustFile = actions.length >= ACTIONS_FILED_TOGETHER || write.table.latestEvents[0]?.n > after + 1;
  const table = { ...write.table, unfiled: mustFile ? undefined : { after, actions } };

  const statements: Statement[] = [{
    sql: `UPDATE tables SET version = $2, moved_at = $3, data = $4 WHERE id = $1 AND version = $5
      AND NOT EXISTS (SELECT 1 FROM table_actions WHERE table_id = $1 AND action = $6)`,
    values: [id, table.version, table.movedAt, JSON.stringify(table), before.version, actionKey && filedKey(actionKey)],
    mustChange: true,
  }, ...listing(write)];
  if (mustFile) {
    const unlogged = before.latestEvents.filter(({ n }) => n > after);
    statements.push(...logging(id, [...unlogged, ...events]), ...notingActions(id, actions));
  }
  if (expiryOf(table) !== expiryOf(before)) {
    statements.push({ sql: "UPDATE tables SET kept_until = $2 WHERE id = $1", values: [id, expiryOf(table)] });
  }
  return { table, statements };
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

export function hasUnfiledAction({ unfiled }: Table, actionKey: string): boolean {
  return unfiled?.actions.includes(actionKey) ?? false;
}

export async function hasAction(database: Database, id: string, table: Table, actionKey: string): Promise<boolean> {
  const sql = "SELECT 1 FROM table_actions WHERE table_id = $1 AND action = $2";
  return hasUnfiledAction(table, actionKey) || (await database.query(sql, [id, filedKey(actionKey)])).length > 0;
}

/** `table` must have been read already, so that no event can fall between it and the rows. */
export async function readLog(database: Database, id: string, table: Table, after: number): Promise<LogPage> {
  const rows = await database.query<{ events: string }>(
    `SELECT events FROM table_log WHERE table_id = $1 AND last_event > $2 ORDER BY last_event LIMIT ${ROWS_A_PAGE + 1}`,
    [id, after],
  );
  const filed = rows.slice(0, ROWS_A_PAGE).flatMap((row): NumberedEvent[] => JSON.parse(row.events))
    .filter(({ n }) => n > after);
  const last = filed.at(-1)?.n ?? after;
  if (rows.length > ROWS_A_PAGE) return { events: filed, next: last };
  return { events: [...filed, ...table.latestEvents.filter(({ n }) => n > last)], next: null };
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
