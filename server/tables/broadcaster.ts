import type { Attendance, Caller } from "../../lib/online/caller.ts";
import { answerFor } from "../../lib/tables/answer.ts";
import { isMember } from "../../lib/tables/host.ts";
import { freedFrom, type Table } from "../../lib/tables/table.ts";
import { tableAfterOutages } from "../../lib/tables/turn_clock.ts";
import { inGroups, logFailure } from "../background.ts";
import type { Database } from "../database/database.ts";
import type { EventStream } from "../streams/event_stream.ts";
import { markGone, markingSeen, markPresent, readAttendance, readStamps, type Visit } from "../streams/presence.ts";
import { Streams } from "../streams/streams.ts";
import { Uptime } from "../uptime.ts";
import { gameOf } from "./games.ts";
import { readTable } from "./store.ts";

/** A table that has streams open on this instance, as they last heard of it. */
interface Channel {
  table: Table;
  attendance: Attendance;
}

/** Tells this instance's streams of changes, wherever they were made. The database stays the only truth. */
export class Broadcaster {
  readonly streams: Streams;
  #channels = new Map<string, Channel>();

  /** `onRead` is given each version that is read from the database, which another instance may have stored. */
  constructor(
    private database: Database,
    private uptime: Uptime,
    private clock: () => number,
    private onRead: (id: string, table: Table) => void,
  ) {
    this.streams = new Streams(database, clock, {
      versionOf: (id) => this.watched(id)!.version,
      isMember: (id, caller) => isMember(this.watched(id)!, caller),
      onAttendance: (id) => this.#attendanceChanged(id),
      onEmpty: (id) => this.#channels.delete(id),
    });
  }

  /** `onListening` covers whatever was announced while the listener was disconnected. */
  listen(): Promise<void> {
    return this.database.listen((message) => {
      const [id, version] = message.split(" ");
      const channel = this.#channels.get(id);
      // An id alone means that someone has come or gone.
      if (channel && (version === undefined || Number(version) > channel.table.version)) {
        logFailure(this.#refresh([id]));
      }
    }, () => logFailure(this.refreshAll()));
  }

  async enter(id: string, table: Table, caller: Caller): Promise<EventStream> {
    const attendance = await this.attendanceAt(id);
    const channel = this.#channels.get(id) ?? { table, attendance };
    this.#channels.set(id, channel);
    const opened = await this.streams.open(id, caller, (stream) => {
      if (table.version > channel.table.version) this.tell(id, table);
      else stream.send("state", this.#stateFor(channel, caller, 0));
    });
    // Catches a move made since `table` was read. A member's arrival has done so already.
    if (!isMember(table, caller)) logFailure(this.#refresh([id]));
    return opened;
  }

  /** A plain GET by a player counts as being here. */
  async notePoll(visit: Visit): Promise<void> {
    const { present } = await this.attendanceAt(visit.id);
    await markPresent(this.database, [visit], "poll", this.clock());
    if (!present.includes(visit.caller)) this.#attendanceChanged(visit.id);
  }

  async notePollingEnded(visit: Visit): Promise<void> {
    await markGone(this.database, visit, "poll", this.clock());
    this.#attendanceChanged(visit.id);
  }

  /** Any other call shows that the caller was here just now. */
  async noteSeen(visit: Visit): Promise<void> {
    await this.database.batch([markingSeen(visit, this.clock())]);
    this.#attendanceChanged(visit.id);
  }

  async attendanceAt(id: string): Promise<Attendance> {
    return this.#channels.get(id)?.attendance ?? await readAttendance(this.database, "tables", id, this.clock());
  }

  /** The table as its streams last heard of it. Undefined if nobody is watching it on this instance. */
  watched(id: string): Table | undefined {
    return this.#channels.get(id)?.table;
  }

  /** For a version that has been committed. */
  tell(id: string, table: Table): void {
    const channel = this.#channels.get(id);
    if (!channel || table.version <= channel.table.version) return;
    this.#sendToAll(id, channel, table);
  }

  /** Reads every table that has streams again, and sends whatever has changed. */
  refreshAll(): Promise<void> {
    return inGroups([...this.#channels.keys()], (ids) => this.#refresh(ids));
  }

  async #refresh(ids: string[]): Promise<void> {
    const before = ids.flatMap((id) => this.#channels.has(id) ? [{ id, heard: this.#channels.get(id)!.table }] : []);
    if (before.length === 0) return;
    const stamps = await readStamps(this.database, "tables", before.map(({ id }) => id), this.clock());
    for (const { id, heard } of before) {
      const channel = this.#channels.get(id);
      const stamp = stamps.get(id);
      if (!channel) continue;
      // Removed, or put back by a restore. Reconnecting tells each reader which.
      if (!stamp || stamp.version < heard.version) {
        this.streams.close(id);
        continue;
      }
      const attendanceChanged = JSON.stringify(stamp.attendance) !== JSON.stringify(channel.attendance);
      if (attendanceChanged) channel.attendance = stamp.attendance;
      const table = stamp.version > channel.table.version ? await readTable(this.database, id) : null;
      if (table) this.onRead(id, table);
      if (table && table.version > channel.table.version) this.tell(id, table);
      else if (attendanceChanged || channel.table.lostMs < this.uptime.lostMs()) this.#sendToAll(id, channel);
    }
  }

  #attendanceChanged(id: string): void {
    this.database.announce(id);
    logFailure(this.#refresh([id]));
  }

  /** A socket is sent only the events that it has not had. */
  #sendToAll(id: string, channel: Channel, table: Table = channel.table): void {
    const lastSent = channel.table.latestEvents.at(-1)?.n ?? 0;
    channel.table = tableAfterOutages(table, this.uptime.lostMs());
    const forWatchers: Record<number, string> = {};
    for (const [stream, caller] of this.streams.of(id)) {
      const after = stream.isSocket ? lastSent : 0;
      const state = isMember(table, caller) || freedFrom(table, caller).length > 0
        ? this.#stateFor(channel, caller, after)
        : forWatchers[after] ??= this.#stateFor(channel, null, after);
      stream.send("state", state);
    }
  }

  /** As JSON, with the events that come `after` that number. */
  #stateFor({ table: heard, attendance }: Channel, caller: Caller, after: number): string {
    const table = tableAfterOutages(heard, this.uptime.lostMs());
    const answer = answerFor(gameOf(table), table, caller, attendance, this.clock());
    answer.events = answer.events.filter(({ n }) => n > after);
    return JSON.stringify(answer);
  }
}
