import * as v from "valibot";
import type { SaveFormat } from "../saves.ts";
import { type Match, matchSchema } from "../turns/match.ts";
import type { GameEvent } from "./events.ts";
import { monopoly, type MonopolyTypes } from "./game.ts";

export type MonopolyMatch = Match<MonopolyTypes>;

function seatsNamedIn(event: GameEvent): unknown[] {
  if ("offer" in event) return [event.offer.from, event.offer.to];
  if (event.type === "paid") return [event.from, event.to];
  if (event.type === "retired") return [event.seat, event.heir];
  if (event.type === "ended") return [...event.winners, event.worths.length - 1];
  if (event.type === "roundBegan") return [event.worths.length - 1];
  return "seat" in event ? [event.seat] : [];
}

/** The copy that goes on from the other, whatever the clocks say. Of two that went different ways, the last played. */
function laterCopy(here: MonopolyMatch, restored: MonopolyMatch): MonopolyMatch {
  const goesOnFrom = (later: MonopolyMatch, earlier: MonopolyMatch): boolean =>
    JSON.stringify(later.log.slice(0, earlier.log.length)) === JSON.stringify(earlier.log);
  if (goesOnFrom(here, restored)) return here;
  return goesOnFrom(restored, here) || restored.state.lastActionAt > here.state.lastActionAt ? restored : here;
}

/** A game in the browser's storage, and in an exported file. */
export const MONOPOLY_FORMAT: SaveFormat<MonopolyMatch> = {
  name: "monopoly",
  schema: v.pipe(
    matchSchema(monopoly),
    v.check(
      ({ log, players }) =>
        log.flatMap(seatsNamedIn).every((seat) => typeof seat !== "number" || seat < players.length),
      "The log names a player who is not in the game.",
    ),
  ),
  // Version 2 only adds to version 1: more options, the Expert, and its reasons.
  migrations: [(older) => older],
  merge: laterCopy,
};
