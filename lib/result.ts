import type { Message } from "./messages/message.ts";

/** Untrusted input becomes a valid value, or an error that a person can read. */
export type Result<Value, Failure = Message> = { ok: true; value: Value } | { ok: false; error: Failure };

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function fail<Failure>(error: Failure): { ok: false; error: Failure } {
  return { ok: false, error };
}
