import { createHmac } from "node:crypto";
import { message } from "../lib/messages/message.ts";
import type { Database } from "./database/database.ts";
import { Refusal } from "./errors.ts";
import { type Calling, limitedAddress, type RateLimiter } from "./rate_limit.ts";
import type { Settings } from "./settings.ts";

interface CountingSite {
  settings: Settings;
  database: Database;
  secret: string;
  dailyMoves: RateLimiter;
}

/** Each is a row that is kept. This is 2,000 for each of a large school's 250 tables. */
const MOVES_A_DAY = 500_000;
/** About the size of such a row. */
const CHARACTERS_A_MOVE = 500;

const MOST_KEPT = {
  tables: "maxTablesPerAddress",
  rooms: "maxRoomsPerAddress",
  lessons: "maxLessonsPerAddress",
} as const;

/** One address's share of what the site keeps, so that it cannot fill the site for everyone. */
export class Allowance {
  readonly address: string | null;
  #site: CountingSite;

  constructor(ctx: Calling<CountingSite>) {
    this.address = limitedAddress(ctx);
    this.#site = ctx.state.site;
  }

  /** Stored with what the address makes. It is only 16 bits, so tens of thousands of addresses have each mark. */
  get mark(): number | null {
    return this.address === null
      ? null
      : createHmac("sha256", this.#site.secret).update(this.address).digest().readUint16BE();
  }

  async requireSpaceFor(more: number, things: keyof typeof MOST_KEPT): Promise<void> {
    if (this.address === null) return;
    const { database, settings } = this.#site;
    const limit = settings[MOST_KEPT[things]];
    const sql = `SELECT count(*) AS count FROM ${things} WHERE maker = $1`;
    const [{ count }] = await database.query<{ count: number }>(sql, [this.mark]);
    if (count + more > limit) throw new Refusal(429, message(`request.tooManyKept.${things}`, { limit }));
  }

  /** For a move at a table, or the taking of a seat or of a place in a room. */
  countMove(): void {
    this.countKept(CHARACTERS_A_MOVE);
  }

  /** For work at a task, whose moves differ a hundredfold in what they add. */
  countKept(characters: number): void {
    const moves = characters / CHARACTERS_A_MOVE;
    const wait = this.address === null ? 0 : this.#site.dailyMoves.take(this.address, MOVES_A_DAY, Date.now(), moves);
    if (wait === 0) return;
    throw new Refusal(429, message("request.tooManyMoves", { limit: MOVES_A_DAY }), { "Retry-After": String(wait) });
  }
}
