import * as v from "valibot";
import { fail, ok, type Result } from "./result.ts";

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Checks `input` against `schema`. The error names the first field at fault. */
export function parseWith<Value>(schema: Schema<Value>, input: unknown): Result<Value, string> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  return fail(path === null ? issue.message : `${path}: ${issue.message}`);
}

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
