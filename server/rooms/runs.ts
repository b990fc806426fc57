// The one store of moves, for rounds and for tasks: a row for each player's run.
import type { PlayerProgress } from "../../lib/rooms/answer.ts";
import { LONGEST_THOUGHT_MS, type TaskWork } from "../../lib/rooms/lessons/grid.ts";
import type { Aid, Run } from "../../lib/rooms/referee.ts";
import type { Room } from "../../lib/rooms/room.ts";
import { type RoundBoard, roundTypeOf } from "../../lib/rooms/round_types.ts";
import { roundUnderWay } from "../../lib/rooms/rounds.ts";
import { type Database, placeholders, type Statement } from "../database/database.ts";

export interface RunKey {
  id: string;
  /** A round's number, or `roundOfTask`. */
  round: number;
  player: number;
}

/** Rounds count up from 1, and tasks down from -1. */
export function roundOfTask(task: number): number {
  return -1 - task;
}

/** Fails if the round has been closed. It writes to the room's row, so that a closing waits for its transaction. */
export function requiringOpenRound({ id, round }: RunKey): Statement {
  const sql = "UPDATE rooms SET closed_round = closed_round WHERE id = $1 AND closed_round < $2";
  return { sql, values: [id, round], mustChange: true };
}

/** A route this long takes no more moves, since its row is written at each. That is 4,000 or more in a maze. */
const MOST_ROUTE_CHARACTERS = 20_000;

function insertingRun(onConflict: string): string {
  return `INSERT INTO room_runs (room_id, round, player, moves, progress, state, moved_at, route, aid, gained_at, hints)
    SELECT id, CAST($2 AS INTEGER), CAST($3 AS INTEGER), CAST($4 AS INTEGER), CAST($5 AS INTEGER), $6,
    CAST($7 AS BIGINT), $8, $9, CAST($7 AS BIGINT), CAST($10 AS INTEGER) FROM rooms WHERE id = $1
    ON CONFLICT (room_id, round, player) DO UPDATE SET ${onConflict}`;
}

function takingOver(...columns: string[]): string {
  return columns.map((column) => `${column} = excluded.${column}`).join(", ");
}

/** `gained_at` is put forward by each break, so that from it to `moved_at` is the time spent trying in vain. */
const GAINED_AT_AFTER_BREAK = `CASE WHEN CAST($7 AS BIGINT) - room_runs.moved_at > ${LONGEST_THOUGHT_MS}
  THEN room_runs.gained_at + CAST($7 AS BIGINT) - room_runs.moved_at - ${LONGEST_THOUGHT_MS} ELSE room_runs.gained_at END`;

const WHOLE_RUN = takingOver("moves", "progress", "state", "moved_at", "route", "aid", "gained_at");
// A run that is only a hint has a row already.
const FIRST_MOVES = insertingRun(`${WHOLE_RUN} WHERE room_runs.moves = 0`);
const HINTS = insertingRun(
  `${takingOver("hints", "moved_at")}, gained_at = ${GAINED_AT_AFTER_BREAK} WHERE room_runs.hints < excluded.hints`,
);
const LONGER_ROUTE = `CASE WHEN length(route) < ${MOST_ROUTE_CHARACTERS} THEN route || $8 ELSE route END`;

function routeText(moves: unknown[]): string {
  return `${JSON.stringify(moves).slice(1, -1)},`;
}

/**
 * `run` ends with the `fresh` moves. Fails unless the stored run has just those before them. Each run has a row, so that
 * no player's move undoes another's.
 */
export function storingRun(
  { id, round, player }: RunKey,
  { aid, board }: { aid: Aid; board: RoundBoard },
  fresh: unknown[],
  run: Run,
  now: number,
): Statement {
  const [from, route] = [run.moves - fresh.length, routeText(fresh)];
  const values = [id, round, player, run.moves, run.progress, JSON.stringify(run.state), now, route];
  return {
    sql: from === 0 ? FIRST_MOVES : `UPDATE room_runs SET moves = $4, progress = $5, state = $6, moved_at = $7,
        route = ${roundTypeOf(board).keepsLatestMove ? "$8" : LONGER_ROUTE},
        gained_at = CASE WHEN progress < $5 THEN $7 ELSE ${GAINED_AT_AFTER_BREAK} END
        WHERE room_id = $1 AND round = $2 AND player = $3 AND moves = $9`,
    values: from === 0 ? [...values, aid, 0] : [...values, from],
    mustChange: true,
  };
}

