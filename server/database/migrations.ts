/** The column types that the two databases spell differently. */
export interface ColumnTypes {
  bytes: string;
}

/** Numbered from 1 by their place. A released migration never changes: add another. */
export const MIGRATIONS: ((types: ColumnTypes) => string)[] = [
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
];

export function pendingMigrations(version: number, types: ColumnTypes): string[] {
  if (version > MIGRATIONS.length) {
    throw new Error(`it is from a newer release (schema ${version}; this one knows ${MIGRATIONS.length})`);
  }
  return MIGRATIONS.slice(version).map((migration) => migration(types));
}
