import type { RoundRecord } from "../../lib/rooms/results.ts";
import type { Room } from "../../lib/rooms/room.ts";
import type { RoundPlan } from "../../lib/rooms/rounds.ts";
import { parseStoredRecord, parseStoredRoom } from "../../lib/rooms/stored.ts";
import { type Database, insertRow, placeholders, type Statement } from "../database/database.ts";
import { DAY_MS } from "../mazes/senders.ts";

export function insertingRoom(id: string, room: Room, now: number, maker: number | null): Statement {
  return insertRow("rooms", { id, version: room.version, used_at: now, data: JSON.stringify(room), joined: 0, maker });
}

/** Fails unless the stored version is still the one before. */
export function updatingRoom(id: string, room: Room, now: number): Statement {
  return {
    sql: `UPDATE rooms SET version = $2, used_at = $3, data = $4, joined = $6, deleted_at = $7
      WHERE id = $1 AND version = $5`,
    values: [
      id,
      room.version,
      now,
      JSON.stringify(room),
      room.version - 1,
      room.joined,
      room.lesson?.deletedAt ?? null,
    ],
    mustChange: true,
  };
}

/** `closedRound` is the number of the latest round that takes no more moves. */
export async function readRoom(database: Database, id: string): Promise<{ room: Room; closedRound: number } | null> {
  const sql = "SELECT data, closed_round FROM rooms WHERE id = $1";
  const [row] = await database.query<{ data: string; closed_round: number }>(sql, [id]);
  return row ? { room: parseStoredRoom(row.data), closedRound: row.closed_round } : null;
}

/** Fails if the room has changed since it was read. */
export function closingRound(id: string, { version, round }: Room): Statement {
  const sql = "UPDATE rooms SET closed_round = $3 WHERE id = $1 AND version = $2";
  return { sql, values: [id, version, round!.number], mustChange: true };
}

export async function readVersions(database: Database, ids: string[]): Promise<Map<string, number>> {
  const sql = `SELECT id, version FROM rooms WHERE id IN (${placeholders(ids.length)})`;
  const rows = await database.query<{ id: string; version: number }>(sql, ids);
  return new Map(rows.map(({ id, version }) => [id, version]));
}

/** Fails if the room has changed since it was read. It writes to the room's row, so that a change waits for it. */
export function requiringVersion(id: string, { version }: Room): Statement {
  const sql = "UPDATE rooms SET closed_round = closed_round WHERE id = $1 AND version = $2";
  return { sql, values: [id, version], mustChange: true };
}

export function recordingRound(id: string, record: RoundRecord): Statement {
  return insertRow("room_results", { room_id: id, round: record.round, data: JSON.stringify(record) });
}

export async function readRecords(database: Database, id: string): Promise<RoundRecord[]> {
  const sql = "SELECT data FROM room_results WHERE room_id = $1 ORDER BY round";
  return (await database.query<{ data: string }>(sql, [id])).map(({ data }) => parseStoredRecord(data));
}

/** It takes the place of the room's last lesson. */
export function storingLesson(id: string, number: number, plans: RoundPlan[], maker: number | null): Statement[] {
  return [
    { sql: "DELETE FROM lessons WHERE room_id = $1", values: [id] },
    insertRow("lessons", { room_id: id, number, maker }),
    ...plans.map((plan, task) => insertRow("lesson_tasks", { room_id: id, task, data: JSON.stringify(plan) })),
  ];
}

/** Null if there is no such task, or if the room has had another lesson since. */
export async function readTask(
  database: Database,
  id: string,
  lesson: number,
  task: number,
): Promise<RoundPlan | null> {
  const sql =
    "SELECT data FROM lesson_tasks JOIN lessons USING (room_id) WHERE room_id = $1 AND number = $2 AND task = $3";
  const [row] = await database.query<{ data: string }>(sql, [id, lesson, task]);
  return row ? JSON.parse(row.data) : null;
}

export async function countLessons(database: Database): Promise<number> {
  return (await database.query<{ count: number }>("SELECT count(*) AS count FROM lessons"))[0].count;
}

export function listingRoom(id: string, browser: string): Statement {
  return {
    sql: "INSERT INTO room_browsers (room_id, browser) VALUES ($1, $2) ON CONFLICT DO NOTHING",
    values: [id, browser],
  };
}

/** Or each move to another device would leave a row behind. */
export function unlistingOthers(id: string, { host, otherHost, members }: Room): Statement {
  const browsers = [host, otherHost ?? host, ...members.map(({ holder }) => holder)].map(({ browser }) => browser);
  const sql = `DELETE FROM room_browsers WHERE room_id = $1 AND browser NOT IN (${placeholders(browsers.length, 2)})`;
  return { sql, values: [id, ...browsers] };
}

/** Homework is counted apart, since later rooms must not push out the only way back to it. */
const LISTED_ON_HOME_PAGE = { rooms: 4, homework: 30 };

export async function roomsListedFor(
  database: Database,
  browser: string,
  now: number,
): Promise<{ id: string; room: Room }[]> {
  const latest = (kind: keyof typeof LISTED_ON_HOME_PAGE, condition: string): string =>
    `SELECT * FROM (SELECT id, data, used_at FROM rooms JOIN room_browsers ON room_id = id
      WHERE browser = $1 AND ${condition} ORDER BY used_at DESC LIMIT ${LISTED_ON_HOME_PAGE[kind]}) AS ${kind}`;
  const rows = await database.query<{ id: string; data: string }>(
    `${latest("rooms", "deleted_at IS NULL")} UNION ALL ${latest("homework", "deleted_at > $2")} ORDER BY used_at DESC`,
    [browser, now],
  );
  return rows.map(({ id, data }) => ({ id, room: parseStoredRoom(data) }));
}

export function removingTablesOf(id: string): Statement {
  return { sql: "DELETE FROM tables WHERE room_id = $1", values: [id] };
}

/** Its codes, moves, results, tasks and tables go with it. False if there is no such room. */
export function removeRoom(database: Database, id: string): Promise<boolean> {
  return database.batch([{ sql: "DELETE FROM rooms WHERE id = $1", values: [id], mustChange: true }]);
}

/** Few enough that play elsewhere is not held up. */
const REMOVED_AT_A_TIME = 50;

/** Long enough for a room that is made in the morning, for the afternoon. */
const EMPTY_ROOM_MS = 8 * 60 * 60 * 1000;

/** A move in its round, or at one of its tables, is a use too. Homework goes on its day, used or not. */
export async function removeUnusedRooms(database: Database, now: number): Promise<void> {
  await database.batch([{
    sql: `DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE used_at <= $1 AND deleted_at IS NULL
      AND NOT EXISTS (SELECT 1 FROM room_runs WHERE room_id = rooms.id AND moved_at > $1)
      AND NOT EXISTS (SELECT 1 FROM tables WHERE room_id = rooms.id AND moved_at > $1) LIMIT ${REMOVED_AT_A_TIME})`,
    values: [now - DAY_MS],
  }, {
    sql: `DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE joined = 0 AND used_at <= $1 AND deleted_at IS NULL
      AND NOT EXISTS (SELECT 1 FROM presence WHERE channel = rooms.id) LIMIT ${REMOVED_AT_A_TIME})`,
    values: [now - EMPTY_ROOM_MS],
  }, {
    sql: `DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE deleted_at <= $1 LIMIT ${REMOVED_AT_A_TIME})`,
    values: [now],
  }]);
}
