import * as v from "valibot";
import { type Message, message } from "./messages/message.ts";
import { fail, ok, type Result } from "./result.ts";

export type Schema<Value> = v.GenericSchema<unknown, Value>;

const reasons = new WeakMap<object, Message>();

/** A check that a person can fall foul of, with what to tell them. */
export function rule<Value>(holds: (value: Value) => boolean, reason: Message): v.CheckAction<Value, undefined> {
  reasons.set(holds, reason);
  return v.check(holds);
}

const LONGEST_DETAIL = 200;

/** The validator's own English goes along as `detail`, which is for programs and is in no sentence. */
function explain(issue: v.GenericIssue): Message {
  const { type, requirement, input } = issue;
  const reason = reasons.get(requirement as object);
  if (reason) return reason;
  const [field, detail] = [v.getDotPath(issue), issue.message].map((text) => text?.slice(0, LONGEST_DETAIL));
  if (!field) return message("ui.invalid.whole", { detail: detail! });
  const params = { field, detail: detail! };
  if (input === undefined) return message("ui.invalid.missing", params);
  if (type === "integer") return message("ui.invalid.fraction", params);
  if (typeof requirement === "number") {
    if (type === "min_value") return message("ui.invalid.tooSmall", { ...params, least: requirement });
    if (type === "max_value") return message("ui.invalid.tooLarge", { ...params, most: requirement });
    if (type === "max_length") return message("ui.invalid.tooLong", { ...params, most: requirement });
  }
  return message("ui.invalid.value", params);
}

/** Checks `input` against `schema`. The error is a sentence about the first field at fault. */
export function parseWith<Value>(schema: Schema<Value>, input: unknown): Result<Value> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail(explain(parsed.issues[0]));
}

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
