import { fail, type Result } from "../result.ts";
import type { BotLevel, GameTypes, TurnGame } from "../turns/mod.ts";

/** Tables treat every game alike, through its rules. */
export type AnyGame = TurnGame<GameTypes>;

export type NumberedEvent<Event = GameTypes["event"]> = Event & { n: number };

/** Who may play a seat. Both are hashes of secrets. */
export interface Holder {
  token: string;
  browser: string;
}

export interface Seat {
  /** Empty until someone has sat here. */
  name: string;
  piece: string;
  bot: BotLevel | null;
  holder: Holder | null;
  /** When play began waiting for this seat, while it still is. */
  awaitedSince: number | null;
  /** When a countdown ends, and a bot starts minding the seat. */
  handOverAt: number | null;
  minded: boolean;
  moveCode: { hash: string; expiresAt: number } | null;
}

/** All that is stored of a table, but for its log. Changing this shape needs a database migration. */
export interface Table {
  game: string;
  options: unknown;
  /** The browser that made it. Null if a program did. */
  hostBrowser: string | null;
  version: number;
  seats: Seat[];
  /** Null until play starts. */
  state: unknown;
  /** The decision before the table, and the version at which it came up. */
  decision: { name: string; version: number };
  latestEvents: NumberedEvent[];
  movedAt: number;
  /** Moves made by bots since a person last did anything. */
  botRun: number;
  /** The id of the table that follows this one. */
  rematch: string | null;
}

/** A hash of the Bearer token or of the browser's cookie. Null for a stranger. */
export type Caller = string | null;

export interface Objection {
  kind: "not-allowed" | "too-late" | "illegal";
  reason: string;
}

/** The table's next version, and the events to add to its log. */
export interface Change {
  table: Table;
  events: NumberedEvent[];
}

export type Attempt = Result<Change, Objection>;

export type TableStatus = "waiting" | "playing" | "over";

export function object(kind: Objection["kind"], reason: string): { ok: false; error: Objection } {
  return fail({ kind, reason });
}

export function statusOf(game: AnyGame, { state }: Table): TableStatus {
  return state === null ? "waiting" : game.outcome(state) ? "over" : "playing";
}

export function isOpen({ bot, holder }: Seat): boolean {
  return !bot && !holder;
}

export function holds(caller: Caller, seat: Seat | undefined): boolean {
  return caller !== null && (seat?.holder?.token === caller || seat?.holder?.browser === caller);
}

export function seatsHeld(table: Table, caller: Caller): number[] {
  return table.seats.flatMap((seat, index) => holds(caller, seat) ? [index] : []);
}

/** The browser that made the table; or, where a program did, whoever has the first person's seat. */
export function isHost(table: Table, caller: Caller): boolean {
  return table.hostBrowser ? table.hostBrowser === caller : holds(caller, table.seats.find(({ holder }) => holder));
}

export function withSeat(table: Table, index: number, changes: Partial<Seat>): Table {
  return { ...table, seats: table.seats.with(index, { ...table.seats[index], ...changes }) };
}
