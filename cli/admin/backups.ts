import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { type Database, insertRow, type Statement } from "../../server/database/database.ts";
import { STORED_TABLES } from "../../server/database/migrations.ts";
import { SqliteFile } from "../../server/database/sqlite_file.ts";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

async function contentsOf(database: Database): Promise<{ isEmpty: boolean; words: string }> {
  const [{ uploads, games, rooms }] = await database.query<{ uploads: number; games: number; rooms: number }>(
    `SELECT (SELECT count(*) FROM mazes) AS uploads, (SELECT count(*) FROM tables) AS games,
      (SELECT count(*) FROM rooms) AS rooms`,
  );
  const parts = [counted(uploads, "upload"), counted(games, "table"), ...rooms > 0 ? [counted(rooms, "room")] : []];
  return { isEmpty: uploads + games + rooms === 0, words: new Intl.ListFormat("en-GB").format(parts) };
}

/** A backup outlives the day, and with the day's key it would give away the addresses that uploaded. */
function wipeDailyKeys(path: string): void {
  using copy = new DatabaseSync(path);
  copy.exec("PRAGMA secure_delete = ON; DELETE FROM maze_daily_keys");
}

export async function backUp(database: Database, path: string): Promise<string> {
  if (existsSync(path)) throw new Error(`${path} exists already. A backup is never written over another file.`);
  // A backup that fails half way must not look like a whole one.
  const unfinished = `${path}.${Deno.pid}.partial`;
  try {
    await database.backUp(unfinished);
    wipeDailyKeys(unfinished);
    await Deno.rename(unfinished, path);
  } finally {
    if (existsSync(unfinished)) await Deno.remove(unfinished);
  }
  return `Backed up ${(await contentsOf(database)).words} to ${path}.`;
}

/** Opens a copy, so that bringing an older backup up to date leaves the file itself alone. */
function openBackup(path: string, folder: string): SqliteFile {
  if (!existsSync(path)) throw new Error(`There is no file ${path}.`);
  const copy = join(folder, "backup.sqlite");
  try {
    Deno.copyFileSync(path, copy);
    Deno.chmodSync(copy, 0o600);
    using check = new DatabaseSync(copy);
    if (check.prepare("PRAGMA quick_check").get()!.quick_check !== "ok") throw new Error("it is damaged");
    if (!check.prepare("SELECT 1 FROM sqlite_master WHERE name = 'mazes'").get()) throw new Error("it is not a backup");
    return new SqliteFile(copy);
  } catch (error) {
    throw new Error(
      `${path} cannot be restored: ${error instanceof Error ? error.message : error}. Nothing was changed.`,
    );
  }
}

function* replacingWith(backup: SqliteFile): Generator<Statement> {
  for (const table of STORED_TABLES.toReversed()) yield { sql: `DELETE FROM ${table}` };
  for (const table of STORED_TABLES) for (const row of backup.rowsOf(table)) yield insertRow(table, row);
}

/** In one transaction, so a restore that fails leaves the database as it was. */
export async function restore(database: Database, path: string, replace: boolean): Promise<string> {
  const folder = await Deno.makeTempDir({ prefix: "rainy-day-restore-" });
  try {
    using backup = openBackup(path, folder);
    const present = await contentsOf(database);
    if (!present.isEmpty && !replace) {
      throw new Error(`The database holds ${present.words}. Add --replace to put the backup in their place.`);
    }
    await database.load(replacingWith(backup));
    return `Restored ${(await contentsOf(database)).words}.`;
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
