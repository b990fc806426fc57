import { message } from "../messages/message.ts";
import type { Caller } from "../online/caller.ts";
import { reject } from "../online/rejection.ts";
import { type ChangeResult, nextVersion, type Seat, seatsHeld, type Table, withSeat } from "./table.ts";

const PATIENCE_MS = 60_000;
const COUNTDOWN_MS = 10_000;

/** From when the others may hand this seat to a bot. Null if the table is not waiting on a person there. */
export function handOverAllowedAt({ bot, minded, awaitedSince, waitedMs }: Seat): number | null {
  return bot || minded || awaitedSince === null ? null : awaitedSince + PATIENCE_MS - waitedMs;
}

export function startHandOver(table: Table, caller: Caller, index: number, now: number): ChangeResult {
  if (seatsHeld(table, caller).length === 0) return reject("not-allowed", message("table.playersOnly"));
  const seat = table.seats[index];
  const allowedAt = handOverAllowedAt(seat);
  if (allowedAt === null) {
    return reject(
      "too-late",
      seat.name ? message("table.notAwaited", { name: seat.name }) : message("table.seatNotAwaited"),
    );
  }
  if (now < allowedAt) {
    return reject(
      "illegal",
      message("table.tooSoonToHandOver", { name: seat.name, seconds: Math.ceil((allowedAt - now) / 1000) }),
    );
  }
  return nextVersion(withSeat(table, index, { handOverAt: seat.handOverAt ?? now + COUNTDOWN_MS }));
}

/** A person is at this seat: ends a countdown or a bot's minding, gives them a new minute, and wakes resting bots. */
export function takeBack(table: Table, index: number, now: number): Table {
  const { awaitedSince, clockSince, minded, arriving } = table.seats[index];
  // The turn clock did not run while they were away, so it starts now.
  const restarted = (minded || arriving) && clockSince !== null ? now : clockSince;
  return withSeat({ ...table, botRun: 0 }, index, {
    handOverAt: null,
    minded: false,
    arriving: false,
    awaitedSince: awaitedSince === null ? null : now,
    waitedMs: 0,
    clockSince: restarted,
  });
}

/** The turn clock is about to move for this seat. That is no sign of its player, so their minute runs on. */
export function withMissedMove(table: Table, index: number, now: number): Table {
  const { awaitedSince, waitedMs } = table.seats[index];
  return withSeat(table, index, { awaitedSince: now, waitedMs: waitedMs + Math.max(0, now - awaitedSince!) });
}

/** Everyone has been sent to another page, or back from it. Each gets a new minute, and the clock waits for them. */
export function awaitArrivals(table: Table, now: number): Table {
  const seats = table.seats.map((seat): Seat => ({
    ...seat,
    arriving: table.turnSeconds !== null && seat.holder !== null && !seat.minded,
    awaitedSince: seat.awaitedSince === null ? null : now,
    handOverAt: null,
  }));
  return { ...table, seats };
}

/** The caller has opened the table. Null if it was not waiting for that. */
export function noteArrival(table: Table, caller: Caller, now: number): ChangeResult | null {
  const arrived = seatsHeld(table, caller).filter((index) => table.seats[index].arriving);
  return arrived.length > 0 ? nextVersion(arrived.reduce((next, index) => takeBack(next, index, now), table)) : null;
}
