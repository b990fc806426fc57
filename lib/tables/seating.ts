import { parseWith } from "../parse.ts";
import { ok, type Result } from "../result.ts";
import type { BotLevel, World } from "../turns/mod.ts";
import { takeBack } from "./absence.ts";
import { amended, reseated } from "./advance.ts";
import {
  type AnyGame,
  type Attempt,
  type Holder,
  isOpen,
  object,
  type Objection,
  type Seat,
  statusOf,
  type Table,
  withSeat,
} from "./table.ts";

export type SeatKind = "human" | BotLevel;

const BOT_NAMES = ["Drizzle", "Puddle", "Misty", "Splash", "Breeze", "Thunder", "Dewdrop", "Rainbow"];
const MOVE_CODE_LIFE_MS = 10 * 60_000;

/** A seat as nobody has touched it, but for its name and piece. */
export const VACATED: Omit<Seat, "name" | "piece" | "awaitedSince"> = {
  bot: null,
  holder: null,
  handOverAt: null,
  minded: false,
  moveCode: null,
};

export function withNewSeat(game: AnyGame, table: Table): Table {
  const piece = game.tokens(table.options).find((id) => table.seats.every((seat) => seat.piece !== id))!;
  return { ...table, seats: [...table.seats, { ...VACATED, name: "", piece, awaitedSince: null }] };
}

export function withBot(table: Table, index: number, bot: BotLevel): Table {
  const name = table.seats[index].name || BOT_NAMES.find((name) => table.seats.every((seat) => seat.name !== name))!;
  return withSeat(table, index, { ...VACATED, name, bot });
}

function emptyTable(game: string, options: unknown, hostBrowser: string | null, now: number): Table {
  const unstarted = { state: null, decision: { name: "", version: 0 }, latestEvents: [], botRun: 0, rematch: null };
  return { game, options, hostBrowser, version: 0, seats: [], movedAt: now, ...unstarted };
}

export function newTable(
  game: AnyGame,
  request: { seats: SeatKind[]; options?: unknown },
  hostBrowser: string | null,
  world: World,
): Attempt {
  const { min, max } = game.seats;
  if (request.seats.length < min || request.seats.length > max) {
    return object("illegal", `This game has ${min} to ${max} seats.`);
  }
  const options = parseWith(game.optionsSchema, request.options ?? {});
  if (!options.ok) return object("illegal", `The options are not valid (${options.error}).`);

  let table = emptyTable(game.id, options.value, hostBrowser, world.now);
  request.seats.forEach((kind, index) => {
    table = withNewSeat(game, table);
    if (kind !== "human") table = withBot(table, index, kind);
  });
  return reseated(game, table, world);
}

/** A new table for the same people, whose tokens and cookies hold the same seats there. */
export function rematchOf(game: AnyGame, finished: Table, world: World): Attempt {
  const seats = finished.seats.map((seat) => ({ ...seat, ...VACATED, bot: seat.bot, holder: seat.holder }));
  const table = emptyTable(finished.game, finished.options, finished.hostBrowser, world.now);
  return reseated(game, { ...table, seats }, world);
}

/** Gives a seat a piece. A bot or an open seat that had it takes the old one; another person keeps theirs. */
export function withPiece(game: AnyGame, table: Table, index: number, piece: string): Result<Table, Objection> {
  if (!game.tokens(table.options).includes(piece)) {
    return object("illegal", `The pieces in this game are ${game.tokens(table.options).join(", ")}.`);
  }
  const other = table.seats.findIndex((seat, at) => at !== index && seat.piece === piece);
  if (table.seats[other]?.holder) return object("too-late", `${table.seats[other].name} has that piece.`);
  const swapped = other < 0 ? table : withSeat(table, other, { piece: table.seats[index].piece });
  return ok(withSeat(swapped, index, { piece }));
}

export function takeSeat(
  game: AnyGame,
  table: Table,
  { name, piece, holder }: { name: string; piece?: string; holder: Holder },
  world: World,
): Attempt {
  const index = table.seats.findIndex(isOpen);
  if (index < 0 || statusOf(game, table) === "over") return object("too-late", "This table is full. You can watch.");
  const seated = takeBack(withSeat(table, index, { ...VACATED, name, holder }), index, world.now);
  const dressed = withPiece(game, seated, index, piece ?? table.seats[index].piece);
  return dressed.ok ? reseated(game, dressed.value, world) : dressed;
}

export function offerMove(table: Table, index: number, hash: string, now: number): Attempt {
  return amended(withSeat(table, index, { moveCode: { hash, expiresAt: now + MOVE_CODE_LIFE_MS } }));
}

/** Moves the seat that offered this code. Its old token and browser stop working. */
export function moveSeat(table: Table, hash: string, holder: Holder, now: number): Attempt {
  const index = table.seats.findIndex(({ moveCode }) => moveCode?.hash === hash && moveCode.expiresAt > now);
  if (index < 0) return object("not-allowed", "That code is wrong, used or more than ten minutes old.");
  const moved = takeBack(withSeat(table, index, { ...VACATED, holder }), index, now);
  const hostHasLeft = table.seats[index].holder?.browser === table.hostBrowser &&
    moved.seats.every((seat) => seat.holder?.browser !== table.hostBrowser);
  return amended(hostHasLeft ? { ...moved, hostBrowser: holder.browser } : moved);
}
