import { randomInt } from "node:crypto";
import { message } from "../../lib/messages/message.ts";
import { wake } from "../../lib/tables/play.ts";
import type { Change, Table } from "../../lib/tables/table.ts";
import { tableAfterOutages } from "../../lib/tables/turn_clock.ts";
import type { World } from "../../lib/turns/mod.ts";
import { changeOrRefuse, ChangeQueue } from "../change_queue.ts";
import type { Database, Statement } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { looksLikeId } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import { Uptime } from "../uptime.ts";
import type { Broadcaster } from "./broadcaster.ts";
import { gameOf } from "./games.ts";
import { KeptMoves } from "./kept_moves.ts";
import { inserting, KEPT_DAYS, readTable, type TableWrite, updating, wasRemoved } from "./store.ts";

/** A change, with whatever must be stored in the same transaction. */
type PendingChange = Change & Pick<TableWrite, "actionKey" | "listFor"> & { also?: Statement[] };

/** The one path by which a table changes, for people and bots alike: store, then tell. */
export class TableService {
  readonly queue = new ChangeQueue(message("table.busy"));
  readonly keptMoves: KeptMoves;

  constructor(
    private database: Database,
    private settings: Settings,
    private broadcaster: Broadcaster,
    private uptime: Uptime,
    private clock: () => number,
  ) {
    this.keptMoves = new KeptMoves(database, settings.maxMoves);
  }

  /** Dice are thrown when they are needed, from a source that nothing stored or sent can foretell. */
  world(): World {
    return { now: this.clock(), random: () => randomInt(2 ** 32) / 2 ** 32 };
  }

  async read(id: string): Promise<Table> {
    const table = looksLikeId(id) && await readTable(this.database, id);
    if (table) return tableAfterOutages(table, this.uptime.lostMs());
    if (looksLikeId(id) && await wasRemoved(this.database, id)) {
      throw new Refusal(410, message("table.removed", { days: KEPT_DAYS.played, unplayedDays: KEPT_DAYS.unplayed }));
    }
    throw new Refusal(404, message("table.notFound"));
  }

  /** The statements that store a new table. They fail if the site is full. */
  creating(id: string, pending: PendingChange, maker: number | null): Statement[] {
    this.keptMoves.requireSpaceFor("table", maker);
    const table = { ...pending.table, maker: maker ?? undefined, lostMs: this.uptime.lostMs() };
    return inserting({ ...pending, id, table }, this.settings.maxTables);
  }

  /** Decides on the latest version, and again if another instance wrote first. Null from `decide` changes nothing. */
  change(id: string, decide: (table: Table) => PendingChange | null | Promise<PendingChange | null>): Promise<Table> {
    return this.queue.untilStored(id, async () => {
      const table = await this.read(id);
      const pending = await decide(table);
      if (!pending) return table;
      return this.#store(id, pending, table);
    });
  }

  /**
   * Decides on the version that this instance's streams last heard of, which spares most moves a read. Null if there
   * is none, if `decide` gives null, or if that version proves out of date: `change` then gives the true answer.
   */
  changeWatched(id: string, decide: (table: Table) => PendingChange | null): Promise<Table | null> {
    return this.queue.add(id, async () => {
      const table = this.broadcaster.watched(id);
      const pending = table && decide(tableAfterOutages(table, this.uptime.lostMs()));
      return pending ? await this.#store(id, pending, table) : null;
    });
  }

  /** Makes the table's next change of its own, if that is due: a bot's move, or the end of a countdown. */
  wake(id: string): Promise<Table> {
    return this.change(id, (table) => {
      const attempt = wake(gameOf(table), table, this.settings.botDelayMs, this.world());
      return attempt && changeOrRefuse(attempt);
    });
  }

  /** For a version that has been committed. */
  announce(id: string, table: Table): void {
    this.broadcaster.tell(id, table);
    this.database.announce(`${id} ${table.version}`);
  }

  async #store(id: string, pending: PendingChange, before: Table): Promise<Table | null> {
    if (pending.events.length > 0) this.keptMoves.requireSpaceFor("move", before.maker ?? null);
    const { table, statements } = updating({ ...pending, id }, before);
    if (!await this.database.batch(statements.concat(pending.also ?? []))) return null;
    this.announce(id, table);
    return table;
  }
}
