import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import type { RoomAnswer } from "../../lib/rooms/answer.ts";
import { furthestWork, type GridAnswer, gridCsv, gridFor, type TaskRouteAnswer } from "../../lib/rooms/lessons/grid.ts";
import { type Pace, setLesson, setPace, summaryOf } from "../../lib/rooms/lessons/lesson.ts";
import { mazeSizeRefusal } from "../../lib/rooms/maze_round.ts";
import type { NamedMaze } from "../../lib/rooms/referee.ts";
import { isRoomHost, memberFor, type Room } from "../../lib/rooms/room.ts";
import type { RoundBody } from "../../lib/rooms/round_body.ts";
import { endRound, type RoundPlan } from "../../lib/rooms/rounds.ts";
import type { Allowance } from "../allowance.ts";
import { changeOrRefuse } from "../change_queue.ts";
import type { Database, Statement } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { isLongCode, lengtheningCode, newLongCode } from "../join_codes.ts";
import { currentTranslator } from "../language.ts";
import { inWorker } from "../mazes/jobs.ts";
import { requireNamedMaze } from "../mazes/library.ts";
import type { Settings } from "../settings.ts";
import { WORKER_URLS } from "../worker_urls.ts";
import type { LessonBody } from "./bodies.ts";
import { requireRight, roomAsSeenBy, type RoomService, type RoomSnapshot, type RoomWrite } from "./room_service.ts";
import { forgettingRuns, readRoutes, readTaskWork } from "./runs.ts";
import { countLessons, readTask, storingLesson } from "./store.ts";
import type { LessonJobs } from "./worker.ts";

const NO_LESSON = new Refusal(404, message("lesson.none"));

/** Well within the time for which others wait their turn at the worker. */
const PLANNING_MS = 20_000;

/** Makes a room's tables follow a change to it. */
type WithTables = (id: string, before: Room, room: Room, also: Statement[]) => Promise<RoomWrite>;

/** Setting a room's lesson, and seeing how it goes. Its moves are taken by `RoomMoves`. */
export class RoomLessons {
  /** The rooms for which this instance is making tasks. */
  #planning = new Set<string>();

  constructor(
    private database: Database,
    private settings: Settings,
    private service: RoomService,
    private withTables: WithTables,
  ) {}

  /** Ends the round that is under way. An earlier lesson goes, with its work. */
  async set(id: string, caller: Caller, body: LessonBody, allowance: Allowance, address: string): Promise<RoomAnswer> {
    // Asked first, since making the boards is work.
    const { room } = await this.service.readAsHost(id, caller);
    if (this.#planning.has(id)) throw new Refusal(409, message("lesson.beingSet"));
    this.#planning.add(id);
    try {
      if (!room.lesson) await this.#requireSpace(allowance);
      const plans = await this.#plan(body.tasks, address);
      return await this.#change(id, caller, async (ended, now) => {
        // Others may have been set while this one waited for the worker.
        if (!ended.lesson) await this.#requireSpace(allowance);
        const room = changeOrRefuse(setLesson(ended, plans.map(summaryOf), body, now));
        const storing = storingLesson(id, room.lesson!.number, plans, allowance.mark);
        return { room, also: [forgettingRuns(id, "tasks"), ...storing] };
      });
    } finally {
      this.#planning.delete(id);
    }
  }

  /** Ends the round that is under way. All work is kept. */
  setPace(id: string, caller: Caller, pace: Pace): Promise<RoomAnswer> {
    return this.#change(id, caller, (ended, now) => ({ room: changeOrRefuse(setPace(ended, pace, now)) }));
  }

  async grid(id: string, caller: Caller): Promise<GridAnswer> {
    return this.#gridOf(id, await this.service.readAsMember(id, caller), caller);
  }

  /** For the host alone. */
  async wholeGrid(id: string, caller: Caller): Promise<GridAnswer> {
    return this.#gridOf(id, await this.service.readAsHost(id, caller), caller);
  }

  async csv(id: string, caller: Caller, locale: string): Promise<string> {
    return gridCsv(await this.wholeGrid(id, caller), currentTranslator(), locale);
  }

  /** Of a task that is being played live, it is the further of the two runs, as in the grid. */
  async route(id: string, caller: Caller, player: number, task: number): Promise<TaskRouteAnswer> {
    const { room } = await this.service.readAsHost(id, caller);
    const plan = room.lesson && await readTask(this.database, id, room.lesson.number, task);
    const work = furthestWork(await readTaskWork(this.database, id, room, player), task);
    if (!plan || !work) throw new Refusal(404, message("lesson.noRoute"));
    const routes = await readRoutes(this.database, { id, round: work.round, player });
    return { board: plan.boards[work.aid], route: routes.get(player) ?? [] };
  }

  async #gridOf(id: string, snapshot: RoomSnapshot, caller: Caller): Promise<GridAnswer> {
    const { room } = snapshot;
    if (!room.lesson) throw NO_LESSON;
    const only = isRoomHost(room, caller) ? undefined : memberFor(room, caller)!.player;
    return gridFor(room, caller, await readTaskWork(this.database, id, room, only), snapshot, currentTranslator());
  }

  /** Six digits could be guessed in a fortnight, so a room that becomes homework is given a long code. */
  async #change(
    id: string,
    caller: Caller,
    decide: (ended: Room, now: number) => RoomWrite | Promise<RoomWrite>,
  ): Promise<RoomAnswer> {
    const changed = await this.service.change(id, async ({ room: before, runs, attendance, now }) => {
      requireRight(before, caller, isRoomHost(before, caller));
      const { room, also = [] } = await decide(endRound(before, runs, attendance.recent), now);
      if (room.lesson!.deletedAt === null || isLongCode(room.code)) return this.withTables(id, before, room, also);
      const code = newLongCode();
      return this.withTables(id, before, { ...room, code }, [...also, ...lengtheningCode(id, room.code, code, now)]);
    });
    return roomAsSeenBy(caller, changed);
  }

  async #requireSpace(allowance: Allowance): Promise<void> {
    await allowance.requireSpaceFor(1, "lessons");
    const limit = this.settings.maxLessons;
    if (await countLessons(this.database) >= limit) throw new Refusal(503, message("lesson.siteLimit", { limit }));
  }

  /** The boards are copies, so a task outlasts the upload that it was made from. */
  async #plan(tasks: RoundBody[], address: string): Promise<RoundPlan[]> {
    const mazes = new Map<string, NamedMaze>();
    for (const [index, { maze: id }] of tasks.entries()) {
      if (typeof id !== "string" || mazes.has(id)) continue;
      const badTask = (status: Refusal["status"], reason: Refusal["reason"]): Refusal =>
        new Refusal(status, message("lesson.badTask", { task: index + 1, reason }));
      const found = await requireNamedMaze(this.database, id).catch((error) => {
        throw error instanceof Refusal ? badTask(error.status, error.reason) : error;
      });
      const tooLarge = mazeSizeRefusal(found.maze);
      if (tooLarge) throw badTask(422, tooLarge);
      mazes.set(id, found);
    }
    const planned = await inWorker<LessonJobs, Awaited<ReturnType<LessonJobs["planTasks"]>>>(
      { url: WORKER_URLS.lessons, address, patience: { ms: PLANNING_MS, refusal: message("lesson.tooSlow") } },
      (jobs) => jobs.planTasks(tasks, mazes),
    );
    if (!planned.ok) throw new Refusal(422, planned.error);
    return planned.value;
  }
}
