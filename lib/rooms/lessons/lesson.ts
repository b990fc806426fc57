// A lesson in a room: its tasks, its pace, and when it is deleted.
import * as v from "valibot";
import { type Message, message } from "../../messages/message.ts";
import { reject } from "../../online/rejection.ts";
import { rule, type Schema, wholeNumber } from "../../parse.ts";
import { fail, ok, type Result } from "../../result.ts";
import type { RoundSources } from "../referee.ts";
import type { Room, RoomChange, TaskSummary } from "../room.ts";
import { planRound, type RoundBody, roundBodySchema } from "../round_body.ts";
import { roundTypeOf } from "../round_types.ts";
import { type RoundPlan, roundUnderWay } from "../rounds.ts";

export const MOST_TASKS = 20;
export const MOST_DAYS = 14;
const DAY = 24 * 60 * 60 * 1000;

/** A lesson that is being made may have none yet. */
export const taskListSchema: Schema<RoundBody[]> = v.pipe(
  v.array(v.unknown()),
  rule((tasks) => tasks.length <= MOST_TASKS, message("lesson.tooManyTasks", { most: MOST_TASKS })),
  v.array(roundBodySchema),
);

export interface Pace {
  /** The host plays each task as a round. Otherwise pupils take them as they like. */
  live?: boolean;
  /** It is homework: the room is kept for just this long, used or not. */
  days?: number;
  /** Everyone gets a made-up name, and the names that were typed are forgotten. */
  madeUpNames?: boolean;
}

export const paceEntries = {
  live: v.optional(v.boolean()),
  days: v.optional(wholeNumber(1, MOST_DAYS)),
  madeUpNames: v.optional(v.boolean()),
};

/** This can take seconds. A task that nobody could finish is refused, since no host will be there to end it. */
export async function planTasks(bodies: RoundBody[], sources: RoundSources): Promise<Result<RoundPlan[]>> {
  const plans: RoundPlan[] = [];
  for (const body of bodies) {
    const refuse = (reason: Message): Result<never> =>
      fail(message("lesson.badTask", { task: plans.length + 1, reason }));
    const plan = await planRound(body, sources);
    if (!plan.ok) return refuse(plan.error);
    const flaw = roundTypeOf(body).findFlaw?.(body);
    if (flaw) return refuse(flaw);
    plans.push(plan.value);
  }
  return ok(plans);
}

export function summaryOf({ title, boards: { none: board } }: RoundPlan): TaskSummary {
  return { game: board.game, title, emblem: roundTypeOf(board).emblemOf?.(board) };
}

/** However often it is changed, homework ends within `MOST_DAYS` of when its lesson was set. */
export function deletionAfter(days: number, setAt: number, now: number): number {
  return Math.min(now + days * DAY, setAt + MOST_DAYS * DAY);
}

export function setPace(room: Room, { live = false, days, madeUpNames }: Pace, now: number): RoomChange {
  const { lesson, deal } = room;
  if (!lesson) return reject("too-late", message("lesson.none"));
  const deletedAt = days ? deletionAfter(days, lesson.setAt, now) : lesson.deletedAt;
  if (deletedAt !== null && deletedAt <= now) return reject("too-late", message("lesson.tooOld", { most: MOST_DAYS }));
  return ok({
    ...room,
    lesson: { ...lesson, live, deletedAt },
    deal: deal && { ...deal, calledBack: true },
    madeUpNames: madeUpNames ?? room.madeUpNames,
    members: madeUpNames ? room.members.map((member) => ({ ...member, typedName: "" })) : room.members,
  });
}

/** It takes the place of any earlier lesson, and of that one's day of deletion. No round may be under way. */
export function setLesson(room: Room, tasks: TaskSummary[], pace: Pace, now: number): RoomChange {
  const number = (room.lesson?.number ?? 0) + 1;
  const lesson = { number, tasks, live: false, nextTask: 0, setAt: now, deletedAt: null };
  return setPace({ ...room, lesson }, pace, now);
}

export function isExpired({ lesson }: Room, now: number): boolean {
  return now >= (lesson?.deletedAt ?? Infinity);
}

function missingTask({ lesson }: Room, task: number): Message | null {
  if (!lesson) return message("lesson.none");
  return task < lesson.tasks.length ? null : message("lesson.noSuchTask", { last: lesson.tasks.length - 1 });
}

/** Why pupils cannot work at that task by themselves, if there is a reason. */
export function ownPaceRefusal(room: Room, task: number): Message | null {
  const isLive = room.lesson?.live || roundUnderWay(room)?.task === task;
  return missingTask(room, task) ?? (isLive ? message("lesson.isLive") : null);
}

/** Why that task cannot be the next round, if there is a reason. A press that is repeated starts nothing. */
export function liveTaskRefusal(room: Room, task: number): Message | null {
  return missingTask(room, task) ?? (roundUnderWay(room)?.task === task ? message("room.roundJustStarted") : null);
}
