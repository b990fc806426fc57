import { message } from "../messages/message.ts";
import { type Attendance, type Caller, type Holder, holds } from "../online/caller.ts";
import { reject, type Rejection } from "../online/rejection.ts";
import type { Animal } from "../players/animals.ts";
import { ok, type Result } from "../result.ts";
import type { BotLevel, World } from "../turns/mod.ts";
import { isSameName, unusedName } from "../turns/player.ts";
import { takeBack } from "./absence.ts";
import { isKeptFrom } from "./host.ts";
import {
  type AnyGame,
  type ChangeResult,
  freedFrom,
  isOpenSeat,
  nextVersion,
  piecesAt,
  type Seat,
  startIfFull,
  statusOf,
  type Table,
  withSeat,
} from "./table.ts";

/** A request for an open seat, or for the one that a code is moving. */
type SeatClaim =
  | { name: string; animal?: Animal; piece?: string; seat?: number; member?: number }
  | { codeHash: string };

const MOVE_CODE_LIFE_MS = 10 * 60_000;
const MOST_FREED_REMEMBERED = 16;

export const NO_SUCH_SEAT: Result<never, Rejection> = reject("illegal", message("table.noSuchSeat"));
const FULL = reject("too-late", message("table.full"));

/** A seat as nobody has touched it, but for its name and piece. */
export const VACATED: Omit<Seat, "name" | "piece" | "awaitedSince" | "waitedMs" | "clockSince" | "arrival"> = {
  left: false,
  bot: null,
  holder: null,
  forHost: false,
  handOverAt: null,
  minded: false,
  arriving: false,
  moveCode: null,
};

export const UNAWAITED = { awaitedSince: null, waitedMs: 0, clockSince: null };

export function namesBeside(table: Table, index: number): string[] {
  return table.seats.toSpliced(index, 1).map(({ name }) => name);
}

export function withNewSeat(game: AnyGame, table: Table): Table {
  const piece = piecesAt(game, table).find((id) => table.seats.every((seat) => seat.piece !== id))!;
  return {
    ...table,
    seats: [...table.seats, { ...VACATED, ...UNAWAITED, name: "", piece, arrival: 0 }],
  };
}

/** In mid-game a bot plays on under the name that the log knows. */
export function withBot(table: Table, index: number, bot: BotLevel): Table {
  const seat = table.seats[index];
  const name = seat.bot || table.state !== null ? seat.name : botName(namesBeside(table, index));
  return withSeat(table, index, { ...VACATED, name, bot });
}

/** Gives a seat a piece. A bot or an open seat that had it takes the old one; another person keeps theirs. */
export function withPiece(game: AnyGame, table: Table, index: number, piece: string): Result<Table, Rejection> {
  if (!piecesAt(game, table).includes(piece)) {
    return reject("illegal", message("table.noSuchPiece", { pieces: piecesAt(game, table).join(", ") }));
  }
  const other = table.seats.findIndex((seat, at) => at !== index && seat.piece === piece);
  if (table.seats[other]?.holder) {
    return reject("too-late", message("table.pieceTaken", { name: table.seats[other].name }));
  }
  const swapped = other < 0 ? table : withSeat(table, other, { piece: table.seats[index].piece });
  return ok(withSeat(swapped, index, { piece }));
}

/** Puts a person in an open seat, last in line to host. */
function withPerson(table: Table, index: number, name: string, holder: Holder, now: number): Table {
  const seats = table.seats.map((seat) => ({
    ...seat,
    forHost: seat.forHost && holder.browser !== table.hostBrowser,
    // Before play, an open seat's name only says who is expected.
    name: table.state === null && isOpenSeat(seat) && isSameName(seat.name, name) ? "" : seat.name,
  }));
  const answered = freedFrom(table, holder.browser).find((freed) => isSameName(freed.name, name)) ??
    freedFrom(table, holder.browser)[0];
  const prepared = { ...table, seats, freed: table.freed.filter((freed) => freed !== answered) };
  const person = {
    holder,
    name: unusedName(name, namesBeside(prepared, index)),
    arrival: Math.max(...seats.map(({ arrival }) => arrival)) + 1,
  };
  return takeBack(withSeat(prepared, index, { ...VACATED, ...person }), index, now);
}

