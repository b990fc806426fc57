// A lesson as a teacher keeps it: in her browser, as a file, or as a link. All three hold the same versioned JSON.
import * as v from "valibot";
import { makeLinkCode, parseLinkCode } from "../../link_code.ts";
import { message } from "../../messages/message.ts";
import { rule, type Schema, wholeNumber } from "../../parse.ts";
import { fail, type Result } from "../../result.ts";
import { isSameJson, makeSave, parseSave, type SaveFormat } from "../../saves.ts";
import type { RoundBody } from "../round_body.ts";
import { taskListSchema } from "./lesson.ts";

export const LONGEST_LESSON_NAME = 60;

export interface LessonPlan {
  /** It is never sent to the server. */
  name: string;
  tasks: RoundBody[];
}

/** The tasks are sent in one request, which holds 64 KiB. */
const MOST_TASK_BYTES = 65_000;
export const LESSON_TOO_LARGE = message("lesson.tooLarge");

export function fitsInRequest(tasks: RoundBody[]): boolean {
  return new TextEncoder().encode(JSON.stringify(tasks)).length <= MOST_TASK_BYTES;
}

const lessonPlanSchema: Schema<LessonPlan> = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_LESSON_NAME)),
  tasks: v.pipe(taskListSchema, rule(fitsInRequest, LESSON_TOO_LARGE)),
});

export function isSameLesson(one: LessonPlan, other: LessonPlan): boolean {
  // The schema puts the fields in one order.
  return isSameJson(v.parse(lessonPlanSchema, one), v.parse(lessonPlanSchema, other));
}

export interface OwnLesson {
  plan: LessonPlan;
  savedAt: number;
}

export const OWN_LESSON_FORMAT: SaveFormat<OwnLesson> = {
  name: "own-lesson",
  schema: v.object({ plan: lessonPlanSchema, savedAt: wholeNumber(0) }),
  // Nothing in a lesson says whether it was made from the other.
  merge: (here, restored) => isSameLesson(here.plan, restored.plan) ? here : undefined,
  describe: ({ plan, savedAt }) => ({ label: message("saved.lesson", { name: plan.name }), at: savedAt }),
};

const LESSON_FILE_FORMAT: SaveFormat<LessonPlan> = { name: "lesson", schema: lessonPlanSchema };

/** Several times the largest lesson, even when it has been laid out with spaces. */
const LONGEST_TEXT = 2 ** 20;

export function makeLessonFile(plan: LessonPlan): string {
  return makeSave(LESSON_FILE_FORMAT, plan);
}

export function parseLessonFile(text: string): Result<LessonPlan> {
  return text.length > LONGEST_TEXT ? fail(LESSON_TOO_LARGE) : parseSave(LESSON_FILE_FORMAT, text);
}

export function makeLessonCode(plan: LessonPlan): string {
  return makeLinkCode(makeLessonFile(plan));
}

export function parseLessonCode(code: string): Result<LessonPlan> {
  const file = code.length > LONGEST_TEXT ? fail(LESSON_TOO_LARGE) : parseLinkCode(code);
  return file.ok ? parseLessonFile(file.value) : file;
}
