import { unguessableId } from "../secrets.ts";

/** What the two databases spell differently. */
interface Dialect {
  bytes: string;
  /** Ends a table that is only ever read by its key, so that SQLite keeps one tree for it and not two. */
  byKeyOnly: string;
}

/** Numbered from 1 by their place. A released migration never changes: add another. */
const MIGRATIONS: ((dialect: Dialect) => string)[] = [
  ({ bytes }) => `
    CREATE TABLE mazes (
      id TEXT PRIMARY KEY,
      owner TEXT NOT NULL,
      name TEXT NOT NULL,
      column_count INTEGER NOT NULL,
      row_count INTEGER NOT NULL,
      notices TEXT NOT NULL,
      stored_bytes INTEGER NOT NULL,
      created_at BIGINT NOT NULL,
      packed ${bytes} NOT NULL
    );
    CREATE INDEX mazes_by_owner ON mazes (owner, created_at);
    CREATE TABLE maze_storage (stored_bytes BIGINT NOT NULL);
    INSERT INTO maze_storage (stored_bytes) VALUES (0);
    CREATE TABLE maze_daily_use (
      day INTEGER NOT NULL,
      sender TEXT NOT NULL,
      stored_bytes BIGINT NOT NULL,
      PRIMARY KEY (day, sender)
    );`,
  ({ byKeyOnly }) => `
    CREATE TABLE tables (
      id TEXT PRIMARY KEY,
      version INTEGER NOT NULL,
      moved_at BIGINT NOT NULL,
      wake_at BIGINT,
      data TEXT NOT NULL
    );
    CREATE INDEX tables_by_move ON tables (moved_at);
    CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
    CREATE TABLE table_log (
      table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
      last_event INTEGER NOT NULL,
      events TEXT NOT NULL,
      PRIMARY KEY (table_id, last_event)
    ) ${byKeyOnly};
    CREATE TABLE table_actions (
      table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
      action TEXT NOT NULL,
      PRIMARY KEY (table_id, action)
    ) ${byKeyOnly};
    CREATE TABLE table_browsers (
      table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
      browser TEXT NOT NULL,
      PRIMARY KEY (table_id, browser)
    );
    CREATE INDEX tables_by_browser ON table_browsers (browser);
    CREATE TABLE presence (
      table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
      caller TEXT NOT NULL,
      source TEXT NOT NULL,
      expires_at BIGINT NOT NULL,
      PRIMARY KEY (table_id, caller, source)
    ) ${byKeyOnly};
    CREATE TABLE removed_tables (id TEXT PRIMARY KEY, removed_at BIGINT NOT NULL);`,
  // Restoring a backup of PostgreSQL used to add a row to maze_storage, and each row was a whole further allowance.
  () => `
    DELETE FROM maze_storage;
    INSERT INTO maze_storage (stored_bytes) SELECT COALESCE(SUM(stored_bytes), 0) FROM mazes;
    CREATE UNIQUE INDEX maze_storage_has_one_row ON maze_storage ((stored_bytes IS NULL));
    DROP INDEX tables_by_wake;
    ALTER TABLE tables DROP COLUMN wake_at;
    CREATE TABLE site_secret (only_row INTEGER PRIMARY KEY, secret TEXT NOT NULL);`,
  ({ byKeyOnly }) => `
    CREATE TABLE rooms (id TEXT PRIMARY KEY, version INTEGER NOT NULL, used_at BIGINT NOT NULL, data TEXT NOT NULL);
    CREATE INDEX rooms_by_use ON rooms (used_at);
    CREATE TABLE room_runs (
      room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
      round INTEGER NOT NULL,
      player INTEGER NOT NULL,
      moves INTEGER NOT NULL,
      progress INTEGER NOT NULL,
      moved_at BIGINT NOT NULL,
      state TEXT NOT NULL,
      PRIMARY KEY (room_id, round, player)
    ) ${byKeyOnly};
    CREATE TABLE room_results (
      room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
      round INTEGER NOT NULL,
      data TEXT NOT NULL,
      PRIMARY KEY (room_id, round)
    );
    CREATE TABLE room_browsers (
      room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
      browser TEXT NOT NULL,
      PRIMARY KEY (room_id, browser)
    );
    CREATE INDEX rooms_by_browser ON room_browsers (browser);
    ALTER TABLE tables ADD COLUMN room_id TEXT REFERENCES rooms ON DELETE CASCADE;
    CREATE INDEX tables_by_room ON tables (room_id) WHERE room_id IS NOT NULL;
    CREATE TABLE join_codes (
      code TEXT PRIMARY KEY,
      room_id TEXT REFERENCES rooms ON DELETE CASCADE,
      table_id TEXT REFERENCES tables ON DELETE CASCADE,
      expires_at BIGINT
    );
    CREATE INDEX codes_by_room ON join_codes (room_id);
    CREATE INDEX codes_by_table ON join_codes (table_id);
    CREATE INDEX codes_by_expiry ON join_codes (expires_at);
    CREATE TABLE channel_presence (
      channel TEXT NOT NULL,
      caller TEXT NOT NULL,
      source TEXT NOT NULL,
      expires_at BIGINT NOT NULL,
      PRIMARY KEY (channel, caller, source)
    ) ${byKeyOnly};
    INSERT INTO channel_presence SELECT table_id, caller, source, expires_at FROM presence;
    DROP TABLE presence;
    ALTER TABLE channel_presence RENAME TO presence;`,
  () => `
    CREATE TABLE uptime (only_row INTEGER PRIMARY KEY, alive_at BIGINT NOT NULL, lost_ms BIGINT NOT NULL);
    ALTER TABLE rooms ADD COLUMN closed_round INTEGER NOT NULL DEFAULT 0;`,
  // The senders' hashes had no key, so their addresses could be worked out.
  () => `
    DELETE FROM maze_daily_use;
    CREATE TABLE maze_daily_keys (day INTEGER PRIMARY KEY, secret TEXT NOT NULL);`,
  // An index on `moved_at` was written to at every move. `kept_until` changes once an hour.
  () => `
    DROP INDEX tables_by_move;
    ALTER TABLE tables ADD COLUMN kept_until BIGINT NOT NULL DEFAULT 0;
    UPDATE tables SET kept_until = moved_at + 2592000000;
    CREATE INDEX tables_by_expiry ON tables (kept_until);
    ALTER TABLE rooms ADD COLUMN joined INTEGER NOT NULL DEFAULT 1;
    CREATE INDEX empty_rooms_by_use ON rooms (used_at) WHERE joined = 0;
    ALTER TABLE tables ADD COLUMN maker INTEGER;
    CREATE INDEX tables_by_maker ON tables (maker);
    ALTER TABLE rooms ADD COLUMN maker INTEGER;
    CREATE INDEX rooms_by_maker ON rooms (maker);
    CREATE TABLE maze_makers (
      id TEXT PRIMARY KEY REFERENCES mazes ON DELETE CASCADE,
      maker INTEGER,
      stored_bytes INTEGER NOT NULL
    );
    CREATE INDEX mazes_by_maker ON maze_makers (maker, stored_bytes);
    INSERT INTO site_secret VALUES (1, '${unguessableId()}') ON CONFLICT DO NOTHING;`,
  // A run's moves as JSON, each followed by a comma. Null for a run that began before they were kept.
  () => "ALTER TABLE room_runs ADD COLUMN route TEXT;",
  // A personal code is stored as its hash, with its `player`.
  () => `
    CREATE TABLE lessons (
      room_id TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
      number INTEGER NOT NULL,
      maker INTEGER
    );
    CREATE INDEX lessons_by_maker ON lessons (maker);
    CREATE TABLE lesson_tasks (
      room_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
      task INTEGER NOT NULL,
      data TEXT NOT NULL,
      PRIMARY KEY (room_id, task)
    );
    ALTER TABLE rooms ADD COLUMN deleted_at BIGINT;
    CREATE INDEX rooms_by_deletion ON rooms (deleted_at) WHERE deleted_at IS NOT NULL;
    ALTER TABLE room_runs ADD COLUMN aid TEXT;
    ALTER TABLE room_runs ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE room_runs ADD COLUMN gained_at BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE join_codes ADD COLUMN player INTEGER;
    ALTER TABLE join_codes ADD COLUMN by_host INTEGER;
    ALTER TABLE join_codes ADD COLUMN room_version INTEGER;`,
];

/** What a backup holds, each after any that it refers to. Presence would be stale by the time of a restore. */
export const STORED_TABLES: string[] = [
  "mazes",
  "maze_makers",
  "maze_storage",
  "maze_daily_use",
  "rooms",
  "room_runs",
  "room_results",
  "room_browsers",
  "lessons",
  "lesson_tasks",
  "tables",
  "table_log",
  "table_actions",
  "table_browsers",
  "removed_tables",
  "join_codes",
  "uptime",
];

export function pendingMigrations(version: number, dialect: Dialect): string[] {
  if (version > MIGRATIONS.length) {
    throw new Error(`it is from a newer release (schema ${version}; this one knows ${MIGRATIONS.length})`);
  }
  return MIGRATIONS.slice(version).map((migration) => migration(dialect));
}
