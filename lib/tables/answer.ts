import type { BotLevel, GameTypes, Outcome } from "../turns/mod.ts";
import { handOverAllowedAt } from "./absence.ts";
import {
  type AnyGame,
  type Caller,
  holds,
  isHost,
  isOpen,
  type NumberedEvent,
  type Seat,
  seatsHeld,
  statusOf,
  type Table,
  type TableStatus,
} from "./table.ts";

export interface PublicSeat {
  seat: number;
  name: string;
  piece: string;
  bot: BotLevel | null;
  open: boolean;
  yours: boolean;
  connected: boolean;
  awaited: boolean;
  /** A bot is playing until the owner takes the seat back. */
  minded: boolean;
  /** By the server's clock, which the answer's `now` gives. */
  handOverAllowedAt: number | null;
  handOverAt: number | null;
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
  view: T["view"] | null;
  actions: T["action"][];
  events: NumberedEvent<T["event"]>[];
  outcome: Outcome | null;
  rematch: string | null;
  now: number;
}

function publicSeat(seat: Seat, index: number, caller: Caller, present: readonly string[]): PublicSeat {
  return {
    seat: index,
    name: seat.name,
    piece: seat.piece,
    bot: seat.bot,
    open: isOpen(seat),
    yours: holds(caller, seat),
    connected: seat.bot !== null || holds(caller, seat) || present.some((other) => holds(other, seat)),
    awaited: seat.awaitedSince !== null,
    minded: seat.minded,
    handOverAllowedAt: handOverAllowedAt(seat),
    handOverAt: seat.handOverAt,
  };
}

/** Built from named fields, so that nothing added to a table can leak by default. */
export function answerFor(
  game: AnyGame,
  table: Table,
  caller: Caller,
  { present, now }: { present: readonly string[]; now: number },
): TableAnswer {
  const { state } = table;
  const held = seatsHeld(table, caller);
  return {
    version: table.version,
    status: statusOf(game, table),
    game: table.game,
    options: table.options,
    seats: held,
    players: table.seats.map((seat, index) => publicSeat(seat, index, caller, present)),
    host: isHost(table, caller),
    // People who share a device share its screen.
    view: state === null ? null : game.view(state, held.length === 1 ? held[0] : null),
    actions: state === null ? [] : held.flatMap((seat) => game.legalActions(state, seat)),
    events: table.latestEvents,
    outcome: state === null ? null : game.outcome(state),
    rematch: table.rematch,
    now,
  };
}
