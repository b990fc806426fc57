import * as v from "valibot";
import { type Schema, wholeNumber } from "../parse.ts";
import { type ChangeResult, nextVersion, type Seat, type Table } from "./table.ts";

export const turnSecondsSchema: Schema<number | null> = v.nullable(wholeNumber(10, 600));

/** When a bot will make this person's move for them. Null if the clock is not running for the seat. */
export function moveDueAt({ turnSeconds, calledBack }: Table, seat: Seat): number | null {
  const { bot, minded, arriving, clockSince } = seat;
  return turnSeconds === null || calledBack || bot || minded || arriving || clockSince === null
    ? null
    : clockSince + 1000 * turnSeconds;
}

/** Whoever is awaited gets the whole of the new time. */
export function setTurnClock(table: Table, turnSeconds: number | null, now: number): ChangeResult {
  if (turnSeconds === table.turnSeconds) return nextVersion(table);
  const seats = table.seats.map((seat) => ({ ...seat, clockSince: seat.clockSince === null ? null : now }));
  return nextVersion({ ...table, turnSeconds, seats });
}

/** Puts off everything that the table is counting down to, by the time that the site has lost since it was stored. */
export function tableAfterOutages(table: Table, lostMs: number): Table {
  const delay = lostMs - table.lostMs;
  if (delay <= 0) return table;
  const later = (time: number | null): number | null => time === null ? null : time + delay;
  const seats = table.seats.map((seat): Seat => ({
    ...seat,
    awaitedSince: later(seat.awaitedSince),
    clockSince: later(seat.clockSince),
    handOverAt: later(seat.handOverAt),
    moveCode: seat.moveCode && { ...seat.moveCode, expiresAt: seat.moveCode.expiresAt + delay },
  }));
  return { ...table, seats, lostMs };
}
