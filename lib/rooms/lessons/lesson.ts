// A lesson in a room: its tasks, its pace, and when it is deleted.
import * as v from "valibot";
import { type Message, message } from "../../messages/message.ts";
import { reject } from "../../online/rejection.ts";
import { rule, type Schema, wholeNumber } from "../../parse.ts";
import { fail, ok, type Result } from "../../result.ts";
import type { RoundSources } from "../referee.ts";
import type { Lesson, Room, RoomChange, TaskSummary } from "../room.ts";
import { planRound, type RoundBody, roundBodySchema } from "../round_body.ts";
import { roundTypeOf } from "../round_types.ts";
import { type RoundPlan, roundUnderWay } from "../rounds.ts";

export const MOST_TASKS = 20;
const MOST_DAYS = 14;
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
  /** With `days`: it is due sooner, which leaves time to look at the work. */
  dueInDays?: number;
  /** Everyone gets a made-up name, and the names that were typed are forgotten. */
  madeUpNames?: boolean;
}

export const paceEntries = {
  live: v.optional(v.boolean()),
  days: v.optional(wholeNumber(1, MOST_DAYS)),
  dueInDays: v.optional(wholeNumber(1, MOST_DAYS)),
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

export type HomeworkDates = Pick<Lesson, "dueAt" | "deletedAt">;

/** However often it is changed, homework ends within `MOST_DAYS` of when its lesson was set. */
export function datesAfter(
  { days, dueInDays }: Pace,
  lesson: HomeworkDates & { setAt: number },
  now: number,
): HomeworkDates {
  if (!days) return { dueAt: lesson.dueAt, deletedAt: lesson.deletedAt };
  const deletedAt = Math.min(now + days * DAY, lesson.setAt + MOST_DAYS * DAY);
  return { dueAt: dueInDays && Math.min(now + dueInDays * DAY, deletedAt), deletedAt };
}

/** How long homework outlasts the day that it is due: a week if it can, and never less than a weekend. */
const DAYS_TO_LOOK = { most: 7, least: 2 };

/** The most days from now in which a lesson can be due. Near its end, there is only tomorrow. */
export function latestDue(setAt: number, now: number): number {
  return Math.max(1, MOST_DAYS - DAYS_TO_LOOK.least - Math.floor((now - setAt) / DAY));
}

export function homeworkDueIn(dueInDays: number): Pace {
  return { dueInDays, days: Math.min(MOST_DAYS, dueInDays + DAYS_TO_LOOK.most) };
}

export function setPace(room: Room, pace: Pace, now: number): RoomChange {
  const { live = false, madeUpNames } = pace;
  const { lesson, deal } = room;
  if (!lesson) return reject("too-late", message("lesson.none"));
  const { dueAt, deletedAt } = datesAfter(pace, lesson, now);
  if (deletedAt !== null && deletedAt <= now) return reject("too-late", message("lesson.tooOld", { most: MOST_DAYS }));
  return ok({
    ...room,
    lesson: { ...lesson, live, dueAt, deletedAt },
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
