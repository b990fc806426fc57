import type { SqlValue, Statement } from "./database.ts";

/** `$from, $from+1…`, one for each value. */
export function placeholders(count: number, from = 1): string {
  return Array.from({ length: count }, (_, index) => `$${from + index}`).join(", ");
}

export function insertRow(table: string, row: Record<string, SqlValue>): Statement {
  // A backup file names its own columns, so they are quoted.
  const columns = Object.keys(row).map((column) => `"${column.replaceAll('"', '""')}"`);
  const sql = `INSERT INTO ${table} (${columns}) VALUES (${placeholders(columns.length)})`;
  return { sql, values: Object.values(row) };
}
