import * as v from "valibot";
import { message } from "../messages/message.ts";
import { type Attendance, type Caller, holds } from "../online/caller.ts";
import { HOST_ONLY, reject } from "../online/rejection.ts";
import { type Schema, wholeNumber } from "../parse.ts";
import type { BotLevel, World } from "../turns/mod.ts";
import { BOT_LEVELS } from "../turns/player.ts";
import { startHandOver, takeBack } from "./absence.ts";
import { isHost, mayFree } from "./host.ts";
import { react, type Reaction, REACTION_IDS } from "./reactions.ts";
import { freeSeat, NO_SUCH_SEAT, withBot, withNewSeat, withPiece } from "./seating.ts";
import { type AnyGame, type ChangeResult, isOpenSeat, nextVersion, startIfFull, type Table } from "./table.ts";
import { setTurnClock, turnSecondsSchema } from "./turn_clock.ts";

/** What people ask of the table itself, as against moves in its game. */
export type TableRequest =
  | { type: "add-seat" | "start" | "show-on-tv" }
  | { type: "free-seat" | "hand-over" | "take-back"; seat: number }
  | { type: "add-bot"; seat: number; level: BotLevel }
  | { type: "change-piece"; seat: number; piece: string }
  | { type: "set-clock"; turnSeconds: number | null }
  | { type: "react"; seat: number; reaction: Reaction };

export const tableRequestSchema: Schema<TableRequest> = v.variant("type", [
  v.object({ type: v.picklist(["add-seat", "start", "show-on-tv"]) }),
  v.object({ type: v.picklist(["free-seat", "hand-over", "take-back"]), seat: wholeNumber(0) }),
  v.object({ type: v.literal("add-bot"), seat: wholeNumber(0), level: v.optional(v.picklist(BOT_LEVELS), "normal") }),
  v.object({ type: v.literal("change-piece"), seat: wholeNumber(0), piece: v.string() }),
  v.object({ type: v.literal("set-clock"), turnSeconds: turnSecondsSchema }),
  v.object({ type: v.literal("react"), seat: wholeNumber(0), reaction: v.picklist(REACTION_IDS) }),
]);

const STARTED = reject("too-late", message("table.started"));
export const NOT_YOUR_SEAT: ChangeResult = reject("not-allowed", message("table.notYourSeat"));

function addSeat(game: AnyGame, table: Table): ChangeResult {
  if (table.state !== null) return STARTED;
  if (table.seats.length === game.seats.max) {
    return reject("illegal", message("table.mostSeats", { max: game.seats.max }));
  }
  return nextVersion(withNewSeat(game, table));
}

/** Nobody knows yet how many in the room will play, so every seat is opened, and the host starts the game. */
function showOnTv(game: AnyGame, table: Table, caller: Caller): ChangeResult {
  if (table.state !== null) return STARTED;
  let opened: Table = { ...table, tv: caller!, seats: table.seats.map((seat) => ({ ...seat, forHost: false })) };
  while (opened.seats.length < game.seats.max) opened = withNewSeat(game, opened);
  return nextVersion(opened);
}

function startWithFewer(game: AnyGame, table: Table, caller: Caller, world: World): ChangeResult {
  if (table.state !== null) return STARTED;
  if (caller === table.hostBrowser && table.seats.some(({ forHost }) => forHost)) {
    return reject("illegal", message("table.sitFirst"));
  }
  const seats = table.seats.filter((seat) => !isOpenSeat(seat));
  if (seats.length < game.seats.min) return reject("illegal", message("table.tooFewToStart", { min: game.seats.min }));
  return startIfFull(game, { ...table, seats }, world);
}

export function applyRequest(
  game: AnyGame,
  table: Table,
  caller: Caller,
  request: TableRequest,
  attendance: Attendance,
  world: World,
): ChangeResult {
  const seat = "seat" in request ? table.seats[request.seat] : null;
  if (seat === undefined) return NO_SUCH_SEAT;
  const hosts = isHost(table, caller, attendance);
  const owns = seat !== null && holds(caller, seat);

  switch (request.type) {
    case "add-seat":
      return hosts ? addSeat(game, table) : HOST_ONLY;
    case "start":
      return hosts ? startWithFewer(game, table, caller, world) : HOST_ONLY;
    case "show-on-tv":
      return hosts ? showOnTv(game, table, caller) : HOST_ONLY;
    case "add-bot":
      if (!hosts) return HOST_ONLY;
      if (seat!.holder) return reject("too-late", message("table.seatTaken", { name: seat!.name }));
      return startIfFull(game, withBot(table, request.seat, request.level), world);
    case "free-seat":
      if (mayFree(table, caller, seat!, attendance)) return freeSeat(table, request.seat, caller);
      return hosts ? reject("not-allowed", message("table.notYetFreeable", { name: seat!.name })) : HOST_ONLY;
    case "change-piece": {
      if (!owns) return NOT_YOUR_SEAT;
      const changed = withPiece(game, table, request.seat, request.piece);
      return changed.ok ? nextVersion(takeBack(changed.value, request.seat, world.now)) : changed;
    }
    case "set-clock":
      return hosts ? setTurnClock(table, request.turnSeconds, world.now) : HOST_ONLY;
    case "react":
      return owns ? react(table, request.seat, request.reaction, world.now) : NOT_YOUR_SEAT;
    case "hand-over":
      return startHandOver(table, caller, request.seat, world.now);
    case "take-back":
      return owns ? nextVersion(takeBack(table, request.seat, world.now)) : NOT_YOUR_SEAT;
  }
}
