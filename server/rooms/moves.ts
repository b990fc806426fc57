// Racers' moves, which are most of a room's traffic. Only a finish changes the room itself.
import { message } from "../../lib/messages/message.ts";
import type { BoardAnswer } from "../../lib/rooms/answer.ts";
import { type Aid, extendRun, newRun, type Referee, refereeOf, type Run, THROUGH } from "../../lib/rooms/race.ts";
import { memberFor, type Race, type Room } from "../../lib/rooms/room.ts";
import { racerOf, stoppedReason, withFinish } from "../../lib/rooms/rounds.ts";
import type { Caller } from "../../lib/tables/table.ts";
import { ChangeQueue } from "../change_queue.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { MovesBody } from "./bodies.ts";
import { requireInRoom, type RoomService } from "./room_service.ts";
import { readRun, type RunKey, storingRun } from "./store.ts";

interface KnownRoom {
  room: Room;
  referees: Partial<Record<Aid, Referee>>;
}

/** Where a caller stands in the room's latest round. */
interface Standing {
  key: RunKey;
  race: Race;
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

  constructor(private database: Database, private service: RoomService, private clock: () => number) {}

  async board(id: string, caller: Caller): Promise<BoardAnswer> {
    const { race, aid, run } = await this.#standing(id, caller);
    return { round: race.round, board: race.boards[aid], run };
  }

  /** Resolves, once they are stored, to how many moves the caller has made. Those stored before are passed over. */
  take(id: string, caller: Caller, { round, from, moves }: MovesBody): Promise<number> {
    return this.#queue.untilStored(`${id} ${caller}`, async () => {
      const { key, race, referee, run } = await this.#standing(id, caller);
      if (round !== race.round) throw ANOTHER_ROUND;
      if (from > run.moves) throw new Refusal(409, message("room.movesMissing", { moves: run.moves }));
      const fresh = moves.slice(run.moves - from);
      if (fresh.length === 0) return run.moves;
      this.#requireMoving(race);
      if (run.progress === THROUGH) throw new Refusal(409, message("room.alreadyFinished"));
      const next = extendRun(referee, run, fresh);
      if (!next.ok) throw new Refusal(422, next.error);
      return await this.#store(key, run.moves, next.value) ? next.value.moves : null;
    });
  }

  #requireMoving(race: Race): void {
    const stopped = stoppedReason(race, this.clock());
    if (stopped) throw new Refusal(409, stopped);
  }

  async #store(key: RunKey, from: number, run: Run): Promise<boolean> {
    const storing = storingRun(key, from, run, this.clock());
    if (run.progress < THROUGH) return this.database.batch([storing]);
    let isStored = false;
    await this.service.change(key.id, ({ room, runs, now }) => {
      if (room.race?.round !== key.round) throw ANOTHER_ROUND;
      isStored = (runs.get(key.player)?.moves ?? 0) === from && racerOf(room.race, key.player) !== undefined;
      if (!isStored) return { room };
      this.#requireMoving(room.race);
      return { room: withFinish(room, key.player, now), runs: new Map(runs).set(key.player, run), also: [storing] };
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
    if (!racerOf(room.race, member.player)) throw ANOTHER_ROUND;
    const referees = known && known.room.race!.round === room.race!.round ? known.referees : {};
    this.#known.delete(id);
    this.#known.set(id, { room, referees });
    if (this.#known.size > ROOMS_KNOWN) this.#known.delete(this.#known.keys().next().value!);
    return this.#standing(id, caller);
  }

  /** Null if the caller was no racer in the room as it is known here, or if the room has changed since. */
  async #standingIn(id: string, { room, referees }: KnownRoom, caller: Caller): Promise<Standing | null> {
    const race = room.race!;
    const racer = racerOf(race, memberFor(room, caller)?.player);
    if (!racer) return null;
    const { player, aid } = racer;
    const key = { id, round: race.round, player };
    const stored = await readRun(this.database, key);
    if (stored?.version !== room.version) return null;
    const referee = referees[aid] ??= refereeOf(race.boards[aid]);
    return { key, race, aid, referee, run: stored.run ?? newRun(referee) };
  }
}
