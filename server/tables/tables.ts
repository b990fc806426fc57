import { randomInt } from "node:crypto";
import { message } from "../../lib/messages/message.ts";
import { type Attendance, type Caller, holds } from "../../lib/online/caller.ts";
import { followRoom, withLatestTables } from "../../lib/rooms/deal.ts";
import { memberFor, type Room, shownName } from "../../lib/rooms/room.ts";
import { noteArrival } from "../../lib/tables/absence.ts";
import { answerFor, summaryFor, type TableAnswer, type TableSummary } from "../../lib/tables/answer.ts";
import { isMember } from "../../lib/tables/host.ts";
import { newTable } from "../../lib/tables/new_table.ts";
import { playAction } from "../../lib/tables/play.ts";
import { applyRequest, NOT_YOUR_SEAT, type TableRequest } from "../../lib/tables/requests.ts";
import type { Animal } from "../../lib/players/animals.ts";
import { claimSeat, offerMove, seatExpected } from "../../lib/tables/seating.ts";
import {
  type ChangeResult,
  freedFrom,
  isOpenSeat,
  nextVersion,
  seatsHeld,
  statusOf,
  type Table,
} from "../../lib/tables/table.ts";
import { tableAfterOutages } from "../../lib/tables/turn_clock.ts";
import type { Allowance } from "../allowance.ts";
import { logFailure } from "../background.ts";
import { changeOrRefuse } from "../change_queue.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { tableCode } from "../join_codes.ts";
import type { RoomWrite } from "../rooms/room_service.ts";
import { readRoom } from "../rooms/store.ts";
import { hashSecret, tokenFor, unguessableId } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import type { EventStream } from "../streams/event_stream.ts";
import { markingSeen, NOBODY, readAttendance } from "../streams/presence.ts";
import { Uptime } from "../uptime.ts";
import { type ActionBody, actionIn, type NewTableBody, type SeatBody } from "./bodies.ts";
import { BotTimers } from "./bot_timers.ts";
import { Broadcaster } from "./broadcaster.ts";
import { gameOf } from "./games.ts";
import {
  hasAction,
  hasUnfiledAction,
  type LogPage,
  readLog,
  readTablesOfRoom,
  tablesListedFor,
  updating,
} from "./store.ts";
import { TableService } from "./table_service.ts";

export function requireMember(table: Table, caller: Caller): void {
  if (isMember(table, caller)) return;
  const reason = freedFrom(table, caller).length > 0 ? message("table.seatFreed") : message("table.noSeat");
  throw new Refusal(401, reason, { "WWW-Authenticate": "Bearer" });
}

/** By caller, so that two programs that both count from 1 don't cancel each other's moves. */
function keyOfAction(caller: Caller, { id }: ActionBody): string {
  return hashSecret(`${caller} ${id}`);
}

/** What callers can do with online tables. */
export class Tables {
  readonly broadcaster: Broadcaster;
  readonly service: TableService;
  readonly bots: BotTimers;

  constructor(
    private database: Database,
    private settings: Settings,
    private uptime: Uptime,
    private clock: () => number,
  ) {
    this.broadcaster = new Broadcaster(database, uptime, clock, (id, table) => this.bots.noteChange(id, table));
    this.service = new TableService(database, settings, this.broadcaster, uptime, clock);
    this.bots = new BotTimers({
      botDelayMs: settings.botDelayMs,
      clock,
      isWatched: (id) => this.broadcaster.watched(id) !== undefined,
      wake: (id) => this.service.wake(id),
    });
  }

  async create(body: NewTableBody, hostBrowser: string | null, allowance: Allowance): Promise<string> {
    await allowance.requireSpaceFor(1, "tables");
    const id = unguessableId();
    const change = changeOrRefuse(newTable(gameOf(body), body, hostBrowser, this.service.world()));
    const listFor = hostBrowser ? [hostBrowser] : [];
    const seen = listFor.map((caller) => markingSeen({ id, caller }, this.clock()));
    if (!await this.database.batch([...this.service.creating(id, { ...change, listFor }, allowance.mark), ...seen])) {
      throw this.#siteIsFull();
    }
    return id;
  }