/** Puts a finished run, with its whole route, in the place of one that has `movesBefore` moves. */
export function replacingRun(
  { id, round, player }: RunKey,
  aid: Aid,
  route: unknown[],
  run: Run,
  movesBefore: number,
  now: number,
): Statement {
  return {
    sql:
      `UPDATE room_runs SET moves = $4, progress = $5, state = $6, moved_at = $7, gained_at = $7, route = $8, aid = $9
      WHERE room_id = $1 AND round = $2 AND player = $3 AND moves = $10`,
    values: [
      id,
      round,
      player,
      run.moves,
      run.progress,
      JSON.stringify(run.state),
      now,
      routeText(route),
      aid,
      movesBefore,
    ],
    mustChange: true,
  };
}

/** `hints` is how many the player has had in all, so it can be sent twice. `start` is their run before any move. */
export function storingHints(
  { id, round, player }: RunKey,
  aid: Aid,
  hints: number,
  start: Run,
  now: number,
): Statement {
  return { sql: HINTS, values: [id, round, player, 0, 0, JSON.stringify(start.state), now, "", aid, hints] };
}

/** A round that has ended counts as its task, for each player who came further in it than they had. */
export function keepingRunsAsTask(id: string, round: number, task: number): Statement {
  const columns = "player, moves, progress, state, moved_at, route, aid, gained_at";
  return {
    sql: `INSERT INTO room_runs (room_id, round, ${columns})
      SELECT room_id, CAST($3 AS INTEGER), ${columns} FROM room_runs WHERE room_id = $1 AND round = $2
      ON CONFLICT (room_id, round, player) DO UPDATE SET ${WHOLE_RUN} WHERE room_runs.progress < excluded.progress`,
    values: [id, round, roundOfTask(task)],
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

export interface StoredRun {
  run: Run;
  /** As it was at the first move, so that a board never changes under a player. Null in a round of an earlier release. */
  aid: Aid | null;
  hints: number;
  characters: number;
}

/** The room's version, and the run if its player has begun. Null if there is no such room. */
export async function readRun(
  database: Database,
  key: RunKey,
): Promise<{ version: number; stored: StoredRun | null } | null> {
  type Row = Omit<Run, "state"> & Pick<StoredRun, "aid" | "hints"> & { version: number; state: string | null };
  const [row] = await database.query<Row>(
    `SELECT version, moves, progress, state, aid, hints FROM rooms
      LEFT JOIN room_runs ON room_id = id AND round = $2 AND player = $3 WHERE id = $1`,
    [key.id, key.round, key.player],
  );
  if (!row) return null;
  const { version, moves, progress, state, aid, hints } = row;
  if (state === null) return { version, stored: null };
  return {
    version,
    stored: { run: { moves, progress, state: JSON.parse(state) }, aid, hints, characters: state.length },
  };
}

type WorkRow = TaskWork & { round: number; aid: Aid };

/** Everyone's runs at the lesson's tasks, or one player's. A task that is being played live has its round's too. */
export async function readTaskWork(database: Database, id: string, room: Room, player?: number): Promise<WorkRow[]> {
  const { task: liveTask, number } = roundUnderWay(room) ?? {};
  const rows = await database.query<Omit<WorkRow, "task">>(
    `SELECT round, player, aid, moves, hints, progress, moved_at AS "movedAt", moved_at - gained_at AS "vainMs"
      FROM room_runs WHERE room_id = $1 AND (round < 0 OR round = $2) ${player === undefined ? "" : "AND player = $3"}`,
    [id, liveTask === undefined ? 0 : number!, ...player === undefined ? [] : [player]],
  );
  return rows.map((row) => ({ ...row, task: row.round > 0 ? liveTask! : -1 - row.round }));
}

type ProgressRow = PlayerProgress & { id: string; round: number };

/** By room. Runs of a round that has just been replaced may be among them. */
export async function readProgress(database: Database, ids: string[]): Promise<Map<string, ProgressRow[]>> {
  if (ids.length === 0) return new Map();
  const rows = await database.query<ProgressRow>(
    `SELECT room_id AS id, round, player, moves, progress FROM room_runs
      WHERE room_id IN (${placeholders(ids.length)}) AND round > 0`,
    ids,
  );
  return Map.groupBy(rows, ({ id }) => id);
}

export function runsOfRound(room: Room, rows: ProgressRow[] = []): Map<number, PlayerProgress> {
  const current = rows.filter(({ round }) => round === room.round?.number);
  return new Map(current.map(({ player, moves, progress }) => [player, { player, moves, progress }]));
}

export function forgettingRuns(id: string, of: "rounds" | "tasks"): Statement {
  return { sql: `DELETE FROM room_runs WHERE room_id = $1 AND round ${of === "rounds" ? ">" : "<"} 0`, values: [id] };
}

export function forgettingRunsOf(id: string, player: number): Statement {
  return { sql: "DELETE FROM room_runs WHERE room_id = $1 AND player = $2", values: [id, player] };
}
