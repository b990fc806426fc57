import { Translator } from "../../lib/messages/translator.ts";
import type { Caller } from "../../lib/online/caller.ts";
import { type PlayerProgress, roomAnswerFor } from "../../lib/rooms/answer.ts";
import { isInRoom, isRoomHost } from "../../lib/rooms/room.ts";
import { isDueToEnd, roundUnderWay, type RunsByPlayer } from "../../lib/rooms/rounds.ts";
import { inGroups, logFailure } from "../background.ts";
import type { Database } from "../database/database.ts";
import { currentTranslator } from "../language.ts";
import { EventStream } from "../streams/event_stream.ts";
import { readStamps } from "../streams/presence.ts";
import { Streams } from "../streams/streams.ts";
import { Uptime } from "../uptime.ts";
import { NO_SUCH_ROOM, type RoomService, type RoomSnapshot } from "./room_service.ts";
import { readProgress, runsOfRound } from "./runs.ts";
import { readVersions } from "./store.ts";

export const TICK_MS = 100;
/** The projector hears of moves at every tick. Thirty times as many players can wait, and so can who is present. */
const TICKS_A_SLOW_TICK = 10;

/** A room that has streams open on this instance, as they last heard of it. */
interface Channel {
  snapshot: RoomSnapshot;
  heardByPlayers: RunsByPlayer;
  ticks: number;
}

function movedSince(heard: RunsByPlayer, runs: Map<number, PlayerProgress>): PlayerProgress[] {
  return [...runs.values()].filter(({ player, moves }) => moves !== heard.get(player)?.moves);
}

/** On each tick, reads what has changed in the rooms that have streams here. So instances need not tell each other. */
export class RoomBroadcaster {
  readonly streams: Streams;
  #channels = new Map<string, Channel>();
  #translators = new WeakMap<EventStream, Translator>();

  constructor(
    private database: Database,
    private service: RoomService,
    private uptime: Uptime,
    private clock: () => number,
  ) {
    this.streams = new Streams(database, clock, {
      versionOf: (id) => this.#channels.get(id)!.snapshot.room.version,
      isMember: () => true,
      onEmpty: (id) => this.#channels.delete(id),
    });
  }

  enter(id: string, snapshot: RoomSnapshot, caller: Caller): Promise<EventStream> {
    // Rooms take their slow ticks at different times.
    const ticks = this.#channels.size;
    if (!this.#channels.has(id)) this.#channels.set(id, { snapshot, heardByPlayers: snapshot.runs, ticks });
    const heard = this.#channels.get(id)!.snapshot;
    // Changes go on from what the channel has heard, which may be newer than what was read for this caller.
    const first = heard.room.version >= snapshot.room.version ? { ...heard, now: this.clock() } : snapshot;
    return this.streams.open(id, caller, (stream) => {
      this.#translators.set(stream, currentTranslator());
      this.#send(first, stream, caller);
    });
  }

  tick(): Promise<void> {
    return inGroups([...this.#channels], (channels) => logFailure(this.#refresh(channels)));
  }

  async #refresh(channels: [string, Channel][]): Promise<void> {
    const idsWhere = (test: (channel: Channel) => unknown): string[] =>
      channels.filter(([, channel]) => test(channel)).map(([id]) => id);
    const slow = idsWhere((channel) => ++channel.ticks % TICKS_A_SLOW_TICK === 0);
    const [versions, progress, stamps] = await Promise.all([
      readVersions(this.database, channels.map(([id]) => id)),
      readProgress(this.database, idsWhere(({ snapshot }) => roundUnderWay(snapshot.room))),
      readStamps(this.database, "rooms", slow, this.clock()),
    ]);
    await Promise.all(channels.map(async ([id, channel]) => {
      const { room, attendance } = channel.snapshot;
      const hasLostTime = stamps.has(id) && room.lostMs < this.uptime.lostMs();
      const isUnchanged = !hasLostTime && versions.get(id) === room.version &&
        !isDueToEnd(room, this.clock(), attendance.recent) &&
        (!stamps.has(id) || JSON.stringify(stamps.get(id)!.attendance) === JSON.stringify(attendance));
      if (!isUnchanged) await this.#sendState(id, channel);
      else if (progress.has(id)) this.#sendProgress(id, channel, runsOfRound(room, progress.get(id)), stamps.has(id));
    }));
  }

  /** A stream is closed if its room or its reader has gone, or a restore has put the room back. Reconnecting tells which. */
  async #sendState(id: string, channel: Channel): Promise<void> {
    const snapshot = await this.service.read(id).catch((error) =>
      error === NO_SUCH_ROOM ? null : Promise.reject(error)
    );
    if (!snapshot || snapshot.room.version < channel.snapshot.room.version) return this.streams.close(id);
    Object.assign(channel, { snapshot, heardByPlayers: snapshot.runs });
    for (const [stream, caller] of this.streams.of(id)) {
      if (isInRoom(snapshot.room, caller)) this.#send(snapshot, stream, caller);
      else stream.close();
    }
  }

  #send(snapshot: RoomSnapshot, stream: EventStream, caller: Caller): void {
    stream.send(
      "state",
      JSON.stringify(roomAnswerFor(snapshot.room, caller, snapshot, this.#translators.get(stream)!)),
    );
  }

  #sendProgress(id: string, channel: Channel, runs: Map<number, PlayerProgress>, toPlayersToo: boolean): void {
    const { room, runs: heardByHost } = channel.snapshot;
    const newsSince = (heard: RunsByPlayer): string | null => {
      const players = movedSince(heard, runs);
      return players.length > 0 ? JSON.stringify({ round: room.round!.number, players }) : null;
    };
    const [forHost, forPlayers] = [newsSince(heardByHost), toPlayersToo ? newsSince(channel.heardByPlayers) : null];
    channel.snapshot = { ...channel.snapshot, runs };
    if (toPlayersToo) channel.heardByPlayers = runs;
    for (const [stream, caller] of this.streams.of(id)) {
      const news = isRoomHost(room, caller) ? forHost : forPlayers;
      if (news) stream.send("progress", news);
    }
  }
}
