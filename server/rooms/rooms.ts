import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import { type RoomAnswer, type RoomSummary, type RoutesAnswer, routesAnswerFor } from "../../lib/rooms/answer.ts";
import { dealOut } from "../../lib/rooms/deal.ts";
import { hasPerson, moveToDevice } from "../../lib/rooms/devices.ts";
import { liveTaskRefusal } from "../../lib/rooms/lessons/lesson.ts";
import { admit, joinRefusal } from "../../lib/rooms/members.ts";
import { applyRoomRequest, type RoomRequest } from "../../lib/rooms/requests.ts";
import { resultsCsv } from "../../lib/rooms/results.ts";
import { isInRoom, isRoomHost, leads, memberFor, newRoom, type Room, wasRemovedFrom } from "../../lib/rooms/room.ts";
import { planRound, type RoundBody } from "../../lib/rooms/round_body.ts";
import { endRound, furtherRoundRefusal, type RoundPlan, startRound } from "../../lib/rooms/rounds.ts";
import type { Allowance } from "../allowance.ts";
import { logFailure } from "../background.ts";
import type { Visitor } from "../caller.ts";
import { changeOrRefuse } from "../change_queue.ts";
import type { Database, Statement } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { claimingCode, forgettingPersonalCodes, withNewCode, WRONG_CODE } from "../join_codes.ts";
import { currentTranslator } from "../language.ts";
import { makeMaze } from "../mazes/jobs.ts";
import { requireNamedMaze } from "../mazes/library.ts";
import { hashSecret, tokenFor, unguessableId } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import type { EventStream } from "../streams/event_stream.ts";
import { markGone, markingSeen, markPresent } from "../streams/presence.ts";
import { gameOf } from "../tables/games.ts";
import type { Tables } from "../tables/tables.ts";
import { Uptime } from "../uptime.ts";
import type { DealBody, JoinBody } from "./bodies.ts";
import { RoomBroadcaster } from "./broadcaster.ts";
import { RoomLessons } from "./lessons.ts";
import { RoomMoves } from "./moves.ts";
import { PersonalCodes } from "./personal_codes.ts";
import {
  requireInRoom,
  requireRight,
  roomAsSeenBy,
  RoomService,
  type RoomSnapshot,
  type RoomWrite,
} from "./room_service.ts";
import { forgettingRuns, forgettingRunsOf, readRoutes } from "./runs.ts";
import * as store from "./store.ts";

const LESSON_REPLACED = new Refusal(409, message("lesson.replaced"));

/** What is stored beside the room, and goes with a request that was granted. */
function forgettingFor(id: string, request: RoomRequest): Statement[] {
  if (request.type === "cancel-codes") return [forgettingPersonalCodes(id, request.player)];
  if (request.type !== "remove") return [];
  return [forgettingPersonalCodes(id, request.player), forgettingRunsOf(id, request.player)];
}

/** All that callers can do with rooms. */
export class Rooms {
  readonly service: RoomService;
  readonly moves: RoomMoves;
  readonly lessons: RoomLessons;
  readonly personalCodes: PersonalCodes;
  readonly broadcaster: RoomBroadcaster;
  /** The rooms for which this instance is making boards. */
  #preparing = new Set<string>();