  /** Takes an open seat, or the one that a code is moving. The same `key` gives the same token, and so the same seat. */
  async sit(id: string, body: SeatBody, browser: string, caller: Caller): Promise<{ seat: number; token: string }> {
    const token = tokenFor(id, body.key);
    const holder = { token: hashSecret(token), browser };
    const seated = await this.service.change(id, async (table) => {
      const claim = "code" in body
        ? { codeHash: hashSecret(id + body.code) }
        : { ...body, ...table.room && await this.#asMemberOf(table.room, caller) };
      const attempt = claimSeat(gameOf(table), table, claim, holder, await this.attendance(id), this.service.world());
      return { ...changeOrRefuse(attempt), listFor: [browser] };
    });
    this.bots.noteCall(id, seated);
    await logFailure(this.broadcaster.noteSeen({ id, caller: browser }));
    return { seat: seatsHeld(seated, holder.token)[0], token };
  }

  async look(id: string, caller: Caller): Promise<TableAnswer> {
    return this.#answer(id, await this.#arrive(id, caller), caller);
  }

  /** As `look`, and counts a player as present. */
  async poll(id: string, caller: Caller): Promise<TableAnswer> {
    const table = await this.#arrive(id, caller);
    this.bots.noteCall(id, table);
    const attendance = await this.broadcaster.attendanceAt(id);
    if (isMember(table, caller)) await logFailure(this.broadcaster.notePoll({ id, caller: caller! }));
    return answerFor(gameOf(table), table, caller, attendance, this.clock());
  }

  /** The caller's polls no longer count them as present. */
  async endPolling(id: string, caller: Caller): Promise<void> {
    if (isMember(await this.service.read(id), caller)) await this.broadcaster.notePollingEnded({ id, caller: caller! });
  }

  /** Newest first. */
  async ofBrowser(browser: string): Promise<TableSummary[]> {
    const listed = await tablesListedFor(this.database, browser);
    return listed.flatMap(({ id, table }) => summaryFor(gameOf(table), id, table, browser) ?? []);
  }

  async stream(id: string, caller: Caller, allowance: Allowance): Promise<EventStream> {
    const table = await this.#arrive(id, caller);
    this.bots.noteCall(id, table);
    const stream = await this.broadcaster.enter(id, table, caller);
    this.#takeMovesFrom(stream, id, caller, allowance);
    return stream;
  }

  async log(id: string, after: number): Promise<LogPage> {
    const table = await this.service.read(id);
    this.bots.noteCall(id, table);
    return readLog(this.database, id, table, after);
  }

  async act(id: string, caller: Caller, body: ActionBody): Promise<TableAnswer> {
    const atOnce = await this.#actAtOnce(id, caller, body);
    if (atOnce) return this.#answer(id, atOnce, caller);

    const actionKey = keyOfAction(caller, body);
    let isRepeat = false;
    const played = await this.service.change(id, async (table) => {
      isRepeat = await hasAction(this.database, id, table, actionKey);
      if (isRepeat) return null;
      requireMember(table, caller);
      const attempt = playAction(gameOf(table), table, caller, body, this.service.world());
      return { ...changeOrRefuse(attempt), actionKey };
    });
    // Another instance may have stored the first copy just after the table was read.
    return isRepeat ? this.look(id, caller) : this.#answer(id, played, caller);
  }

  async request(id: string, caller: Caller, request: TableRequest): Promise<TableAnswer> {
    const changed = await this.service.change(id, async (table) => {
      requireMember(table, caller);
      const attendance = await this.attendance(id);
      return changeOrRefuse(applyRequest(gameOf(table), table, caller, request, attendance, this.service.world()));
    });
    return this.#answer(id, changed, caller);
  }

  /** A one-time code that moves a seat to another device. */
  async moveCode(id: string, caller: Caller, seat: number): Promise<string> {
    const code = String(randomInt(1_000_000)).padStart(6, "0");
    await this.service.change(id, (table) => {
      requireMember(table, caller);
      const owns = holds(caller, table.seats[seat]);
      return changeOrRefuse(owns ? offerMove(table, seat, hashSecret(id + code), this.clock()) : NOT_YOUR_SEAT);
    });
    return code;
  }

  /** Six digits that lead to the table while it has an open seat. */
  async joinCode(id: string): Promise<string> {
    await this.requireOpenSeat(id);
    return tableCode(this.database, id, this.clock());
  }

  async requireOpenSeat(id: string): Promise<void> {
    const table = await this.service.read(id);
    if (statusOf(gameOf(table), table) !== "over" && table.seats.some(isOpenSeat)) return;
    throw new Refusal(409, message("table.noOpenSeat"));
  }

  async requireSpaceFor(tables: number, allowance: Allowance): Promise<void> {
    await allowance.requireSpaceFor(tables, "tables");
    const [{ count }] = await this.database.query<{ count: number }>("SELECT count(*) AS count FROM tables");
    if (count + tables > this.settings.maxTables) throw this.#siteIsFull();
  }

  /** Read afresh, for deciding what a caller may do. */
  attendance(id: string): Promise<Attendance> {
    return readAttendance(this.database, "tables", id, this.clock());
  }

  /** Carries a change to a room on to its tables. The room is stored with `also`, and then calls `onStored`. */
  async follow(id: string, before: Room, room: Room): Promise<RoomWrite> {
    const tables = await readTablesOfRoom(this.database, id);
    const writes = [...tables].flatMap(([id, stored]) => {
      const table = tableAfterOutages(stored, this.uptime.lostMs());
      const followed = followRoom(table, before, room, this.clock());
      return followed === table ? [] : [{ id, ...updating({ id, ...changeOrRefuse(nextVersion(followed)) }, stored) }];
    });
    // Pupils who are at their tables choose for themselves when to go on to a rematch.
    const deal = room.deal && before.deal?.calledBack ? withLatestTables(room.deal, tables) : room.deal;
    const onStored = (): void => {
      for (const { id, table } of writes) {
        this.service.announce(id, table);
        this.bots.noteChange(id, table);
      }
    };
    return {
      room: { ...room, deal },
      also: writes.flatMap(({ statements }) => statements),
      onStored,
    };
  }

  /** Null unless the action is new, and is legal at the version that this instance's streams last heard of. */
  #actAtOnce(id: string, caller: Caller, body: ActionBody): Promise<Table | null> {
    const actionKey = keyOfAction(caller, body);
    return this.service.changeWatched(id, (table) => {
      if (hasUnfiledAction(table, actionKey)) return null;
      const attempt = playAction(gameOf(table), table, caller, body, this.service.world());
      return attempt.ok ? { ...attempt.value, actionKey } : null;
    });
  }

