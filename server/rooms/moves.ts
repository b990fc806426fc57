// Players' moves, in rounds and at tasks, which are most of a room's traffic. Only a player's finish changes the room.
import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import type { BoardAnswer, TaskBoardAnswer } from "../../lib/rooms/answer.ts";
import { isExpired, ownPaceRefusal } from "../../lib/rooms/lessons/lesson.ts";
import { retrace } from "../../lib/rooms/look_back.ts";
import { type Aid, extendRun, newRun, type Referee, type Run, THROUGH } from "../../lib/rooms/referee.ts";
import { memberFor, type Room, type RoomRound } from "../../lib/rooms/room.ts";
import { roundTypeOf } from "../../lib/rooms/round_types.ts";
import { moveRefusal, participantOf, roomAfterOutages, withFinish } from "../../lib/rooms/rounds.ts";
import { ChangeQueue } from "../change_queue.ts";
import type { Database, Statement } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { Uptime } from "../uptime.ts";
import { type MovesBody, movesIn, type RunTarget } from "./bodies.ts";
import { Latest } from "./latest.ts";
import { type RefereedBoard, RefereedBoards } from "./refereed_boards.ts";
import type { RoomService } from "./room_service.ts";
import {
  readRoutes,
  readRun,
  replacingRun,
  requiringOpenRound,
  roundOfTask,
  type RunKey,
  storingHints,
  storingRun,
} from "./runs.ts";
import { requiringVersion } from "./store.ts";

/** Where a caller stands in the room's latest round, or at a task. */
interface Standing extends RefereedBoard {
  key: RunKey;
  room: Room;
  /** Null at a task. */
  round: RoomRound | null;
  run: Run;
  hints: number;
  /** Of the run's stored state. */
  characters: number;
}

const ANOTHER_ROUND = new Refusal(409, message("room.anotherRound"));

/** A room is at most about 100 kB. */
const ROOMS_KNOWN = 250;

export class RoomMoves {
  /** Spares each move the reading of its room. The version is checked as the run is read. */
  #rooms = new Latest<Room>(ROOMS_KNOWN);
  #boards: RefereedBoards;
  #queue = new ChangeQueue(message("room.tooManyMoves"));

  constructor(
    private database: Database,
    private service: RoomService,
    private uptime: Uptime,
    private clock: () => number,
  ) {
    this.#boards = new RefereedBoards(database);
  }

  async board(id: string, caller: Caller): Promise<BoardAnswer> {
    const { key, round, board, run } = await this.#standing(id, caller, {});
    return { round: key.round, ofTask: round!.task, board, run };
  }

  async taskBoard(id: string, caller: Caller, target: RunTarget & { task: number }): Promise<TaskBoardAnswer> {
    const { room, board, boardId, run, hints } = await this.#standing(id, caller, target);
    return { lesson: room.lesson!.number, task: target.task, board, boardId, run, hints };
  }

