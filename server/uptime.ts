import type { Database } from "./database/database.ts";
import { prolongingPresence } from "./streams/presence.ts";

export const BEAT_MS = 1000;
/** A gap between beats that is longer than this was an outage: after a start or a failure, and at other times. */
const LONGEST_GAP_MS = { afterTrouble: 1500, usually: 5000 };
/** Added to each outage, since a page takes a moment to find that it is over. */
const RECONNECT_MS = 2000;
/** Outlasts the longest clock. After that, an idle site stops writing to its disk. */
const BEATS_ON_FOR_MS = 65 * 60_000;
/** Stored as the time of the last beat while no clock can be running. */
const AT_REST = 0;

interface LastBeat {
  aliveAt: number;
  lostMs: number;
}

/**
 * Counts the time for which no instance could store a move. Every instance writes a beat to one row, and whichever
 * finds a gap adds it to the total. Tables and rooms note the total as they are stored, and so can tell what to give
 * back as they are read.
 */
export class Uptime {
  #last: LastBeat = { aliveAt: AT_REST, lostMs: 0 };
  #longestGapMs = LONGEST_GAP_MS.afterTrouble;
  #askedAt = Date.now();

  constructor(private database: Database) {}

  /** The total so far, with an outage that no beat has yet been able to store. */
  lostMs(): number {
    this.#askedAt = Date.now();
    return this.#last.lostMs + this.#outageUntil(this.#askedAt);
  }

  async beat(): Promise<void> {
    try {
      await this.#read();
      await this.#write();
      this.#longestGapMs = LONGEST_GAP_MS.usually;
    } catch (error) {
      this.#longestGapMs = LONGEST_GAP_MS.afterTrouble;
      throw error;
    }
  }

  #outageUntil(now: number): number {
    const gap = now - this.#last.aliveAt;
    return this.#last.aliveAt !== AT_REST && gap > this.#longestGapMs ? gap + RECONNECT_MS : 0;
  }

  async #read(): Promise<void> {
    const sql = 'SELECT alive_at AS "aliveAt", lost_ms AS "lostMs" FROM uptime';
    const [stored] = await this.database.query<LastBeat>(sql);
    this.#last = stored ?? { aliveAt: AT_REST, lostMs: 0 };
  }

  async #write(): Promise<void> {
    const [now, before] = [Date.now(), this.#last];
    const outage = this.#outageUntil(now);
    const next = { aliveAt: now - this.#askedAt < BEATS_ON_FOR_MS ? now : AT_REST, lostMs: before.lostMs + outage };
    if (next.aliveAt === before.aliveAt) return;
    const beating = {
      sql: `INSERT INTO uptime (only_row, alive_at, lost_ms) VALUES (1, $1, $2)
        ON CONFLICT (only_row) DO UPDATE SET alive_at = $1, lost_ms = $2 WHERE uptime.alive_at = $3`,
      values: [next.aliveAt, next.lostMs, before.aliveAt],
      // Of instances that find one gap together, one counts it.
      mustChange: true,
    };
    if (await this.database.batch([beating, ...outage > 0 ? [prolongingPresence(outage)] : []])) this.#last = next;
    else await this.#read();
  }
}
