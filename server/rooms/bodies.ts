import * as v from "valibot";
import { message } from "../../lib/messages/message.ts";
import { parseWith, rule, type Schema, wholeNumber } from "../../lib/parse.ts";
import { type Animal, ANIMALS } from "../../lib/players/animals.ts";
import { type Pace, paceEntries, taskListSchema } from "../../lib/rooms/lessons/lesson.ts";
import { type RoundBody, roundBodySchema } from "../../lib/rooms/round_body.ts";
import { type RoundBoard, roundTypeOf } from "../../lib/rooms/round_types.ts";
import { nameSchema } from "../../lib/turns/player.ts";
import { Refusal } from "../errors.ts";
import { keySchema } from "../tables/bodies.ts";
import { TABLE_GAMES } from "../tables/games.ts";

export interface JoinBody {
  code?: string;
  /** The room's id, from its link, in place of a code. */
  room?: string;
  name?: string;
  animal?: Animal;
  key?: string;
}

export const joinBody: Schema<JoinBody> = v.pipe(
  v.object({
    code: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
    room: v.optional(v.string()),
    name: v.optional(nameSchema),
    animal: v.optional(v.picklist(ANIMALS)),
    key: keySchema,
  }),
  v.check(({ code, room }) => code !== undefined || room !== undefined, "It needs a code."),
);

/** What to play, or which of the lesson's tasks. */
export const roundBody: Schema<RoundBody | { game?: undefined; task: number }> = v.lazy((body) =>
  v.is(v.object({ task: v.nonOptional(v.unknown()), game: v.optional(v.undefined()) }), body)
    ? v.object({ task: wholeNumber(0) })
    : roundBodySchema
);

export interface LessonBody extends Pace {
  tasks: RoundBody[];
}

export const lessonBody: Schema<LessonBody> = v.object({
  tasks: v.pipe(taskListSchema, rule((tasks) => tasks.length > 0, message("lesson.noTasks"))),
  ...paceEntries,
});
export const paceBody: Schema<Pace> = v.object(paceEntries);

/** Names a round or a task. With a task's `lesson`, nothing that was meant for an earlier lesson is taken. */
export interface RunTarget {
  round?: number;
  task?: number;
  lesson?: number;
  /** Whose work it is. A shared browser may have been handed on while it was on its way. */
  player?: number;
  /** The task's board that the page shows. The host may have changed the pupil's aid since it was fetched. */
  boardId?: string;
}

const task = wholeNumber(0, 2 ** 30);
const meantFor = {
  lesson: v.optional(wholeNumber(1)),
  player: v.optional(wholeNumber(1)),
  boardId: v.optional(v.string()),
};

/** With the moves, in the field that the round's type names. */
export interface MovesBody extends RunTarget {
  from: number;
}

export const movesBody: Schema<MovesBody> = v.pipe(
  v.looseObject({
    round: v.optional(wholeNumber(0, 2 ** 30)),
    task: v.optional(task),
    ...meantFor,
    from: wholeNumber(0),
  }),
  rule(({ round, task }) => (round === undefined) !== (task === undefined), message("lesson.roundOrTask")),
);

export const hintsBody = v.object({ task, ...meantFor, hints: wholeNumber(1, 9999) });

/** A whole number in an address. */
export function numberIn({ searchParams }: URL, name: string): number {
  const text = searchParams.get(name) ?? "";
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new Refusal(422, message("request.invalid", { detail: message("ui.invalid.value", { field: name }) }));
}

export const codesBody = v.object({ of: v.picklist(["self", "players"]) });

export function movesIn(body: MovesBody, board: RoundBoard): unknown[] {
  const { field, moveSchema, most } = roundTypeOf(board).batch;
  const batch = v.pipe(v.array(moveSchema), v.maxLength(most));
  const parsed = parseWith(v.object({ [field]: batch }), body);
  if (!parsed.ok) throw new Refusal(422, message("request.invalid", { detail: parsed.error }));
  return parsed.value[field];
}

export interface DealBody {
  game: string;
  options?: unknown;
}

export const dealBody: Schema<DealBody> = v.object({
  game: v.picklist(Object.keys(TABLE_GAMES)),
  options: v.optional(v.unknown()),
});
