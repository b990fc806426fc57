// Players' moves, in rounds and at tasks, which are most of a room's traffic. Only a player's finish changes the room.
import { checksum } from "../../lib/checksum.ts";
import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import type { BoardAnswer, TaskBoardAnswer } from "../../lib/rooms/answer.ts";
import { isExpired, ownPaceRefusal } from "../../lib/rooms/lessons/lesson.ts";
import { retrace } from "../../lib/rooms/look_back.ts";
import { type Aid, AIDS, extendRun, newRun, type Referee, type Run, THROUGH } from "../../lib/rooms/referee.ts";
import { memberFor, type Room, type RoomRound } from "../../lib/rooms/room.ts";
import { refereeOf, type RoundBoard } from "../../lib/rooms/round_types.ts";
import { moveRefusal, participantOf, roomAfterOutages, withFinish } from "../../lib/rooms/rounds.ts";
import { ChangeQueue } from "../change_queue.ts";
import type { Database, Statement } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { Uptime } from "../uptime.ts";
import { type MovesBody, movesIn, type RunTarget } from "./bodies.ts";
import type { RoomService } from "./room_service.ts";
import { readRoutes, readRun, requiringOpenRound, roundOfTask, type RunKey, storingHints, storingRun } from "./runs.ts";
import { readTask, requiringVersion } from "./store.ts";

interface RefereedBoard {
  aid: Aid;
  board: RoundBoard;
  boardId: string;
  referee: Referee;
}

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
const BOARD_BYTES_KNOWN = 100e6;
/** For a referee that does not say, and for what any board takes besides. */
const USUAL_BYTES = { referee: 200e3, board: 10e3 };

/** Keeps the latest to have been set, up to a total weight. */
class Latest<Value> {
  #values = new Map<string, Value>();
  #weight = 0;

  constructor(private most: number, private weightOf: (value: Value) => number = () => 1) {}

  get(key: string): Value | undefined {
    return this.#values.get(key);
  }

  set(key: string, value: Value): Value {
    this.delete(key);
    this.#values.set(key, value);
    this.#weight += this.weightOf(value);
    while (this.#weight > this.most) this.delete(this.#values.keys().next().value!);
    return value;
  }

  delete(key: string): void {
    const value = this.#values.get(key);
    if (this.#values.delete(key)) this.#weight -= this.weightOf(value!);
  }
}

function bytesOf({ referee }: RefereedBoard): number {
  return USUAL_BYTES.board + (referee.bytes ?? USUAL_BYTES.referee);
}

export class RoomMoves {
  /** Spares each move the reading of its room. The version is checked as the run is read. */
  #rooms = new Latest<Room>(ROOMS_KNOWN);
  #boards = new Latest(BOARD_BYTES_KNOWN, bytesOf);
  #queue = new ChangeQueue(message("room.tooManyMoves"));

  constructor(
    private database: Database,
    private service: RoomService,
    private uptime: Uptime,
    private clock: () => number,
  ) {}

  async board(id: string, caller: Caller): Promise<BoardAnswer> {
    const { key, board, run } = await this.#standing(id, caller, {});
    return { round: key.round, board, run };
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
      if (hints <= standing.hints || standing.run.progress === THROUGH) return standing.hints;
      const storing = storingHints(standing.key, standing.aid, hints, newRun(standing.referee), this.clock());
      return await this.#store(standing, storing) ? hints : null;
    });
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
    const boardWith = (aid: Aid) => this.#refereedBoard(key, room, round ?? task!, aid);
    let refereed = await boardWith(round ? participantOf(round, member.player)!.aid : stored?.aid ?? member.aid);
    const isBegun = stored !== null && stored.run.moves > 0;
    if (!round && !isBegun && boardId && boardId !== refereed?.boardId) {
      refereed = (await Promise.all(AIDS.map(boardWith))).find((other) => other?.boardId === boardId) ?? refereed;
    }
    if (!refereed) return null;
    const run = isBegun ? stored.run : newRun(refereed.referee);
    return { hints: 0, characters: 0, ...stored, ...refereed, run, key, room, round };
  }

  /** Of a round, or of the task with that number. Null if the task's lesson has been replaced. */
  async #refereedBoard(key: RunKey, { lesson }: Room, of: RoomRound | number, aid: Aid): Promise<RefereedBoard | null> {
    const isTask = typeof of === "number";
    const name = `${key.id} ${key.round} ${aid} ${isTask ? `${lesson!.number} ${lesson!.setAt}` : ""}`;
    let refereed = this.#boards.get(name);
    if (!refereed) {
      const board = (isTask ? await readTask(this.database, key.id, lesson!.number, of) : of)?.boards[aid];
      if (!board) return null;
      refereed = this.#boards.get(name) ??
        { aid, board, boardId: checksum(JSON.stringify(board)), referee: refereeOf(board) };
    }
    return this.#boards.set(name, refereed);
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
