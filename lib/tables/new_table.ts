import { message } from "../messages/message.ts";
import { type Attendance, type Caller, holds } from "../online/caller.ts";
import { reject } from "../online/rejection.ts";
import { parseWith } from "../parse.ts";
import type { BotLevel, World } from "../turns/mod.ts";
import { unusedName } from "../turns/player.ts";
import { isAmong } from "./host.ts";
import { namesBeside, UNAWAITED, VACATED, withBot, withNewSeat, withPiece } from "./seating.ts";
import { type AnyGame, type ChangeResult, isOpenSeat, type Seat, startIfFull, type Table, withSeat } from "./table.ts";

/** A seat as it was set up. */
export interface SeatPlan {
  kind: "human" | BotLevel;
  name?: string;
  piece?: string;
  /** Keeps a person's seat for the browser that makes the table. */
  forHost?: boolean;
}

function emptyTable(game: string, options: unknown, hostBrowser: string | null, now: number): Table {
  const unstarted = { state: null, decision: { name: "", version: 0 }, latestEvents: [], botRun: 0, rematch: null };
  const empty = { seats: [], freed: [], reactions: [], turnSeconds: null, lostMs: 0, unplayed: true };
  return { format: 4, game, options, hostBrowser, version: 0, movedAt: now, ...empty, ...unstarted };
}

export function newTable(
  game: AnyGame,
  request: { seats: SeatPlan[]; options?: unknown; turnSeconds?: number | null },
  hostBrowser: string | null,
  world: World,
): ChangeResult {
  const { min, max } = game.seats;
  if (request.seats.length < min || request.seats.length > max) {
    return reject("illegal", message("table.seatRange", { min, max }));
  }
  const options = parseWith(game.optionsSchema, request.options ?? {});
  if (!options.ok) return reject("illegal", message("table.invalidOptions", { detail: options.error }));

  let table: Table = {
    ...emptyTable(game.id, options.value, hostBrowser, world.now),
    turnSeconds: request.turnSeconds ?? null,
  };
  for (const [index, { kind, name, piece, forHost = false }] of request.seats.entries()) {
    table = withSeat(withNewSeat(game, table), index, { forHost: forHost && hostBrowser !== null });
    if (kind !== "human") table = withBot(table, index, kind);
    if (name) table = withSeat(table, index, { name: unusedName(name, namesBeside(table, index)) });
    const dressed = withPiece(game, table, index, piece ?? table.seats[index].piece);
    if (!dressed.ok) return dressed;
    table = dressed.value;
  }
  return startIfFull(game, table, world);
}

/**
 * A new table for the same people, whose tokens and cookies hold the same seats there. The seat of someone who has gone
 * is left open, and is theirs again if they arrive before play starts. A room's table does not wait for its busy host
 * to start it, so there a bot minds that seat.
 */
export function rematchOf(
  game: AnyGame,
  finished: Table,
  caller: Caller,
  { present }: Attendance,
  world: World,
): ChangeResult {
  // A page can stay open after its player has left the game, or walked away and had a bot mind their seat.
  const hasGone = (seat: Seat): boolean =>
    seat.holder !== null && !holds(caller, seat) &&
    (seat.left || seat.minded || !isAmong(finished, seat.holder.browser, present));
  const { room, roomHost, calledBack, turnSeconds, tv } = finished;
  const seats = finished.seats.map((seat): Seat => {
    const cleared = { ...seat, ...VACATED, ...UNAWAITED, bot: room && isOpenSeat(seat) ? "normal" as const : seat.bot };
    if (hasGone(seat)) return room ? { ...cleared, holder: seat.holder, minded: true } : cleared;
    // The others may still be reading the results.
    return { ...cleared, holder: seat.holder, arriving: turnSeconds !== null && !!seat.holder && !holds(caller, seat) };
  });
  const expected = room ? [] : finished.seats.filter(hasGone);
  const freed = expected.map(({ holder, name }) => ({ holder: holder!, name, expected: true }));
  const options = game.rematchOptions?.(finished.state) ?? finished.options;
  const table = emptyTable(finished.game, options, finished.hostBrowser, world.now);
  return startIfFull(game, { ...table, seats, freed, turnSeconds, room, roomHost, calledBack, tv }, world);
}
