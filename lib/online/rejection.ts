import { type Message, message } from "../messages/message.ts";
import { fail } from "../result.ts";

/** Why the rules of a table or a room turn a request down. The server answers each kind with its own status. */
export interface Rejection {
  kind: "not-allowed" | "too-late" | "too-often" | "illegal";
  reason: Message;
}

export function reject(kind: Rejection["kind"], reason: Message): { ok: false; error: Rejection } {
  return fail({ kind, reason });
}

export const HOST_ONLY: { ok: false; error: Rejection } = reject("not-allowed", message("table.hostOnly"));
