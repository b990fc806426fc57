import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import { HOST_ONLY } from "../../lib/online/rejection.ts";
import { type RoomAnswer, roomAnswerFor } from "../../lib/rooms/answer.ts";
import { isExpired } from "../../lib/rooms/lessons/lesson.ts";
import type { Situation } from "../../lib/rooms/requests.ts";
import { recordOf } from "../../lib/rooms/results.ts";
import { isInRoom, isRoomHost, type Room, wasRemovedFrom } from "../../lib/rooms/room.ts";
import { endRound, isDueToEnd, roomAfterOutages, roundUnderWay, type RunsByPlayer } from "../../lib/rooms/rounds.ts";
import { changeOrRefuse, ChangeQueue } from "../change_queue.ts";
import type { Database, Statement } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { currentTranslator } from "../language.ts";
import { looksLikeId } from "../secrets.ts";
import { readAttendance } from "../streams/presence.ts";
import { Uptime } from "../uptime.ts";
import { keepingRunsAsTask, readProgress, runsOfRound } from "./runs.ts";
import { closingRound, readRoom, recordingRound, updatingRoom } from "./store.ts";

export const NO_SUCH_ROOM = new Refusal(404, message("room.notFound"));

export function requireInRoom(room: Room, caller: Caller): void {
  if (isInRoom(room, caller)) return;
  const reason = message(wasRemovedFrom(room, caller) ? "room.removed" : "room.notAMember");
  throw new Refusal(401, reason, { "WWW-Authenticate": "Bearer" });
}

export function requireRight(room: Room, caller: Caller, hasRight: boolean): void {
  requireInRoom(room, caller);
  if (!hasRight) changeOrRefuse(HOST_ONLY);
}

/** In the language of the request that is being answered. */
export function roomAsSeenBy(caller: Caller, snapshot: RoomSnapshot): RoomAnswer {
  return roomAnswerFor(snapshot.room, caller, snapshot, currentTranslator());
}

/** A room's next state, with whatever must be stored in the same transaction. */
export interface RoomWrite {
  room: Room;
  /** If `also` changes them. */
  runs?: RunsByPlayer;
  also?: Statement[];
  onStored?(): void;
}

export interface RoomSnapshot extends Situation {
  room: Room;
}

interface StoredRoom extends RoomSnapshot {
  /** Its latest round takes no more moves, so `runs` is final. */
  isClosed: boolean;
}

function mustEnd({ room, now, attendance, isClosed }: StoredRoom): boolean {
  return roundUnderWay(room) !== null && (isClosed || isDueToEnd(room, now, attendance.recent));
}

/**
 * The one path by which a room changes. Moves are stored beside the room, so a round ends in two writes: it is closed
 * to moves, and only then are its runs read and its points given. Whoever finds a round closed finishes the job.
 */
export class RoomService {
  readonly queue = new ChangeQueue(message("room.busy"));

  constructor(private database: Database, private uptime: Uptime, private clock: () => number) {}

  /** Ends a round whose end is due. */
  async read(id: string): Promise<RoomSnapshot> {
    const stored = await this.#readStored(id);
    return mustEnd(stored) ? this.change(id, () => null) : stored;
  }

  async readAsMember(id: string, caller: Caller): Promise<RoomSnapshot> {
    const snapshot = await this.read(id);
    requireInRoom(snapshot.room, caller);
    return snapshot;
  }

  async readAsHost(id: string, caller: Caller): Promise<RoomSnapshot> {
    const snapshot = await this.read(id);
    requireRight(snapshot.room, caller, isRoomHost(snapshot.room, caller));
    return snapshot;
  }

  /**
   * Decides on the latest version, and again if another instance wrote first. Null from `decide` changes nothing. A
   * change that ends the round is decided once more after that end, so one that is refused ends nothing.
   */
  async change(
    id: string,
    decide: (before: RoomSnapshot) => RoomWrite | null | Promise<RoomWrite | null>,
  ): Promise<RoomSnapshot> {
    const changed = await this.queue.untilStored(id, async () => {
      const before = await this.#readStored(id);
      if (mustEnd(before)) return this.#stepToEnd(id, before);
      const write = await decide(before);
      if (!write) return before;
      const underWay = roundUnderWay(before.room);
      const endsRound = underWay && roundUnderWay(write.room)?.number !== underWay.number;
      return endsRound ? this.#stepToEnd(id, before) : this.#store(id, before, write);
    });
    return isDueToEnd(changed.room, changed.now, changed.attendance.recent) ? this.read(id) : changed;
  }

  /** Makes the next of the two writes. It gives null, so that the room is read again. */
  async #stepToEnd(id: string, before: StoredRoom): Promise<null> {
    if (before.isClosed) {
      const room = endRound(before.room, before.runs, before.attendance.recent);
      const { number, task } = room.round!;
      const keeping = task === undefined ? [] : [keepingRunsAsTask(id, number, task)];
      await this.#store(id, before, {
        room,
        also: [recordingRound(id, recordOf(room.round!, before.runs)), ...keeping],
      });
    } else {
      await this.database.batch([closingRound(id, before.room)]);
    }
    return null;
  }

  async #store(id: string, before: RoomSnapshot, write: RoomWrite): Promise<RoomSnapshot | null> {
    const { runs = before.runs, also = [], onStored } = write;
    const room = { ...write.room, version: before.room.version + 1 };
    if (!await this.database.batch([updatingRoom(id, room, before.now), ...also])) return null;
    onStored?.();
    return { ...before, room, runs };
  }

  async #readStored(id: string): Promise<StoredRoom> {
    const stored = looksLikeId(id) && await readRoom(this.database, id);
    if (!stored || isExpired(stored.room, this.clock())) throw NO_SUCH_ROOM;
    const [progress, attendance] = await Promise.all([
      readProgress(this.database, [id]),
      readAttendance(this.database, "rooms", id, this.clock()),
    ]);
    const room = roomAfterOutages(stored.room, this.uptime.lostMs());
    const isClosed = stored.closedRound === room.round?.number;
    return { room, runs: runsOfRound(room, progress.get(id)), attendance, now: this.clock(), isClosed };
  }
}
