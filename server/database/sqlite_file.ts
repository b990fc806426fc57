import { DatabaseSync, type StatementSync } from "node:sqlite";
import type { SqlValue, Statement } from "./database.ts";
import { pendingMigrations } from "./migrations.ts";

/** Holds the pages that a few thousand tables in play write to. */
const CACHE_KIB = 24 * 1024;

/** One connection to a SQLite file. Every call blocks its thread, for up to two seconds if another process is writing. */
export class SqliteFile implements Disposable {
  #connection: DatabaseSync;
  #prepared = new Map<string, StatementSync>();

  /** Without `fsync` a commit survives a killed process, but a power cut can lose the last few. */
  constructor(path: string, fsync: boolean = true) {
    this.#connection = new DatabaseSync(path);
    try {
      this.#connection.exec(`PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;
        PRAGMA cache_size = -${CACHE_KIB}; PRAGMA synchronous = ${fsync ? "FULL" : "NORMAL"}`);
      // Looking first means that an up-to-date file opens even while it is locked.
      if (this.#pendingMigrations().length > 0) this.#transaction(() => this.#migrate());
    } catch (error) {
      this.#connection.close();
      throw error;
    }
  }

  query<Row>(sql: string, values: SqlValue[] = []): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  /** Runs the statements as one transaction. False if a `mustChange` undid it. */
  commit(statements: Iterable<Statement>): boolean {
    const run = ({ sql, values = [], mustChange }: Statement): boolean =>
      this.#prepare(sql).run(...values).changes > 0 || !mustChange;
    return this.#transaction(() => Iterator.from(statements).every(run));
  }

  /** Reads a table a row at a time, however large it is. */
  rowsOf(table: string): Iterable<Record<string, SqlValue>> {
    return this.#prepare(`SELECT * FROM ${table}`).iterate() as Iterable<Record<string, SqlValue>>;
  }

  [Symbol.dispose](): void {
    this.#connection.close();
  }

  #version(): number {
    return this.query<{ user_version: number }>("PRAGMA user_version")[0].user_version;
  }

  #pendingMigrations(): string[] {
    return pendingMigrations(this.#version(), { bytes: "BLOB", byKeyOnly: "WITHOUT ROWID" });
  }

  #migrate(): boolean {
    for (const sql of this.#pendingMigrations()) {
      this.#connection.exec(`${sql} PRAGMA user_version = ${this.#version() + 1}`);
    }
    return true;
  }

  #prepare(sql: string): StatementSync {
    if (!this.#prepared.has(sql)) this.#prepared.set(sql, this.#connection.prepare(sql.replace(/\$(?=\d)/g, "?")));
    return this.#prepared.get(sql)!;
  }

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
