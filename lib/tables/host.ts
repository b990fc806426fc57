import { type Attendance, type Caller, holds } from "../online/caller.ts";
import { type Seat, seatsHeld, type Table } from "./table.ts";

function hostsItsRoom({ roomHost }: Table, caller: Caller): boolean {
  return holds(caller, { holder: roomHost ?? null });
}

/** Someone with a seat, the browser that made the table, or the host of its room. */
export function isMember(table: Table, caller: Caller): boolean {
  return caller !== null &&
    (caller === table.hostBrowser || hostsItsRoom(table, caller) || table.seats.some((seat) => holds(caller, seat)));
}

/** One person may call by their cookie or by any of their tokens. Their browser stands for all of those. */
function browserOf(table: Table, caller: Caller): string | null {
  return table.seats.find((seat) => holds(caller, seat))?.holder?.browser ?? caller;
}

export function isAmong(table: Table, browser: string, callers: readonly Caller[]): boolean {
  return callers.some((caller) => browserOf(table, caller) === browser);
}

/** The browsers that may host: the one that made the table, and then the players in the order that they sat down. */
function succession(table: Table): string[] {
  const players = table.seats.filter(({ holder }) => holder).sort((a, b) => a.arrival - b.arrival)
    .map(({ holder }) => holder!.browser);
  return table.hostBrowser ? [table.hostBrowser, ...players] : players;
}

/**
 * The host is the first in line who is here, so the role passes on when they go and returns when they do. At a room's
 * table it never passes to a pupil.
 */
export function isHost(table: Table, caller: Caller, { recent }: Attendance): boolean {
  if (table.room) return hostsItsRoom(table, caller);
  return isMember(table, caller) &&
    succession(table).find((browser) => isAmong(table, browser, [caller, ...recent])) === browserOf(table, caller);
}

export function mayFree(table: Table, caller: Caller, seat: Seat, attendance: Attendance): boolean {
  if (table.room) return holds(caller, seat) || hostsItsRoom(table, caller);
  // Any player may free a seat that a bot is minding, since its absent owner may be the host.
  if (holds(caller, seat) || seat.minded && seatsHeld(table, caller).length > 0) return true;
  if (!isHost(table, caller, attendance)) return false;
  // Standing in for people who are away is no licence to take their game from them.
  const line = succession(table);
  return table.state === null || !seat.holder ||
    line.indexOf(browserOf(table, caller)!) <= line.indexOf(seat.holder.browser);
}

/** Whether an open seat is being kept from this caller, for a host who is here and has yet to sit down. */
export function isKeptFrom(table: Table, caller: Caller, seat: Seat, { recent }: Attendance): boolean {
  return seat.forHost && caller !== table.hostBrowser && isAmong(table, table.hostBrowser!, recent);
}
