import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import { inGroups, logFailure } from "../background.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { unguessableId } from "../secrets.ts";
import { EventStream } from "./event_stream.ts";
import { markGone, markPresent, type Visit } from "./presence.ts";

/** Each change is sent to every stream, so these bound what one costs. Watchers never shut a player out. */
const MOST_STREAMS = { withWatchers: 200, ofOneMember: 8 };

/** What streams need to know of the tables, or the rooms, that they follow. */
interface Channels {
  versionOf(id: string): number;
  /** Only members count as present. */
  isMember(id: string, caller: Caller): boolean;
  /** Someone's arrival or leaving has been stored. */
  onAttendance?(id: string): void;
  /** Its last stream has ended. */
  onEmpty(id: string): void;
}

/** The event streams that are open on this instance, by table or room, and the presence that they stand for. */
export class Streams {
  #open = new Map<string, Map<EventStream, Caller>>();
  #instance = unguessableId();
  #closing = false;

  constructor(private database: Database, private clock: () => number, private channels: Channels) {}

  of(id: string): ReadonlyMap<EventStream, Caller> {
    return this.#open.get(id) ?? new Map();
  }

  /** `greet` sends the first event. */
  async open(id: string, caller: Caller, greet: (stream: EventStream) => void): Promise<EventStream> {
    const isMember = this.channels.isMember(id, caller);
    if (!isMember && this.of(id).size >= MOST_STREAMS.withWatchers) {
      throw new Refusal(429, message("stream.watcherLimit", { limit: MOST_STREAMS.withWatchers }));
    }
    const stream = new EventStream();
    stream.whenEnded(() => this.#leave(id, stream));
    this.#open.set(id, (this.#open.get(id) ?? new Map()).set(stream, caller));
    greet(stream);
    if (this.#closing) stream.close();
    if (!isMember) return stream;
    // The oldest are likeliest to be left over from a connection that dropped.
    const own = [...this.of(id)].filter(([, reader]) => reader === caller);
    for (const [old] of own.slice(0, -MOST_STREAMS.ofOneMember)) old.close();
    await logFailure(this.#storePresence({ id, caller: caller! }));
    return stream;
  }

  /** Shows readers that their streams are alive, and other instances that the readers are still here. */
  ping(): Promise<void> {
    return inGroups([...this.#open.keys()], (ids) => {
      const visits: Visit[] = [];
      for (const id of ids) {
        for (const [stream, caller] of this.of(id)) {
          if (this.channels.isMember(id, caller)) visits.push({ id, caller: caller! });
          stream.ping(this.channels.versionOf(id));
        }
      }
      return logFailure(markPresent(this.database, visits, this.#instance, this.clock()));
    });
  }

  close(id: string): void {
    for (const stream of this.of(id).keys()) stream.close();
  }

  /** Readers will reconnect elsewhere, so their presence is left to expire. */
  closeAll(): void {
    this.#closing = true;
    for (const id of this.#open.keys()) this.close(id);
  }

  #leave(id: string, stream: EventStream): void {
    const streams = this.#open.get(id)!;
    const caller = streams.get(stream);
    streams.delete(stream);
    if (streams.size === 0) {
      this.#open.delete(id);
      this.channels.onEmpty(id);
    }
    if (!caller || this.#closing || this.#hasStream({ id, caller })) return;
    logFailure(this.#storePresence({ id, caller }));
  }

  #hasStream({ id, caller }: Visit): boolean {
    return [...this.of(id).values()].includes(caller);
  }

  /** A reconnection is a leaving and an arrival, whose writes may land in either order. So each checks afterwards. */
  async #storePresence(visit: Visit): Promise<void> {
    let here: boolean;
    do {
      here = this.#hasStream(visit);
      if (here) await markPresent(this.database, [visit], this.#instance, this.clock());
      else await markGone(this.database, visit, this.#instance, this.clock());
    } while (here !== this.#hasStream(visit) && !this.#closing);
    this.channels.onAttendance?.(visit.id);
  }
}
