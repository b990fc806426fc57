import { message } from "../messages/message.ts";
import type { Caller } from "../online/caller.ts";
import { reject } from "../online/rejection.ts";
import { type ChangeResult, nextVersion, type Seat, seatsHeld, type Table, withSeat } from "./table.ts";

const PATIENCE_MS = 60_000;
const COUNTDOWN_MS = 10_000;

/** From when the others may hand this seat to a bot. Null if the table is not waiting on a person there. */
export function handOverAllowedAt({ bot, minded, awaitedSince }: Seat): number | null {
  return bot || minded || awaitedSince === null ? null : awaitedSince + PATIENCE_MS;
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
  const awaitedSince = table.seats[index].awaitedSince === null ? null : now;
  // The turn clock did not run while the seat was minded, so it starts now.
  const { minded, clockSince } = table.seats[index];
  const restarted = minded && clockSince !== null ? now : clockSince;
  return withSeat({ ...table, botRun: 0 }, index, {
    handOverAt: null,
    minded: false,
    awaitedSince,
    clockSince: restarted,
  });
}