/** The seat asked for. Failing that: the one with this name, the one kept for them, one with no name, or the first. */
function chooseSeat(
  table: Table,
  { name, seat }: { name: string; seat?: number },
  browser: string,
  attendance: Attendance,
): Result<number, Rejection> {
  const open = table.seats.filter((seat) => isOpenSeat(seat) && !isKeptFrom(table, browser, seat, attendance));
  if (seat === undefined) {
    const chosen = open.find((seat) => isSameName(seat.name, name)) ??
      open.find(({ forHost }) => forHost && browser === table.hostBrowser) ??
      open.find(({ name, forHost }) => !name && !forHost) ?? open.find(({ forHost }) => !forHost) ?? open[0];
    return chosen ? ok(table.seats.indexOf(chosen)) : FULL;
  }
  const asked = table.seats[seat];
  if (!asked) return NO_SUCH_SEAT;
  if (open.includes(asked)) return ok(seat);
  return reject(
    "too-late",
    isOpenSeat(asked) ? message("table.seatKept") : message("table.seatTaken", { name: asked.name }),
  );
}

/** The same person, on another device. They keep their place in line to host. */
function moved(table: Table, index: number, holder: Holder, now: number): ChangeResult {
  const next = takeBack(withSeat(table, index, { ...VACATED, holder }), index, now);
  const hostHasLeft = table.seats[index].holder?.browser === table.hostBrowser &&
    next.seats.every((seat) => seat.holder?.browser !== table.hostBrowser);
  return nextVersion(hostHasLeft ? { ...next, hostBrowser: holder.browser } : next);
}

/** A claim that is sent again, because its answer was lost, comes with the same token and gets the same seat. */
export function claimSeat(
  game: AnyGame,
  table: Table,
  claim: SeatClaim,
  holder: Holder,
  attendance: Attendance,
  world: World,
): ChangeResult {
  const held = table.seats.findIndex((seat) => holds(holder.token, seat));
  if (held >= 0) return moved(table, held, holder, world.now);

  if ("codeHash" in claim) {
    const index = table.seats.findIndex(({ moveCode }) =>
      moveCode?.hash === claim.codeHash && moveCode.expiresAt > world.now
    );
    if (index < 0) return reject("not-allowed", message("table.wrongSeatCode"));
    return moved(table, index, holder, world.now);
  }

  if (statusOf(game, table) === "over") return FULL;
  const index = chooseSeat(table, claim, holder.browser, attendance);
  if (!index.ok) return index;
  const claimed = withSeat(table, index.value, { member: claim.member, animal: claim.animal });
  const seated = withPerson(claimed, index.value, claim.name, holder, world.now);
  const dressed = withPiece(game, seated, index.value, claim.piece ?? table.seats[index.value].piece);
  return dressed.ok ? startIfFull(game, dressed.value, world) : dressed;
}

/** Seats someone who was away when this rematch was made. Null if no seat is waiting for the caller. */
export function seatExpected(game: AnyGame, table: Table, caller: Caller, world: World): ChangeResult | null {
  if (table.state !== null) return null;
  let next = table;
  for (const { name, holder, expected } of freedFrom(table, caller)) {
    const index = next.seats.findIndex((seat) => isOpenSeat(seat) && seat.name === name);
    if (expected && index >= 0) next = withPerson(next, index, name, holder, world.now);
  }
  return next === table ? null : startIfFull(game, next, world);
}

/** In mid-game the name stays, for someone whose device has died to come back to, and so does a bot that minds it. */
export function freeSeat(table: Table, index: number, caller: Caller): ChangeResult {
  const seat = table.seats[index];
  const { name, holder, minded, handOverAt } = seat;
  const freed = holder && !holds(caller, seat)
    ? [...table.freed, { holder, name, expected: false }].slice(-MOST_FREED_REMEMBERED)
    : table.freed;
  const kept = table.state === null ? { name: "", animal: undefined } : { minded, handOverAt };
  return nextVersion(withSeat({ ...table, freed }, index, { ...VACATED, ...kept }));
}

export function offerMove(table: Table, index: number, hash: string, now: number): ChangeResult {
  return nextVersion(withSeat(table, index, { moveCode: { hash, expiresAt: now + MOVE_CODE_LIFE_MS } }));
}

const BOT_NAMES = ["Drizzle", "Puddle", "Misty", "Splash", "Breeze", "Thunder", "Dewdrop", "Rainbow"];

function isTaken(name: string, taken: readonly string[]): boolean {
  return taken.some((other) => isSameName(other, name));
}

export function botName(taken: readonly string[]): string {
  return BOT_NAMES.find((name) => !isTaken(name, taken)) ?? unusedName(BOT_NAMES[0], taken);
}
