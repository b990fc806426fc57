import type { PlayerProgress } from "../../lib/rooms/answer.ts";
import type { Run } from "../../lib/rooms/referee.ts";
import type { RoundRecord } from "../../lib/rooms/results.ts";
import type { Room } from "../../lib/rooms/room.ts";
import { parseStoredRecord, parseStoredRoom } from "../../lib/rooms/stored.ts";
import { type Database, insertRow, placeholders, type Statement } from "../database/database.ts";
import { DAY_MS } from "../mazes/senders.ts";

export function insertingRoom(id: string, room: Room, now: number, maker: number | null): Statement {
  return insertRow("rooms", { id, version: room.version, used_at: now, data: JSON.stringify(room), joined: 0, maker });
}

/** Fails unless the stored version is still the one before. */
export function updatingRoom(id: string, room: Room, now: number): Statement {
  return {
    sql: "UPDATE rooms SET version = $2, used_at = $3, data = $4, joined = $6 WHERE id = $1 AND version = $5",
    values: [id, room.version, now, JSON.stringify(room), room.version - 1, room.joined],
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

export interface RunKey {
  id: string;
  round: number;
  player: number;
}

/** Fails if the round has been closed. It writes to the room's row, so that a closing waits for its transaction. */
export function requiringOpenRound({ id, round }: RunKey): Statement {
  const sql = "UPDATE rooms SET closed_round = closed_round WHERE id = $1 AND closed_round < $2";
  return { sql, values: [id, round], mustChange: true };
}

/** A route this long takes no more moves, since its row is written at each. That is 4,000 or more in a maze. */
const MOST_ROUTE_CHARACTERS = 20_000;

/**
 * `run` ends with the `fresh` moves. Fails unless the stored run has just those before them. Each run has a row, so that
 * no racer's move undoes another's.
 */
export function storingRun({ id, round, player }: RunKey, fresh: unknown[], run: Run, now: number): Statement {
  const [from, route] = [run.moves - fresh.length, `${JSON.stringify(fresh).slice(1, -1)},`];
  const values = [id, round, player, run.moves, run.progress, JSON.stringify(run.state), now, route];
  return {
    sql: from === 0
      ? `INSERT INTO room_runs (room_id, round, player, moves, progress, state, moved_at, route)
        SELECT id, CAST($2 AS INTEGER), CAST($3 AS INTEGER), CAST($4 AS INTEGER), CAST($5 AS INTEGER), $6,
        CAST($7 AS BIGINT), $8 FROM rooms WHERE id = $1 ON CONFLICT DO NOTHING`
      : `UPDATE room_runs SET moves = $4, progress = $5, state = $6, moved_at = $7,
        route = CASE WHEN length(route) < ${MOST_ROUTE_CHARACTERS} THEN route || $8 ELSE route END
        WHERE room_id = $1 AND round = $2 AND player = $3 AND moves = $9`,
    values: from === 0 ? values : [...values, from],
    mustChange: true,
  };
}

/** The moves of each player who has made any in a round, or of just one player. A very long route lacks its end. */
export async function readRoutes(
  database: Database,
  { id, round, player }: Omit<RunKey, "player"> & { player?: number },
): Promise<Map<number, unknown[]>> {
  const rows = await database.query<{ player: number; route: string }>(
    `SELECT player, route FROM room_runs WHERE room_id = $1 AND round = $2 AND route IS NOT NULL
      ${player === undefined ? "" : "AND player = $3"}`,
    player === undefined ? [id, round] : [id, round, player],
  );
  return new Map(rows.map(({ player, route }) => [player, JSON.parse(`[${route.slice(0, -1)}]`)]));
}

/** The room's version, and the run if its player has moved. Null if there is no such room. */
export async function readRun(database: Database, key: RunKey): Promise<{ version: number; run: Run | null } | null> {
  const [row] = await database.query<{ version: number; moves: number; progress: number; state: string | null }>(
    `SELECT version, moves, progress, state FROM rooms
      LEFT JOIN room_runs ON room_id = id AND round = $2 AND player = $3 WHERE id = $1`,
    [key.id, key.round, key.player],
  );
  if (!row) return null;
  const { version, moves, progress, state } = row;
  return { version, run: state === null ? null : { moves, progress, state: JSON.parse(state) } };
}

type ProgressRow = PlayerProgress & { id: string; round: number };

/** By room. Runs of a round that has just been replaced may be among them. */
export async function readProgress(database: Database, ids: string[]): Promise<Map<string, ProgressRow[]>> {
  if (ids.length === 0) return new Map();
  const rows = await database.query<ProgressRow>(
    `SELECT room_id AS id, round, player, moves, progress FROM room_runs WHERE room_id IN (${
      placeholders(ids.length)
    })`,
    ids,
  );
  return Map.groupBy(rows, ({ id }) => id);
}

export function runsOfRound(room: Room, rows: ProgressRow[] = []): Map<number, PlayerProgress> {
  const current = rows.filter(({ round }) => round === room.round?.number);
  return new Map(current.map(({ player, moves, progress }) => [player, { player, moves, progress }]));
}

export function forgettingRuns(id: string): Statement {
  return { sql: "DELETE FROM room_runs WHERE room_id = $1", values: [id] };
}

export function recordingRound(id: string, record: RoundRecord): Statement {
  return insertRow("room_results", { room_id: id, round: record.round, data: JSON.stringify(record) });
}

export async function readRecords(database: Database, id: string): Promise<RoundRecord[]> {
  const sql = "SELECT data FROM room_results WHERE room_id = $1 ORDER BY round";
  return (await database.query<{ data: string }>(sql, [id])).map(({ data }) => parseStoredRecord(data));
}

export function listingRoom(id: string, browser: string): Statement {
  return {
    sql: "INSERT INTO room_browsers (room_id, browser) VALUES ($1, $2) ON CONFLICT DO NOTHING",
    values: [id, browser],
  };
}

const LISTED_ON_HOME_PAGE = 4;

export async function roomsListedFor(database: Database, browser: string): Promise<{ id: string; room: Room }[]> {
  const rows = await database.query<{ id: string; data: string }>(
    `SELECT id, data FROM rooms JOIN room_browsers ON room_id = id WHERE browser = $1
      ORDER BY used_at DESC LIMIT ${LISTED_ON_HOME_PAGE}`,
    [browser],
  );
  return rows.map(({ id, data }) => ({ id, room: parseStoredRoom(data) }));
}

export function removingTablesOf(id: string): Statement {
  return { sql: "DELETE FROM tables WHERE room_id = $1", values: [id] };
}

/** Its code, moves, results and tables go with it. False if there is no such room. */
export function removeRoom(database: Database, id: string): Promise<boolean> {
  return database.batch([{ sql: "DELETE FROM rooms WHERE id = $1", values: [id], mustChange: true }]);
}

/** Few enough that play elsewhere is not held up. */
const REMOVED_AT_A_TIME = 50;

/** Long enough for a room that is made in the morning, for the afternoon. */
const EMPTY_ROOM_MS = 8 * 60 * 60 * 1000;

/** A move in its round, or at one of its tables, is a use too. */
export async function removeUnusedRooms(database: Database, now: number): Promise<void> {
  await database.batch([{
    sql: `DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE used_at <= $1
      AND NOT EXISTS (SELECT 1 FROM room_runs WHERE room_id = rooms.id AND moved_at > $1)
      AND NOT EXISTS (SELECT 1 FROM tables WHERE room_id = rooms.id AND moved_at > $1) LIMIT ${REMOVED_AT_A_TIME})`,
    values: [now - DAY_MS],
  }, {
    sql: `DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE joined = 0 AND used_at <= $1
      AND NOT EXISTS (SELECT 1 FROM presence WHERE channel = rooms.id) LIMIT ${REMOVED_AT_A_TIME})`,
    values: [now - EMPTY_ROOM_MS],
  }]);
}
