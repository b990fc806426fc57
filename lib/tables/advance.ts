import { ok } from "../result.ts";
import type { GameTypes, Step, World } from "../turns/mod.ts";
import { type AnyGame, type Attempt, isOpen, type Seat, type Table } from "./table.ts";

/** Enough for a client that missed a few moves. One that missed more reads the log. */
const LATEST_EVENTS = 12;

/** The next version, where the game itself has not moved. */
export function amended(table: Table): Attempt {
  return ok({ table: { ...table, version: table.version + 1 }, events: [] });
}

/** The next version, with the game moved on by `step`. */
export function advanced(game: AnyGame, table: Table, step: Step<GameTypes>, now: number): Attempt {
  const version = table.version + 1;
  const lastNumber = table.latestEvents.at(-1)?.n ?? 0;
  const events = step.events.map((event, index) => ({ ...event, n: lastNumber + index + 1 }));
  const decision = game.decision(step.state);
  const isNewDecision = table.state === null || decision !== table.decision.name;
  const awaited = game.awaited(step.state);

  const timed = (seat: Seat, index: number): Seat =>
    awaited.includes(index)
      ? { ...seat, awaitedSince: isNewDecision ? now : seat.awaitedSince ?? now }
      : { ...seat, awaitedSince: null, handOverAt: null };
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
export function reseated(game: AnyGame, table: Table, world: World): Attempt {
  if (table.state !== null) return amended(table);
  if (table.seats.some(isOpen)) return amended({ ...table, movedAt: world.now });
  return advanced(game, table, game.setUp(table.seats.length, table.options, world), world.now);
}
