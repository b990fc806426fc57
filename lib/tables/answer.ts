import { type Attendance, type Caller, holds } from "../online/caller.ts";
import type { Animal } from "../players/animals.ts";
import type { BotLevel, GameTypes, Outcome } from "../turns/mod.ts";
import { handOverAllowedAt } from "./absence.ts";
import { isHost, isKeptFrom, isMember, mayFree } from "./host.ts";
import {
  type AnyGame,
  freedFrom,
  isOpenSeat,
  type NumberedEvent,
  seatsHeld,
  type SentReaction,
  statusOf,
  type Table,
  type TableStatus,
} from "./table.ts";
import { moveDueAt } from "./turn_clock.ts";

/** A screen shows the whole game, or the board that a room shares, or one player's hand beside such a board. */
export const SCREEN_ROLES = ["whole", "tv", "hand"] as const;
export type ScreenRole = typeof SCREEN_ROLES[number];

export interface PublicSeat {
  seat: number;
  name: string;
  piece: string;
  animal: Animal | null;
  bot: BotLevel | null;
  open: boolean;
  /** Open, but kept for the host, who has yet to sit down. */
  forHost: boolean;
  /** Open in a rematch, but its player may yet arrive. */
  expected: boolean;
  yours: boolean;
  /** The caller may free it. */
  freeable: boolean;
  connected: boolean;
  awaited: boolean;
  /** A bot is playing until the owner takes the seat back. */
  minded: boolean;
  /** By the server's clock, which the answer's `now` gives. */
  handOverAllowedAt: number | null;
  handOverAt: number | null;
  /** When the turn clock runs out, and a bot makes this seat's move. */
  moveDueAt: number | null;
}

/** A table as one caller may see it. This is the public interface: add to it, but never rename. */
export interface TableAnswer<T extends GameTypes = GameTypes> {
  version: number;
  status: TableStatus;
  game: string;
  options: T["options"];
  /** The caller's seats. */
  seats: number[];
  /** Who is in every seat. */
  players: PublicSeat[];
  host: boolean;
  /** What the caller's screen is for, unless they choose otherwise. */
  screen: ScreenRole;
  /** The name under which the caller had a seat, if they lost it without asking to. */
  freed: string | null;
  view: T["view"] | null;
  actions: T["action"][];
  events: NumberedEvent<T["event"]>[];
  outcome: Outcome | null;
  rematch: string | null;
  turnSeconds: number | null;
  reactions: SentReaction[];
  now: number;
}

function publicSeat(table: Table, index: number, caller: Caller, attendance: Attendance): PublicSeat {
  const seat = table.seats[index];
  const keptForCaller = seat.forHost && caller === table.hostBrowser;
  return {
    seat: index,
    name: seat.name,
    piece: seat.piece,
    animal: seat.bot ? null : seat.animal ?? null,
    bot: seat.bot,
    open: isOpenSeat(seat),
    forHost: keptForCaller || isKeptFrom(table, caller, seat, attendance),
    expected: isOpenSeat(seat) && table.freed.some(({ name, expected }) => expected && name === seat.name),
    yours: holds(caller, seat),
    freeable: (!isOpenSeat(seat) || keptForCaller) && mayFree(table, caller, seat, attendance),
    connected: seat.bot !== null || holds(caller, seat) || attendance.present.some((other) => holds(other, seat)),
    awaited: seat.awaitedSince !== null,
    minded: seat.minded,
    handOverAllowedAt: handOverAllowedAt(seat),
    handOverAt: seat.handOverAt,
    moveDueAt: moveDueAt(table, seat),
  };
}

/** Built from named fields, so that nothing added to a table can leak by default. */
export function answerFor(
  game: AnyGame,
  table: Table,
  caller: Caller,
  attendance: Attendance,
  now: number,
): TableAnswer {
  const { state } = table;
  const held = seatsHeld(table, caller);
  return {
    version: table.version,
    status: statusOf(game, table),
    game: table.game,
    options: table.options,
    seats: held,
    players: table.seats.map((_, index) => publicSeat(table, index, caller, attendance)),
    host: isHost(table, caller, attendance),
    screen: !table.tv ? "whole" : table.tv === caller ? "tv" : "hand",
    freed: freedFrom(table, caller).at(-1)?.name ?? null,
    // People who share a device share its screen.
    view: state === null ? null : game.view(state, held.length === 1 ? held[0] : null),
    actions: state === null || table.rematch ? [] : held.flatMap((seat) => game.legalActions(state, seat)),
    events: table.latestEvents,
    outcome: state === null ? null : game.outcome(state),
    rematch: table.rematch,
    turnSeconds: table.turnSeconds,
    reactions: table.reactions,
    now,
  };
}

/** A line in a browser's list of its tables. */
export interface TableSummary {
  id: string;
  game: string;
  status: TableStatus;
  names: string[];
  yourTurn: boolean;
  /** The caller has lost their only seat. */
  freed: boolean;
}

/** Null once the caller has no part in the table, or a rematch has taken its place. */
export function summaryFor(game: AnyGame, id: string, table: Table, caller: Caller): TableSummary | null {
  const own = table.seats.filter((seat) => holds(caller, seat));
  const freed = own.length === 0 && freedFrom(table, caller).length > 0;
  if (table.rematch || !freed && !isMember(table, caller)) return null;
  return {
    id,
    game: table.game,
    status: statusOf(game, table),
    names: table.seats.map(({ name }) => name).filter(Boolean),
    yourTurn: own.some(({ awaitedSince }) => awaitedSince !== null),
    freed,
  };
}
