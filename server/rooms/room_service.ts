import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import type { Situation } from "../../lib/rooms/requests.ts";
import { recordOf } from "../../lib/rooms/results.ts";
import { isInRoom, type Room } from "../../lib/rooms/room.ts";
import { endRound, isDueToEnd, roundUnderWay, type RunsByPlayer } from "../../lib/rooms/rounds.ts";
import { ChangeQueue } from "../change_queue.ts";
import type { Database, Statement } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { looksLikeId } from "../secrets.ts";
import { readAttendance } from "../streams/presence.ts";
import { readProgress, readRoom, recordingRound, runsOfRound, updatingRoom } from "./store.ts";

export const NO_SUCH_ROOM = new Refusal(
  404,
  message("room.notFound"),
);

export function requireInRoom(room: Room, caller: Caller): void {
  if (!isInRoom(room, caller)) throw new Refusal(401, message("room.notAMember"), { "WWW-Authenticate": "Bearer" });
}

/** A room's next state, with whatever must be stored in the same transaction. */
interface RoomWrite {
  room: Room;
  /** If `also` changes them. */
  runs?: RunsByPlayer;
  also?: Statement[];
}

export interface RoomSnapshot extends Situation {
  room: Room;
}

/** The one path by which a room changes. It also ends a round whose end is due, and keeps its record. */
export class RoomService {
  readonly queue = new ChangeQueue(message("room.busy"));

  constructor(private database: Database, private clock: () => number) {}

  async read(id: string): Promise<RoomSnapshot> {
    const snapshot = await this.#readStored(id);
    const { room, now, attendance } = snapshot;
    return isDueToEnd(room, now, attendance.recent) ? this.change(id, ({ room }) => ({ room })) : snapshot;
  }

  /** Decides on the latest version, and again if another instance wrote first. */
  change(id: string, decide: (before: RoomSnapshot) => RoomWrite | Promise<RoomWrite>): Promise<RoomSnapshot> {
    return this.queue.untilStored(id, async () => {
      const before = await this.#readStored(id);
      const { room: decided, runs = before.runs, also = [] } = await decide(before);
      const { recent } = before.attendance;
      const settled = isDueToEnd(decided, before.now, recent) ? endRound(decided, runs, recent) : decided;
      const room = { ...settled, version: before.room.version + 1 };
      const hasEnded = roundUnderWay(before.room) && !roundUnderWay(room);
      const record = hasEnded ? [recordingRound(id, recordOf(room.round!, runs))] : [];
      const isStored = await this.database.batch([updatingRoom(id, room, before.now), ...record, ...also]);
      return isStored ? { ...before, room, runs } : null;
    });
  }

  async #readStored(id: string): Promise<RoomSnapshot> {
    const room = looksLikeId(id) && await readRoom(this.database, id);
    if (!room) throw NO_SUCH_ROOM;
    const [progress, attendance] = await Promise.all([
      readProgress(this.database, [id]),
      readAttendance(this.database, "rooms", id, this.clock()),
    ]);
    return { room, runs: runsOfRound(room, progress.get(id)), attendance, now: this.clock() };
  }
}
