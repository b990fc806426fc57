import type { Maze } from "../../lib/maze/mod.ts";
import { packMaze, unpackMaze } from "../../lib/maze/pack.ts";
import { routeNotice } from "../../lib/maze/solve.ts";
import { english } from "../../lib/messages/english.ts";
import type { Message } from "../../lib/messages/message.ts";
import type { Database } from "../database/database.ts";
import { looksLikeId, unguessableId } from "../secrets.ts";
import { DAY_MS, senderOf } from "./senders.ts";

/** About what a row and its indexes take besides the maze, so that many tiny uploads count too. */
const ROW_BYTES = 256;

export interface StoredMaze {
  name: string;
  maze: Maze;
  /** The reader's notices about the file that was sent. Older uploads have them as English sentences. */
  notices: (Message | string)[];
  /** The key of the browser that sent it. */
  owner: string;
}

interface UploadSummary {
  id: string;
  name: string;
  columns: number;
  rows: number;
}

interface UploadLimits {
  address: string;
  dailyBytes: number;
  /** The address's mark, and how much may be kept under it. Null for no such limit. */
  mark: number | null;
  keptBytes: number;
  totalBytes: number;
}

type Stored = { id: string } | { over: "daily" | "kept" | "total" };

const KEPT_BYTES = "SELECT COALESCE(SUM(stored_bytes), 0) AS kept FROM maze_makers WHERE maker = $1";
/** More would make a slow page. The older ones still open by their links, and are listed as these are deleted. */
const MOST_LISTED = 300;

const SAME_UPLOAD = "SELECT id FROM mazes WHERE owner = $1 AND name = $2 AND packed = $3";

/**
 * A maze that its owner has already stored under this name keeps its id, and costs nothing. That and the allowances
 * are checked in the transaction that stores it, whose first statement makes uploads that race take turns.
 */
export async function storeMaze(
  database: Database,
  upload: StoredMaze,
  allowance: UploadLimits,
  now: number,
): Promise<Stored> {
  const { name, maze, notices, owner } = upload;
  const id = unguessableId();
  const packed = packMaze(maze);
  const bytes = packed.length + ROW_BYTES;
  const day = Math.floor(now / DAY_MS);
  const sender = await senderOf(database, allowance.address, day);
  const stored = await database.batch([
    {
      sql: "UPDATE maze_storage SET stored_bytes = stored_bytes + $1 WHERE stored_bytes <= $2",
      values: [bytes, allowance.totalBytes - bytes],
      mustChange: true,
    },
    {
      sql: `UPDATE maze_storage SET stored_bytes = stored_bytes WHERE NOT EXISTS (${SAME_UPLOAD})`,
      values: [owner, name, packed],
      mustChange: true,
    },
    {
      sql: "INSERT INTO maze_daily_use (day, sender, stored_bytes) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING",
      values: [day, sender],
    },
    {
      sql: `UPDATE maze_daily_use SET stored_bytes = stored_bytes + $1
            WHERE day = $2 AND sender = $3 AND stored_bytes <= $4`,
      values: [bytes, day, sender, allowance.dailyBytes - bytes],
      mustChange: true,
    },
    {
      sql: `INSERT INTO mazes (id, owner, name, column_count, row_count, notices, stored_bytes, created_at, packed)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
      values: [id, owner, name, maze.columns, maze.rows, JSON.stringify(notices), bytes, now, packed],
    },
    {
      sql: `INSERT INTO maze_makers (maker, id, stored_bytes)
            SELECT CAST($1 AS INTEGER), $2, CAST($3 AS INTEGER) WHERE (${KEPT_BYTES}) <= $4`,
      values: [allowance.mark, id, bytes, allowance.keptBytes - bytes],
      mustChange: true,
    },
  ]);
  if (stored) return { id };
  const [same] = await database.query<{ id: string }>(SAME_UPLOAD, [owner, name, packed]);
  if (same) return { id: same.id };
  const full = await database.query("SELECT 1 FROM maze_storage WHERE stored_bytes > $1", [
    allowance.totalBytes - bytes,
  ]);
  const [{ kept }] = await database.query<{ kept: number }>(KEPT_BYTES, [allowance.mark]);
  return { over: full.length > 0 ? "total" : kept + bytes > allowance.keptBytes ? "kept" : "daily" };
}

/** The page works out the notices about the route again, and must know them so as not to say them twice. */
function readNotices(json: string): StoredMaze["notices"] {
  const aboutRoute = [null, 0].map((moves) => routeNotice(moves)!);
  return JSON.parse(json).map((notice: Message | string) =>
    aboutRoute.find((known) => english(known) === notice) ?? notice
  );
}

/** The maze is unpacked only when it is asked for, since its page needs just the packed form. */
export async function findUpload(database: Database, id: string): Promise<StoredMaze & { packed: Uint8Array } | null> {
  const [row] = await database.query<{ name: string; owner: string; notices: string; packed: Uint8Array }>(
    "SELECT name, owner, notices, packed FROM mazes WHERE id = $1",
    [id],
  );
  return row
    ? {
      ...row,
      notices: readNotices(row.notices),
      get maze(): Maze {
        const maze = unpackMaze(row.packed);
        if (!maze.ok) throw new Error(english(maze.error));
        return maze.value;
      },
    }
    : null;
}

/** 0 if there is no such upload. */
export async function storedBytesOf(database: Database, id: string): Promise<number> {
  if (!looksLikeId(id)) return 0;
  const [row] = await database.query<{ stored_bytes: number }>("SELECT stored_bytes FROM mazes WHERE id = $1", [id]);
  return row?.stored_bytes ?? 0;
}

/** Newest first. */
export function listUploads(database: Database, owner: string): Promise<UploadSummary[]> {
  return database.query<UploadSummary>(
    `SELECT id, name, column_count AS "columns", row_count AS "rows" FROM mazes
     WHERE owner = $1 ORDER BY created_at DESC, id LIMIT ${MOST_LISTED}`,
    [owner],
  );
}

/** False if `owner` has no such upload. Its space is given back to the site, but not to the day's allowance. */
export function deleteUpload(database: Database, id: string, owner: string): Promise<boolean> {
  const values = [id, owner];
  return database.batch([
    {
      sql: `UPDATE maze_storage SET stored_bytes =
              stored_bytes - COALESCE((SELECT mazes.stored_bytes FROM mazes WHERE id = $1 AND owner = $2), 0)`,
      values,
    },
    { sql: "DELETE FROM mazes WHERE id = $1 AND owner = $2", values, mustChange: true },
  ]);
}