  /**
   * Resolves, once they are stored, to how many moves the caller has made. Those stored before are passed over. A task's
   * moves are kept for long, so `countKept` is told how many characters they add, and may refuse.
   */
  take(id: string, caller: Caller, body: MovesBody, countKept: (characters: number) => void): Promise<number> {
    const { from } = body;
    return this.#queue.untilStored(`${id} ${caller}`, async () => {
      const standing = await this.#standing(id, caller, body);
      const { key, round, board, referee, run } = standing;
      if (round && body.round !== round.number) throw ANOTHER_ROUND;
      if (from > run.moves) throw new Refusal(409, message("room.movesMissing", { moves: run.moves }));
      const other = !round && from < run.moves && run.progress < THROUGH && await this.#otherFinish(standing, body);
      if (other) {
        countKept(Math.max(0, JSON.stringify([other.run.state, other.route]).length - standing.characters));
        const replacing = replacingRun(key, other.aid, other.route, other.run, run.moves, this.clock());
        return await this.#store(standing, replacing) ? other.run.moves : null;
      }
      const fresh = movesIn(body, board).slice(run.moves - from);
      if (fresh.length === 0) return run.moves;
      if (round) this.#requireMoving(round);
      if (run.progress === THROUGH) throw new Refusal(409, message("room.alreadyFinished"));
      const next = extendRun(referee, run, fresh);
      if (!next.ok) throw new Refusal(422, next.error);
      if (!round) countKept(Math.max(0, JSON.stringify([next.value.state, fresh]).length - standing.characters));
      const storing = storingRun(key, standing, fresh, next.value, this.clock());
      const isFinish = round && next.value.progress === THROUGH;
      const isStored =
        await (isFinish ? this.#finish(standing, fresh, next.value, storing) : this.#store(standing, storing));
      return isStored ? next.value.moves : null;
    });
  }

  /** The page works a hint out by itself, and says how many it has shown. */
  takeHints(id: string, caller: Caller, { hints, ...target }: RunTarget & { hints: number }): Promise<number> {
    return this.#queue.untilStored(`${id} ${caller}`, async () => {
      const standing = await this.#standing(id, caller, target);
      if (hints <= standing.hints) return standing.hints;
      const storing = storingHints(standing.key, standing.aid, hints, newRun(standing.referee), this.clock());
      return await this.#store(standing, storing) ? hints : null;
    });
  }

  /**
   * A task that was finished on one device counts, though another has taken it a different way meanwhile. Null unless
   * the body's moves finish it from where they branch off.
   */
  async #otherFinish(standing: Standing, body: MovesBody): Promise<{ aid: Aid; route: unknown[]; run: Run } | null> {
    const { key, room, run } = standing;
    const { from, task, boardId } = body;
    const named = from === 0 && boardId !== standing.boardId && await this.#boards.named(key, room, task!, boardId);
    const { aid, board, referee } = named || standing;
    const { batch, keepsLatestMove } = roundTypeOf(board);
    const needsRoute = from > 0 && !keepsLatestMove;
    // Going over the shared moves again may cost no more than a batch does.
    if (needsRoute && from > batch.most) return null;
    const shared = needsRoute ? (await readRoutes(this.database, key)).get(key.player)?.slice(0, from) ?? [] : [];
    if (needsRoute && shared.length < from) return null;
    const route = [...shared, ...movesIn(body, board)];
    const next = extendRun(referee, { ...newRun(referee), moves: keepsLatestMove ? run.moves : 0 }, route);
    return next.ok && next.value.progress === THROUGH ? { aid, route, run: next.value } : null;
  }

  #requireMoving(round: RoomRound): void {
    const stopped = moveRefusal(round, this.clock());
    if (stopped) throw new Refusal(409, stopped);
  }

  async #store({ key, room, round }: Standing, storing: Statement): Promise<boolean> {
    const isStored = await this.database.batch([
      round ? requiringOpenRound(key) : requiringVersion(key.id, room),
      storing,
    ]);
    // The round may have been closed, which only a fresh read finds.
    if (!isStored) this.#rooms.delete(key.id);
    return isStored;
  }

  /** Counted once, at the finish, so that nothing that is sent during the round can hold them. */
  async #wrongTurns(key: RunKey, referee: Referee, fresh: unknown[], { moves }: Run): Promise<number | undefined> {
    if (!referee.cellOf) return undefined;
    const route = [...(await readRoutes(this.database, key)).get(key.player) ?? [], ...fresh];
    return route.length === moves ? retrace(referee, route).wrongTurns.length : undefined;
  }

  async #finish(
    { key, referee, run: before }: Standing,
    fresh: unknown[],
    run: Run,
    storing: Statement,
  ): Promise<boolean> {
    const wrongTurns = await this.#wrongTurns(key, referee, fresh, run);
    let isStored = false;
    await this.service.change(key.id, ({ room, runs, now }) => {
      if (room.round?.number !== key.round) throw ANOTHER_ROUND;
      isStored = (runs.get(key.player)?.moves ?? 0) === before.moves &&
        participantOf(room.round, key.player) !== undefined;
      if (!isStored) return null;
      this.#requireMoving(room.round);
      const finished = withFinish(room, key.player, now, wrongTurns);
      return { room: finished, runs: new Map(runs).set(key.player, run), also: [storing] };
    });
    return isStored;
  }

  async #standing(id: string, caller: Caller, target: RunTarget): Promise<Standing> {
    const known = this.#rooms.get(id);
    const isUsable = known && !isExpired(known, this.clock()) && !refusalOfPlay(known, caller, target);
    const standing = isUsable && await this.#standingIn(id, known, caller, target);
    if (standing) return standing;

    const { room } = await this.service.readAsMember(id, caller);
    const refusal = refusalOfPlay(room, caller, target);
    if (refusal) throw refusal;
    this.#rooms.set(id, room);
    return this.#standing(id, caller, target);
  }

  /** Null if the room has changed since it was read. */
  async #standingIn(id: string, room: Room, caller: Caller, { task, boardId }: RunTarget): Promise<Standing | null> {
    const member = memberFor(room, caller)!;
    const round = task === undefined ? roomAfterOutages(room, this.uptime.lostMs()).round! : null;
    const key = { id, round: round?.number ?? roundOfTask(task!), player: member.player };
    const read = await readRun(this.database, key);
    if (read?.version !== room.version) return null;
    const { stored } = read;
    const aid = round ? participantOf(round, member.player)!.aid : stored?.aid ?? member.aid;
    let refereed = await this.#boards.withAid(key, room, round ?? task!, aid);
    const isBegun = stored !== null && stored.run.moves > 0;
    if (!round && !isBegun && boardId !== refereed?.boardId) {
      refereed = await this.#boards.named(key, room, task!, boardId) ?? refereed;
    }
    if (!refereed) return null;
    const run = isBegun ? stored.run : newRun(refereed.referee);
    return { hints: 0, characters: 0, ...stored, ...refereed, run, key, room, round };
  }
}

/** Why the caller has no board there, if there is a reason. */
function refusalOfPlay(room: Room, caller: Caller, { task, lesson, player }: RunTarget): Refusal | null {
  const member = memberFor(room, caller);
  if (!member || player && player !== member.player) return new Refusal(403, message("room.notAPlayer"));
  if (task === undefined) return participantOf(room.round, member.player) ? null : ANOTHER_ROUND;
  const isReplaced = lesson !== undefined && lesson !== room.lesson?.number;
  const reason = isReplaced ? message("lesson.replaced") : ownPaceRefusal(room, task);
  return reason && new Refusal(409, reason);
}