  constructor(
    private database: Database,
    private settings: Settings,
    private tables: Tables,
    uptime: Uptime,
    private clock: () => number,
  ) {
    this.service = new RoomService(database, uptime, clock);
    this.moves = new RoomMoves(database, this.service, uptime, clock);
    this.lessons = new RoomLessons(database, settings, this.service, this.#withTables.bind(this));
    this.personalCodes = new PersonalCodes(database, this.service);
    this.broadcaster = new RoomBroadcaster(database, this.service, uptime, clock);
  }

  async create(
    { browser, fromBrowser }: Visitor,
    allowance: Allowance,
  ): Promise<{ id: string; code: string; token: string }> {
    await allowance.requireSpaceFor(1, "rooms");
    const [id, token, now] = [unguessableId(), unguessableId(), this.clock()];
    const [{ count }] = await this.database.query<{ count: number }>("SELECT count(*) AS count FROM rooms");
    if (count >= this.settings.maxRooms) {
      throw new Refusal(503, message("room.siteLimit", { limit: this.settings.maxRooms }));
    }
    const code = await withNewCode((code) =>
      this.database.batch([
        store.insertingRoom(id, newRoom(code, { token: hashSecret(token), browser }, fromBrowser), now, allowance.mark),
        claimingCode(code, { room: id, table: null }, null),
        store.listingRoom(id, browser),
        markingSeen({ id, caller: browser }, now),
      ])
    );
    return { id, code, token };
  }

  /** The same `key` gives the same token, and so the same player. */
  async join(id: string, body: JoinBody, visitor: Visitor): Promise<{ id: string; player: number; token: string }> {
    const [token, translator] = [tokenFor(id, body.key), currentTranslator()];
    const holder = { token: hashSecret(token), browser: visitor.browser };
    const { room } = await this.service.change(id, ({ room, now }) => ({
      room: changeOrRefuse(admit(room, holder, { ...body, ...visitor, translator })),
      also: [store.listingRoom(id, holder.browser), markingSeen({ id, caller: holder.token }, now)],
    }));
    return { id, player: memberFor(room, holder.token)!.player, token };
  }

  /** For someone who has given their personal code. A locked or full room still has their place. */
  async rejoin(id: string, player: number, visitor: Visitor): Promise<{ id: string; player: number; token: string }> {
    const token = unguessableId();
    const holder = { token: hashSecret(token), browser: visitor.browser };
    await this.service.change(id, ({ room, now }) => {
      if (!hasPerson(room, player)) throw WRONG_CODE;
      const moved = moveToDevice(room, player, holder, visitor.fromBrowser);
      return this.#withTables(id, room, moved, [
        store.unlistingOthers(id, moved),
        store.listingRoom(id, holder.browser),
        markingSeen({ id, caller: holder.token }, now),
      ]);
    });
    return { id, player, token };
  }

  /** The room, for someone who is in it or could join it. */
  async readIfOpenTo(id: string, caller: Caller): Promise<RoomSnapshot> {
    const snapshot = await this.service.read(id);
    const closed = !isInRoom(snapshot.room, caller) && joinRefusal(snapshot.room);
    if (closed) throw new Refusal(409, wasRemovedFrom(snapshot.room, caller) ? message("room.removed") : closed);
    return snapshot;
  }

  /** Counts the caller as present. */
  async poll(id: string, caller: Caller): Promise<RoomAnswer> {
    const snapshot = await this.service.readAsMember(id, caller);
    await logFailure(markPresent(this.database, [{ id, caller: caller! }], "poll", this.clock()));
    return roomAsSeenBy(caller, snapshot);
  }

  /** The caller's polls no longer count them as present. */
  async endPolling(id: string, caller: Caller): Promise<void> {
    await this.service.readAsMember(id, caller);
    await markGone(this.database, { id, caller: caller! }, "poll", this.clock());
  }

  async stream(id: string, caller: Caller): Promise<EventStream> {
    return this.broadcaster.enter(id, await this.service.readAsMember(id, caller), caller);
  }

  /** Newest first. */
  async ofBrowser(browser: string): Promise<RoomSummary[]> {
    const listed = await store.roomsListedFor(this.database, browser, this.clock());
    return listed.filter(({ room }) => isInRoom(room, browser)).map(({ id, room }) => ({
      id,
      host: isRoomHost(room, browser),
      players: room.members.length,
      homework: Boolean(room.lesson?.deletedAt),
    }));
  }

  /** Ends the round that is under way, if there is one. */
  async startRound(
    id: string,
    caller: Caller,
    body: RoundBody | { game?: undefined; task: number },
    address: string | null,
  ): Promise<{ round: number; startsAt: number }> {
    // Asked first, since making the boards is work.
    const { room, attendance } = await this.service.read(id);
    requireRight(room, caller, leads(room, caller, attendance));
    const refusal = this.#preparing.has(id) ? message("room.roundJustStarted") : furtherRoundRefusal(room);
    if (refusal) throw new Refusal(409, refusal);
    this.#preparing.add(id);
    const planning = body.game ? this.#plan(body, address) : this.#planOfTask(id, room, body.task);
    const plan = await planning.finally(() => this.#preparing.delete(id));
    const { room: { round } } = await this.service.change(id, ({ room: before, runs, now, attendance: { recent } }) => {
      if (!body.game && before.lesson?.number !== room.lesson?.number) throw LESSON_REPLACED;
      // Of two starts that cross, the second must not end the round that the first began.
      const ended = before.round?.number === room.round?.number ? endRound(before, runs, recent) : before;
      const started = changeOrRefuse(startRound(ended, plan, now, recent));
      return this.#withTables(id, before, started, [
        forgettingRuns(id, "rounds"),
        markingSeen({ id, caller: caller! }, now),
      ]);
    });
    return { round: round!.number, startsAt: round!.startsAt! };
  }

  async request(id: string, caller: Caller, request: RoomRequest): Promise<RoomAnswer> {
    const changed = await this.service.change(id, (before) => {
      requireInRoom(before.room, caller);
      const room = changeOrRefuse(applyRoomRequest(before.room, caller, request, before));
      const seen = markingSeen({ id, caller: caller! }, before.now);
      return this.#withTables(id, before.room, room, [...forgettingFor(id, request), seen]);
    });
    return roomAsSeenBy(caller, changed);
  }

  /**
   * Ends the round that is under way. The tables of an earlier deal are deleted. `countTables` is told once how many
   * there will be, and may refuse.
   */
  async deal(
    id: string,
    caller: Caller,
    body: DealBody,
    allowance: Allowance,
    countTables: (count: number) => void,
  ): Promise<RoomAnswer> {
    let isCounted = false;
    const changed = await this.service.change(id, async ({ room: before, runs, attendance: { recent } }) => {
      requireRight(before, caller, isRoomHost(before, caller));
      const plan = { game: gameOf(body), options: body.options, roomId: id, newTableId: unguessableId };
      const { room, tables } = changeOrRefuse(
        dealOut(endRound(before, runs, recent), plan, recent, this.tables.service.world()),
      );
      if (!isCounted) countTables(tables.length);
      isCounted = true;
      await this.tables.requireSpaceFor(tables.length, allowance);
      const replacing = tables.length === room.deal!.tables.length ? [store.removingTablesOf(id)] : [];
      const creating = tables.flatMap((made) => this.tables.service.creating(made.id, made, allowance.mark));
      return { room, also: [...replacing, ...creating] };
    });
    return roomAsSeenBy(caller, changed);
  }

  async results(id: string, caller: Caller, locale: string): Promise<string> {
    const { room } = await this.service.readAsHost(id, caller);
    return resultsCsv(room, await store.readRecords(this.database, id), currentTranslator(), locale);
  }

  /** Only once the round is over, since they give the way away. */
  async routes(id: string, caller: Caller): Promise<RoutesAnswer> {
    const { room: { round } } = await this.service.readAsHost(id, caller);
    if (!round?.result) throw new Refusal(409, message("room.noRoundOver"));
    return routesAnswerFor(round, await readRoutes(this.database, { id, round: round.number }));
  }

  async remove(id: string, caller: Caller): Promise<void> {
    await this.service.readAsHost(id, caller);
    await store.removeRoom(this.database, id);
  }

  /** A room and its tables change in one transaction. */
  async #withTables(id: string, before: Room, room: Room, also: Statement[]): Promise<RoomWrite> {
    if (!room.deal) return { room, also };
    const followed = await this.tables.follow(id, before, room);
    return { ...followed, also: [...followed.also!, ...also] };
  }

  async #plan(body: RoundBody, address: string | null): Promise<RoundPlan> {
    const plan = await planRound(body, {
      random: this.tables.service.world().random,
      makeMaze: (recipe) => makeMaze(recipe, address),
      findMaze: (id) => requireNamedMaze(this.database, id),
    });
    if (!plan.ok) throw new Refusal(422, plan.error);
    return plan.value;
  }

  async #planOfTask(id: string, room: Room, task: number): Promise<RoundPlan> {
    const refusal = liveTaskRefusal(room, task);
    if (refusal) throw new Refusal(409, refusal);
    const plan = await store.readTask(this.database, id, room.lesson!.number, task);
    if (!plan) throw LESSON_REPLACED;
    return { ...plan, task, gentleEnd: plan.gentleEnd ?? !plan.together };
  }
}
