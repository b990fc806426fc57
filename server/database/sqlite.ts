import { DatabaseSync, type StatementSync } from "node:sqlite";
import { setImmediate } from "node:timers";
import { type Database, DatabaseUnavailable, type SqlValue, type Statement } from "./database.ts";
import { pendingMigrations } from "./migrations.ts";

/** Busy, locked, out of memory, read-only, I/O error, corrupt, full and cannot open. */
const UNAVAILABLE_CODES = [5, 6, 7, 8, 10, 11, 13, 14];

interface WaitingBatch extends PromiseWithResolvers<boolean> {
  statements: Iterable<Statement>;
}

function guarded<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  return Promise.try(work).catch((error) => {
    throw UNAVAILABLE_CODES.includes(error?.errcode & 0xff) ? new DatabaseUnavailable(error) : error;
  });
}

export class SqliteDatabase implements Database {
  #connection: DatabaseSync;
  #prepared = new Map<string, StatementSync>();
  #waiting: WaitingBatch[] = [];

  constructor(path: string) {
    this.#connection = new DatabaseSync(path);
    // With NORMAL a commit survives a killed process; only a power cut can lose the last few.
    this.#connection.exec(
      "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
    );
    this.#transaction(() => {
      const version = Number(this.#connection.prepare("PRAGMA user_version").get()!.user_version);
      const pending = pendingMigrations(version, { bytes: "BLOB", byKeyOnly: "WITHOUT ROWID" });
      for (const sql of pending) this.#connection.exec(sql);
      if (pending.length > 0) this.#connection.exec(`PRAGMA user_version = ${version + pending.length}`);
      return true;
    });
  }

  query<Row>(sql: string, values: SqlValue[] = []): Promise<Row[]> {
    return guarded(() => this.#prepare(sql).all(...values) as Row[]);
  }

  batch(statements: Iterable<Statement>): Promise<boolean> {
    const batch = { statements, ...Promise.withResolvers<boolean>() };
    if (this.#waiting.push(batch) === 1) setImmediate(() => this.#commitWaiting());
    return guarded(() => batch.promise);
  }

  /** SQLite serves one instance, so there is nobody to tell or to hear from. */
  announce(): void {}

  listen(): Promise<void> {
    return Promise.resolve();
  }

  async backUp(path: string): Promise<void> {
    await this.query("VACUUM INTO $1", [path]);
  }

  /** Reads a table a row at a time, however large it is. */
  rowsOf(table: string): Iterable<Record<string, SqlValue>> {
    return this.#prepare(`SELECT * FROM ${table}`).iterate() as Iterable<Record<string, SqlValue>>;
  }

  close(): Promise<void> {
    this.#commitWaiting();
    return guarded(() => this.#connection.close());
  }

  #prepare(sql: string): StatementSync {
    if (!this.#prepared.has(sql)) this.#prepared.set(sql, this.#connection.prepare(sql.replace(/\$(?=\d)/g, "?")));
    return this.#prepared.get(sql)!;
  }

  /**
   * Batches that arrive together share one commit, so a server that falls behind gets cheaper, and catches up. If any
   * of them fails, each is run on its own.
   */
  #commitWaiting(): void {
    const group = this.#waiting.splice(0);
    const commit = (batches: WaitingBatch[]): boolean =>
      this.#transaction(() => batches.every(({ statements }) => Iterator.from(statements).every(this.#run)));
    // A generator cannot be run a second time.
    if (group.length > 1 && group.every(({ statements }) => Array.isArray(statements))) {
      try {
        if (commit(group)) return group.forEach(({ resolve }) => resolve(true));
      } catch {
        // Running them one by one gives the error to the batch that caused it.
      }
    }
    for (const batch of group) batch.resolve(Promise.try(() => commit([batch])));
  }

  #run = ({ sql, values = [], mustChange }: Statement): boolean =>
    this.#prepare(sql).run(...values).changes > 0 || !mustChange;

  #transaction(work: () => boolean): boolean {
    this.#prepare("BEGIN IMMEDIATE").run();
    try {
      const keep = work();
      if (keep) this.#prepare("COMMIT").run();
      return keep;
    } finally {
      if (this.#connection.isTransaction) this.#prepare("ROLLBACK").run();
    }
  }
}
