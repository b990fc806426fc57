import { message } from "../../lib/messages/message.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../errors.ts";

const TABLES_AT_A_TIME = 1000;
/** By default, a thousand moves at each of the tables that an address may have. */
const ADDRESS_SHARE = 1 / 5;
/** Games that are under way go on for this much longer than new ones can be made. */
const ROOM_TO_FINISH = 1.25;

interface Count {
  total: number;
  byMaker: Map<number | null, number>;
}

const noMoves = (): Count => ({ total: 0, byMaker: new Map() });

/**
 * Bounds the tables' logs, in all and for the address that made them. A running total would be one more row for every
 * move to write, so the tables' versions are added up instead, round and round.
 */
export class KeptMoves {
  #counted = noMoves();
  #counting = noMoves();
  #lastId = "";

  constructor(private database: Database, private most: number) {}

  async countMore(): Promise<void> {
    const rows = await this.database.query<{ id: string; version: number; maker: number | null }>(
      `SELECT id, version, maker FROM tables WHERE id > $1 ORDER BY id LIMIT ${TABLES_AT_A_TIME}`,
      [this.#lastId],
    );
    const count = this.#counting;
    for (const { version, maker } of rows) {
      count.total += version;
      count.byMaker.set(maker, (count.byMaker.get(maker) ?? 0) + version);
    }
    if (rows.length === TABLES_AT_A_TIME) this.#lastId = rows.at(-1)!.id;
    else [this.#counted, this.#counting, this.#lastId] = [count, noMoves(), ""];
  }

  requireSpaceFor(what: "table" | "move", maker: number | null): void {
    const slack = what === "move" ? ROOM_TO_FINISH : 1;
    const share = Math.ceil(this.most * ADDRESS_SHARE);
    if (maker !== null && (this.#counted.byMaker.get(maker) ?? 0) >= share * slack) {
      throw new Refusal(429, message("request.tooManyKept.moves", { limit: share }));
    }
    if (this.#counted.total >= this.most * slack) {
      throw new Refusal(503, message("table.siteMoveLimit", { limit: this.most }));
    }
  }
}
