import * as v from "valibot";
import { message } from "../messages/message.ts";
import type { Attendance, Caller } from "../online/caller.ts";
import { HOST_ONLY, reject } from "../online/rejection.ts";
import { type Schema, wholeNumber } from "../parse.ts";
import { ok } from "../result.ts";
import { nameSchema } from "../turns/player.ts";
import { cancelCodes, hasPerson, leaveDevice, THE_HOST } from "./devices.ts";
import { removeMember, renameMember } from "./members.ts";
import { type Aid, AIDS } from "./referee.ts";
import { isRoomHost, leads, memberFor, type Room, type RoomChange, withMember } from "./room.ts";
import { endRound, limitRound, pauseRound, type RunsByPlayer, sendHelp, unpauseRound } from "./rounds.ts";

/** What people ask of a room, apart from starting something. Each can safely be sent twice. */
export type RoomRequest =
  | { type: "pause" | "resume" | "end" | "call-back" | "back-to-tables" }
  /** Ends the round within that many seconds, and never later than it would have. Null takes the limit away. */
  | { type: "set-limit"; seconds: number | null }
  | { type: "lock" | "made-up-names"; on: boolean }
  | { type: "remove" | "help" | "leave-device"; player: number }
  /** The player may be `THE_HOST`. */
  | { type: "cancel-codes"; player: number }
  | { type: "rename"; player: number; name: string }
  | { type: "set-aid"; player: number; aid: Aid };

export const limitSecondsSchema: Schema<number | null> = v.nullable(wholeNumber(1, 3600));
const player = wholeNumber(1);

export const roomRequestSchema: Schema<RoomRequest> = v.variant("type", [
  v.object({ type: v.picklist(["pause", "resume", "end", "call-back", "back-to-tables"]) }),
  v.object({ type: v.literal("set-limit"), seconds: limitSecondsSchema }),
  v.object({ type: v.picklist(["lock", "made-up-names"]), on: v.boolean() }),
  v.object({ type: v.picklist(["remove", "help", "leave-device"]), player }),
  v.object({ type: v.literal("cancel-codes"), player: wholeNumber(THE_HOST) }),
  v.object({ type: v.literal("rename"), player, name: nameSchema }),
  v.object({ type: v.literal("set-aid"), player, aid: v.picklist(AIDS) }),
]);

/** What a change to a room may depend on, besides the room. */
export interface Situation {
  runs: RunsByPlayer;
  attendance: Attendance;
  now: number;
}

/** A stand-in may keep play going, and no more. */
const STAND_IN_REQUESTS: RoomRequest["type"][] = ["pause", "resume", "end", "set-limit", "call-back"];

function mayAsk(room: Room, caller: Caller, request: RoomRequest, attendance: Attendance): boolean {
  if (isRoomHost(room, caller) || request.type === "help") return true;
  if (request.type === "remove" || request.type === "leave-device") {
    return request.player === memberFor(room, caller)?.player;
  }
  return STAND_IN_REQUESTS.includes(request.type) && leads(room, caller, attendance);
}

export function applyRoomRequest(room: Room, caller: Caller, request: RoomRequest, situation: Situation): RoomChange {
  const { runs, attendance, now } = situation;
  if (!mayAsk(room, caller, request, attendance)) return HOST_ONLY;
  if ("player" in request && !hasPerson(room, request.player)) {
    return reject("too-late", message("room.noSuchPlayer"));
  }
  switch (request.type) {
    case "pause":
      return pauseRound(room, now);
    case "resume":
      return unpauseRound(room, now);
    case "end":
      return ok(endRound(room, runs, attendance.recent));
    case "set-limit":
      return limitRound(room, request.seconds && request.seconds * 1000, now);
    case "call-back":
      return ok({ ...room, deal: room.deal && { ...room.deal, calledBack: true } });
    case "back-to-tables":
      if (!room.deal) return reject("too-late", message("room.noTables"));
      return ok({ ...endRound(room, runs, attendance.recent), deal: { ...room.deal, calledBack: false } });
    case "lock":
      return ok({ ...room, locked: request.on });
    case "made-up-names":
      return ok({ ...room, madeUpNames: request.on });
    case "remove":
      return ok(removeMember(room, request.player, caller));
    case "leave-device":
      return ok(leaveDevice(room, request.player));
    case "cancel-codes":
      return ok(cancelCodes(room, request.player, caller));
    case "rename":
      return ok(renameMember(room, request.player, request.name));
    case "set-aid":
      return ok(withMember(room, request.player, { aid: request.aid }));
    case "help":
      return sendHelp(room, memberFor(room, caller)?.player, request.player, now);
  }
}
