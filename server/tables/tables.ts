import { randomInt } from "node:crypto";
import { amended } from "../../lib/tables/advance.ts";
import { answerFor, type TableAnswer } from "../../lib/tables/answer.ts";
import { play } from "../../lib/tables/play.ts";
import { grant, NOT_YOUR_SEAT, type TableRequest } from "../../lib/tables/requests.ts";
import { moveSeat, newTable, offerMove, rematchOf, takeSeat } from "../../lib/tables/seating.ts";
import { summaryFor, type TableSummary } from "../../lib/tables/summary.ts";
import { type Caller, holds, isHost, seatsHeld, statusOf, type Table } from "../../lib/tables/table.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../guards/refusal.ts";
import { hashSecret, unguessableId } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import { inBackground } from "./background.ts";
import type { ActionBody, NewTableBody, SeatBody } from "./bodies.ts";
import { gameOf } from "./games.ts";
import { changeOrRefuse, Keeper } from "./keeper.ts";
import { Rooms } from "./rooms.ts";
import { hasAction, type LogPage, readLog, tablesListedFor } from "./store.ts";

function requireMember(table: Table, caller: Caller): void {
  if (seatsHeld(table, caller).length > 0 || isHost(table, caller)) return;
  throw new Refusal(401, "You have no seat at this table.", { "WWW-Authenticate": "Bearer" });
}

/** All that callers can do with online tables. */
export class Tables {
  readonly rooms: Rooms;
  readonly keeper: Keeper;

  constructor(private database: Database, private settings: Settings, private clock: () => number) {
    this.rooms = new Rooms(database, clock);
    this.keeper = new Keeper(database, settings, this.rooms, clock);
  }

  async create(body: NewTableBody, hostBrowser: string | null): Promise<string> {
    const id = unguessableId();
    const change = changeOrRefuse(newTable(gameOf(body), body, hostBrowser, this.keeper.world()));
    const listFor = hostBrowser ? [hostBrowser] : [];
    if (!await this.database.batch(this.keeper.creating(id, { ...change, listFor }))) throw this.#siteIsFull();
    this.keeper.stored(id, change.table);
    return id;
  }

  /** Takes the first open seat, or the one that a code is moving. */
  async sit(id: string, body: SeatBody, browser: string): Promise<{ seat: number; token: string }> {
    const token = unguessableId();
    const holder = { token: hashSecret(token), browser };
    const seated = await this.keeper.change(id, (table) => {
      const attempt = "code" in body
        ? moveSeat(table, hashSecret(id + body.code), holder, this.clock())
        : takeSeat(gameOf(table), table, { ...body, holder }, this.keeper.world());
      return { ...changeOrRefuse(attempt), listFor: [browser] };
    });
    return { seat: seatsHeld(seated, holder.token)[0], token };
  }

  async look(id: string, caller: Caller): Promise<TableAnswer> {
    return this.#answer(id, await this.keeper.read(id), caller);
  }

  /** As `look`, and counts a player as present. */
  async poll(id: string, caller: Caller): Promise<TableAnswer> {
    const answer = await this.look(id, caller);
    if (answer.seats.length > 0) await inBackground(this.rooms.notePoll({ id, caller: caller! }));
    return answer;
  }

  /** Newest first. */
  async ofBrowser(browser: string): Promise<TableSummary[]> {
    const listed = await tablesListedFor(this.database, browser);
    return listed.flatMap(({ id, table }) => summaryFor(gameOf(table), id, table, browser) ?? []);
  }

  async stream(id: string, caller: Caller): Promise<Response> {
    return this.rooms.enter(id, await this.keeper.read(id), caller);
  }

  async log(id: string, after: number): Promise<LogPage> {
    await this.keeper.read(id);
    return readLog(this.database, id, after);
  }

  async act(id: string, caller: Caller, body: ActionBody): Promise<TableAnswer> {
    // By caller, so that two programs that both count from 1 don't cancel each other's moves.
    const actionKey = hashSecret(`${caller} ${body.id}`).slice(0, 22);
    let isRepeat = false;
    const played = await this.keeper.change(id, async (table) => {
      isRepeat = await hasAction(this.database, id, actionKey);
      if (isRepeat) return null;
      requireMember(table, caller);
      const attempt = play(gameOf(table), table, caller, body, this.keeper.world());
      return { ...changeOrRefuse(attempt), actionKey };
    });
    // Another instance may have stored the first copy just after the table was read.
    return isRepeat ? this.look(id, caller) : this.#answer(id, played, caller);
  }

  async request(id: string, caller: Caller, request: TableRequest): Promise<TableAnswer> {
    const changed = await this.keeper.change(id, (table) => {
      requireMember(table, caller);
      return changeOrRefuse(grant(gameOf(table), table, caller, request, this.keeper.world()));
    });
    return this.#answer(id, changed, caller);
  }

  /** A one-time code that moves a seat to another device. */
  async moveCode(id: string, caller: Caller, seat: number): Promise<string> {
    const code = String(randomInt(1_000_000)).padStart(6, "0");
    await this.keeper.change(id, (table) => {
      requireMember(table, caller);
      const owns = holds(caller, table.seats[seat]);
      return changeOrRefuse(owns ? offerMove(table, seat, hashSecret(id + code), this.clock()) : NOT_YOUR_SEAT);
    });
    return code;
  }

  /** The id of the table that follows this one. The first to ask makes it. */
  async rematch(id: string, caller: Caller): Promise<string> {
    const { rematch } = await this.keeper.change(id, async (table) => {
      requireMember(table, caller);
      if (table.rematch) return null;
      if (statusOf(gameOf(table), table) !== "over") throw new Refusal(409, "This game is not over yet.");
      const [{ count }] = await this.database.query<{ count: number }>("SELECT count(*) AS count FROM tables");
      if (count >= this.settings.maxTables) throw this.#siteIsFull();

      const nextId = unguessableId();
      const next = changeOrRefuse(rematchOf(gameOf(table), table, this.keeper.world()));
      const listFor = table.seats.flatMap(({ holder }) => holder?.browser ?? []);
      const also = this.keeper.creating(nextId, { ...next, listFor });
      return { ...changeOrRefuse(amended({ ...table, rematch: nextId })), also };
    });
    return rematch!;
  }

  async #answer(id: string, table: Table, caller: Caller): Promise<TableAnswer> {
    // The move is stored by now, so it is answered even if presence cannot be read.
    const present = await this.rooms.presentAt(id).catch(() => []);
    return answerFor(gameOf(table), table, caller, { present, now: this.clock() });
  }

  #siteIsFull(): Refusal {
    const limit = this.settings.maxTables.toLocaleString("en");
    return new Refusal(503, `This site has reached its limit of ${limit} tables, so no new one can be made.`);
  }
}
