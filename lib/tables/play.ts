import { message } from "../messages/message.ts";
import { type Caller, holds } from "../online/caller.ts";
import { reject } from "../online/rejection.ts";
import { parseWith } from "../parse.ts";
import type { World } from "../turns/mod.ts";
import { reasonOf } from "../turns/refusal.ts";
import { takeBack, withMissedMove } from "./absence.ts";
import { NOT_YOUR_SEAT } from "./requests.ts";
import {
  type AnyGame,
  type ChangeResult,
  nextVersion,
  statusOf,
  type Table,
  withSeat,
  withStep,
  worldAt,
} from "./table.ts";
import { moveDueAt } from "./turn_clock.ts";

/** Bots left alone may play for ever, so they rest after this many moves with no person's between. */
const LONGEST_BOT_RUN = 10_000;

/** A person's action, chosen while they were looking at `version`. */
export function playAction(
  game: AnyGame,
  table: Table,
  caller: Caller,
  sent: { version: number; action: unknown },
  world: World,
): ChangeResult {
  const parsed = parseWith(game.actionSchema, sent.action);
  if (!parsed.ok) return reject("illegal", message("table.invalidAction", { detail: parsed.error }));
  const action = parsed.value;
  if (!holds(caller, table.seats[action.seat])) return NOT_YOUR_SEAT;

  const status = statusOf(game, table);
  if (status === "waiting") return reject("too-late", message("table.notStarted"));
  // A side move may take a finished game up again, until its players have gone on to a rematch.
  if (status === "over" && (table.rematch || !game.isSideMove(action) || !game.apply(table.state, action, world).ok)) {
    return reject("too-late", message("table.over"));
  }
  if (sent.version > table.version) {
    return reject("too-late", message("table.futureVersion", { version: table.version }));
  }
  if (sent.version < table.decision.version && !game.isSideMove(action)) {
    return reject("too-late", message("table.movedOn"));
  }

  const step = game.apply(table.state, action, worldAt(table, world));
  // A side move that was chosen earlier and no longer fits, such as accepting a withdrawn offer, is late too.
  const overtaken = sent.version < table.version && game.isSideMove(action);
  if (!step.ok) return reject(overtaken ? "too-late" : "illegal", reasonOf(step));
  const attended = takeBack(table.unplayed ? { ...table, unplayed: undefined } : table, action.seat, world.now);
  const next = game.isLeaving?.(action) ? withSeat(attended, action.seat, { left: true }) : attended;
  return withStep(game, next, step.value, world.now);
}

function awaitedBot(table: Table): number {
  if (table.botRun >= LONGEST_BOT_RUN) return -1;
  return table.seats.findIndex(({ bot, minded, awaitedSince }) => (bot || minded) && awaitedSince !== null);
}

/** When the table next changes by itself: a bot's move, the end of a countdown, or a turn clock running out. */
export function wakeTime(table: Table, botDelayMs: number): number | null {
  let first = awaitedBot(table) >= 0 ? table.movedAt + botDelayMs : Infinity;
  for (const seat of table.seats) {
    const dueAt = table.botRun < LONGEST_BOT_RUN ? moveDueAt(table, seat) : null;
    first = Math.min(first, seat.handOverAt ?? Infinity, dueAt ?? Infinity);
  }
  return first === Infinity ? null : first;
}

/** Makes the change that `wakeTime` foretold. Null if it is not due, as when another instance has made it. */
export function wake(game: AnyGame, table: Table, botDelayMs: number, world: World): ChangeResult | null {
  if (world.now < (wakeTime(table, botDelayMs) ?? Infinity)) return null;
  const countedDown = table.seats.findIndex(({ handOverAt }) => handOverAt !== null && handOverAt <= world.now);
  if (countedDown >= 0) {
    return nextVersion(withSeat(table, countedDown, { handOverAt: null, minded: true, arriving: false }));
  }

  const overdue = table.seats.findIndex((seat) => (moveDueAt(table, seat) ?? Infinity) <= world.now);
  const seat = overdue >= 0 ? overdue : awaitedBot(table);
  const { bot } = table.seats[seat];
  const player = { level: bot ?? "normal", caretaker: bot === null };
  const action = game.botAction(game.view(table.state, seat), seat, player, world.random);
  const step = game.apply(table.state, action, worldAt(table, world));
  if (!step.ok) throw new Error(`A bot's move was refused: ${step.error}`);
  const missed = overdue >= 0 ? withMissedMove(table, seat, world.now) : table;
  return withStep(game, { ...missed, botRun: table.botRun + 1 }, step.value, world.now);
}