  /** A socket takes one action at a time, and says only whether it was stored. To learn why not, post it. */
  #takeMovesFrom(stream: EventStream, id: string, caller: Caller, allowance: Allowance): void {
    let isBusy = false;
    stream.onMessage = async (text) => {
      const body = isBusy ? null : actionIn(text);
      if (!body) return stream.drop();
      isBusy = true;
      const played = await Promise.try(() => {
        allowance.countMove();
        return this.#actAtOnce(id, caller, body);
      }).catch(() => null);
      isBusy = false;
      if (played) this.bots.noteCall(id, played);
      stream.send("played", JSON.stringify({ id: body.id, stored: played !== null }));
    };
  }

  /** A room's table seats only the room's players, under the names that they have there. */
  async #asMemberOf(id: string, caller: Caller): Promise<{ name: string; animal: Animal; member: number }> {
    const room = (await readRoom(this.database, id))?.room;
    const member = room && memberFor(room, caller);
    if (!member) throw new Refusal(403, message("table.roomOnly"));
    return { name: shownName(room, member), animal: member.animal, member: member.player };
  }

  /** Reads a table, after seating a caller for whom a rematch was waiting, or starting their clock. */
  async #arrive(id: string, caller: Caller): Promise<Table> {
    const arrival = (table: Table): ChangeResult | null =>
      seatExpected(gameOf(table), table, caller, this.service.world()) ?? noteArrival(table, caller, this.clock());
    const table = await this.service.read(id);
    if (!arrival(table)) return table;
    return this.service.change(id, (table) => {
      const attempt = arrival(table);
      return attempt && changeOrRefuse(attempt);
    });
  }

  async #answer(id: string, table: Table, caller: Caller): Promise<TableAnswer> {
    this.bots.noteCall(id, table);
    // The move is stored by now, so it is answered even if presence cannot be read.
    const attendance = await this.broadcaster.attendanceAt(id).catch(() => NOBODY);
    if (isMember(table, caller) && !attendance.present.includes(caller!)) {
      await logFailure(this.broadcaster.noteSeen({ id, caller: caller! }));
    }
    return answerFor(gameOf(table), table, caller, attendance, this.clock());
  }

  #siteIsFull(): Refusal {
    return new Refusal(503, message("table.siteLimit", { limit: this.settings.maxTables }));
  }
}
