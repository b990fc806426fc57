// Racers' moves, which are most of a room's traffic. Only a finish changes the room itself.
import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import type { BoardAnswer } from "../../lib/rooms/answer.ts";
import { retrace } from "../../lib/rooms/look_back.ts";
import { type Aid, extendRun, newRun, type Referee, type Run, THROUGH } from "../../lib/rooms/referee.ts";
import { memberFor, type Room, type RoomRound } from "../../lib/rooms/room.ts";
import { refereeOf } from "../../lib/rooms/round_types.ts";
import { moveRefusal, racerOf, roomAfterOutages, withFinish } from "../../lib/rooms/rounds.ts";
import { ChangeQueue } from "../change_queue.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { Uptime } from "../uptime.ts";
import { type MovesBody, movesIn } from "./bodies.ts";
import { requireInRoom, type RoomService } from "./room_service.ts";
import { readRoutes, readRun, requiringOpenRound, type RunKey, storingRun } from "./store.ts";

interface KnownRoom {
  room: Room;
  referees: Partial<Record<Aid, Referee>>;
}

/** Where a caller stands in the room's latest round. */
interface Standing {
  key: RunKey;
  round: RoomRound;
  aid: Aid;
  referee: Referee;
  run: Run;
}

/** At most about 400 kB each. */
const ROOMS_KNOWN = 250;

const ANOTHER_ROUND = new Refusal(409, message("room.anotherRound"));

export class RoomMoves {
  /** Spares each move the reading of its room. The version is checked as the run is read. */
  #known = new Map<string, KnownRoom>();
  #queue = new ChangeQueue(message("room.tooManyMoves"));

  constructor(
    private database: Database,
    private service: RoomService,
    private uptime: Uptime,
    private clock: () => number,
  ) {}

  async board(id: string, caller: Caller): Promise<BoardAnswer> {
    const { round, aid, run } = await this.#standing(id, caller);
    return { round: round.number, board: round.boards[aid], run };
  }

  /** Resolves, once they are stored, to how many moves the caller has made. Those stored before are passed over. */
  take(id: string, caller: Caller, body: MovesBody): Promise<number> {
    const { from } = body;
    return this.#queue.untilStored(`${id} ${caller}`, async () => {
      const { key, round, aid, referee, run } = await this.#standing(id, caller);
      if (body.round !== round.number) throw ANOTHER_ROUND;
      if (from > run.moves) throw new Refusal(409, message("room.movesMissing", { moves: run.moves }));
      const fresh = movesIn(body, round.boards[aid]).slice(run.moves - from);
      if (fresh.length === 0) return run.moves;
      this.#requireMoving(round);
      if (run.progress === THROUGH) throw new Refusal(409, message("room.alreadyFinished"));
      const next = extendRun(referee, run, fresh);
      if (!next.ok) throw new Refusal(422, next.error);
      return await this.#store(key, referee, fresh, next.value) ? next.value.moves : null;
    });
  }

  #requireMoving(round: RoomRound): void {
    const stopped = moveRefusal(round, this.clock());
    if (stopped) throw new Refusal(409, stopped);
  }

  /** Counted once, at the finish, so that nothing that is sent during the race can hold them. */
  async #wrongTurns(key: RunKey, referee: Referee, fresh: unknown[], { moves }: Run): Promise<number | undefined> {
    if (!referee.cellOf) return undefined;
    const route = [...(await readRoutes(this.database, key)).get(key.player) ?? [], ...fresh];
    return route.length === moves ? retrace(referee, route).wrongTurns.length : undefined;
  }

  async #store(key: RunKey, referee: Referee, fresh: unknown[], run: Run): Promise<boolean> {
    const [from, storing] = [run.moves - fresh.length, storingRun(key, fresh, run, this.clock())];
    if (run.progress < THROUGH) {
      const isStored = await this.database.batch([requiringOpenRound(key), storing]);
      // The round may have been closed, which only a fresh read finds.
      if (!isStored) this.#known.delete(key.id);
      return isStored;
    }
    const wrongTurns = await this.#wrongTurns(key, referee, fresh, run);
    let isStored = false;
    await this.service.change(key.id, ({ room, runs, now }) => {
      if (room.round?.number !== key.round) throw ANOTHER_ROUND;
      isStored = (runs.get(key.player)?.moves ?? 0) === from && racerOf(room.round, key.player) !== undefined;
      if (!isStored) return null;
      this.#requireMoving(room.round);
      const finished = withFinish(room, key.player, now, wrongTurns);
      return { room: finished, runs: new Map(runs).set(key.player, run), also: [storing] };
    });
    return isStored;
  }

  async #standing(id: string, caller: Caller): Promise<Standing> {
    const known = this.#known.get(id);
    const standing = known && await this.#standingIn(id, known, caller);
    if (standing) return standing;

    const { room } = await this.service.read(id);
    requireInRoom(room, caller);
    const member = memberFor(room, caller);
    if (!member) throw new Refusal(403, message("room.notAPlayer"));
    if (!racerOf(room.round, member.player)) throw ANOTHER_ROUND;
    const referees = known && known.room.round!.number === room.round!.number ? known.referees : {};
    this.#known.delete(id);
    this.#known.set(id, { room, referees });
    if (this.#known.size > ROOMS_KNOWN) this.#known.delete(this.#known.keys().next().value!);
    return this.#standing(id, caller);
  }

  /** Null if the caller was no racer in the room as it is known here, or if the room has changed since. */
  async #standingIn(id: string, { room, referees }: KnownRoom, caller: Caller): Promise<Standing | null> {
    const round = roomAfterOutages(room, this.uptime.lostMs()).round!;
    const racer = racerOf(round, memberFor(room, caller)?.player);
    if (!racer) return null;
    const { player, aid } = racer;
    const key = { id, round: round.number, player };
    const stored = await readRun(this.database, key);
    if (stored?.version !== room.version) return null;
    const referee = referees[aid] ??= refereeOf(round.boards[aid]);
    return { key, round, aid, referee, run: stored.run ?? newRun(referee) };
  }
}
