import { type Caller, type Holder, holds } from "../online/caller.ts";
import type { Rejection } from "../online/rejection.ts";
import type { Animal } from "../players/animals.ts";
import { ok, type Result } from "../result.ts";
import type { BotLevel, GameTypes, Step, TurnGame, World } from "../turns/mod.ts";

/** Tables treat every game alike, through its rules. */
export type AnyGame = TurnGame<GameTypes>;

export type NumberedEvent<Event = GameTypes["event"]> = Event & { n: number };

export interface Seat {
  /** On an open seat, who had it or is expected, if anyone. No two at a table are alike. */
  name: string;
  piece: string;
  /** The one that its person goes by, if they have one. */
  animal?: Animal;
  bot: BotLevel | null;
  holder: Holder | null;
  /** Higher for each person who sits down. */
  arrival: number;
  /** Open, but kept for the browser that made the table. */
  forHost: boolean;
  /** When play began waiting for this seat, while it still is. */
  awaitedSince: number | null;
  /** How long it waited for the moves that the turn clock has made since a person was last here. */
  waitedMs: number;
  /** When a countdown ends, and a bot starts minding the seat. */
  handOverAt: number | null;
  minded: boolean;
  /** Its player chose to leave the game, so a rematch does not count on them. */
  left?: boolean;
  /** When the turn clock started for this seat's next move. Unlike `awaitedSince`, being present does not reset it. */
  clockSince: number | null;
  /** Its player is on another page, and has yet to see this one. The turn clock waits for them. */
  arriving: boolean;
  /** At a room's table, the number of the room's player whose seat it is. */
  member?: number;
  moveCode: { hash: string; expiresAt: number } | null;
}

/** Someone who lost a seat without asking to, and is to be told. */
interface FreedPlayer {
  holder: Holder;
  name: string;
  /** They were away when this rematch was made, so arriving is enough to seat them. */
  expected: boolean;
}

export interface SentReaction {
  n: number;
  seat: number;
  /** One of `REACTION_IDS`. */
  reaction: string;
  at: number;
}

/** All that is stored of a table, but for its log. Changing this shape needs a new format in `stored.ts`. */
export interface Table {
  format: 4;
  game: string;
  options: unknown;
  /** The browser that made it. Null if a program did. */
  hostBrowser: string | null;
  /** The mark of the address whose shares it counts against. */
  maker?: number;
  version: number;
  seats: Seat[];
  freed: FreedPlayer[];
  /** Null until play starts. */
  state: unknown;
  /** The decision before the table, and the version at which it came up. */
  decision: { name: string; version: number };
  latestEvents: NumberedEvent[];
  /** The store's own: the events `after` that number, and the keys of these actions, are so far kept only here. */
  unfiled?: { after: number; actions: string[] };
  movedAt: number;
  /** No person has made a move here yet. */
  unplayed?: boolean;
  /** Moves made by bots since a person last did anything. */
  botRun: number;
  /** How long a person has for each move, before a bot makes it for them. Null for no clock. */
  turnSeconds: number | null;
  /** The latest few, numbered in order. */
  reactions: SentReaction[];
  /** The id of the table that follows this one. */
  rematch: string | null;
  /** In a run of rematches, the id of its first table. */
  first?: string;
  /** On that first table, the id of the latest. It keeps the link alive once those between have been removed. */
  latest?: string;
  /** The caller whose screen everyone is looking at. */
  tv?: string;
  /** The id of the room that it was dealt from. It is deleted with that room. */
  room?: string;
  /** That room's host, who hosts its tables too. */
  roomHost?: Holder;
  /** That room has called its players back, so the turn clock is stopped. */
  calledBack?: boolean;
  /** All the time that the site had lost to outages when the table's clocks were last put right. */
  lostMs: number;
}

/** The table's next version, and the events to add to its log. */
export interface Change {
  table: Table;
  events: NumberedEvent[];
}

export type ChangeResult = Result<Change, Rejection>;

export type TableStatus = "waiting" | "playing" | "over";

export function statusOf(game: AnyGame, { state }: Table): TableStatus {
  return state === null ? "waiting" : game.outcome(state) ? "over" : "playing";
}

export function piecesAt(game: AnyGame, { options }: Table): readonly string[] {
  return game.tokens(options);
}

export function isOpenSeat({ bot, holder }: Seat): boolean {
  return !bot && !holder;
}

export function seatsHeld(table: Table, caller: Caller): number[] {
  return table.seats.map((_, index) => index).filter((index) => holds(caller, table.seats[index]));
}

export function freedFrom(table: Table, caller: Caller): FreedPlayer[] {
  return table.freed.filter((freed) => holds(caller, freed));
}

export function withSeat(table: Table, index: number, changes: Partial<Seat>): Table {
  return { ...table, seats: table.seats.with(index, { ...table.seats[index], ...changes }) };
}

/** The game's own clock, which a time limit runs by, leaves out what was lost to outages. */
export function worldAt({ lostMs }: Table, world: World): World {
  return { ...world, now: world.now - lostMs };
}

/** Enough for a client that missed a few moves. One that missed more reads the log. */
const LATEST_EVENTS = 12;

/** The next version, where the game itself has not moved. */
export function nextVersion(table: Table): ChangeResult {
  return ok({ table: { ...table, version: table.version + 1 }, events: [] });
}

/** The next version, with the game moved on by `step`. */
export function withStep(game: AnyGame, table: Table, step: Step<GameTypes>, now: number): ChangeResult {
  const version = table.version + 1;
  const lastNumber = table.latestEvents.at(-1)?.n ?? 0;
  const events = step.events.map((event, index) => ({ ...event, n: lastNumber + index + 1 }));
  const decision = game.decision(step.state);
  const isNewDecision = table.state === null || decision !== table.decision.name;
  const awaited = game.awaited(step.state);

  const since = (start: number | null): number => isNewDecision ? now : start ?? now;
  // A move that the clock made for someone must not end the countdown to their bot.
  const isStillAway = ({ waitedMs }: Seat): boolean => waitedMs > 0 && awaited.length > 0;
  const timed = (seat: Seat, index: number): Seat =>
    awaited.includes(index)
      ? { ...seat, awaitedSince: since(seat.awaitedSince), clockSince: since(seat.clockSince) }
      : { ...seat, awaitedSince: null, clockSince: null, handOverAt: isStillAway(seat) ? seat.handOverAt : null };
  return ok({
    events,
    table: {
      ...table,
      version,
      state: step.state,
      seats: table.seats.map(timed),
      decision: isNewDecision ? { name: decision, version } : table.decision,
      latestEvents: [...table.latestEvents, ...events].slice(-Math.max(LATEST_EVENTS, events.length)),
      movedAt: now,
    },
  });
}

/** The next version after a change of seats. Play starts when none is open. */
export function startIfFull(game: AnyGame, table: Table, world: World): ChangeResult {
  if (table.state !== null) return nextVersion(table);
  if (table.seats.some(isOpenSeat)) return nextVersion({ ...table, movedAt: world.now });
  return withStep(game, table, game.setUp(table.seats.length, table.options, worldAt(table, world)), world.now);
}
