import * as v from "valibot";
import type { Schema } from "../parse.ts";
import { fail, ok, type Result } from "../result.ts";
import type { GameTypes, TurnGame, World } from "./game.ts";
import { type Player, playerSchema } from "./player.ts";
import { reasonOf } from "./refusal.ts";

/** One game on one device, whole. This is what a save holds. */
export interface Match<T extends GameTypes> {
  options: T["options"];
  players: Player[];
  state: T["state"];
  log: T["event"][];
}

export function startMatch<T extends GameTypes>(
  game: TurnGame<T>,
  players: Player[],
  options: T["options"],
  world: World,
): Match<T> {
  const { state, events } = game.setUp(players.length, options, world);
  return { options, players, state, log: events };
}

export function advanceMatch<T extends GameTypes>(
  game: TurnGame<T>,
  match: Match<T>,
  action: T["action"],
  world: World,
): Result<Match<T>> {
  const step = game.apply(match.state, action, world);
  return step.ok
    ? ok({ ...match, state: step.value.state, log: [...match.log, ...step.value.events] })
    : fail(reasonOf(step));
}

export function matchSchema<T extends GameTypes>(game: TurnGame<T>): Schema<Match<T>> {
  const parts = v.object({
    options: game.optionsSchema,
    players: v.pipe(v.array(playerSchema), v.minLength(game.seats.min), v.maxLength(game.seats.max)),
    state: game.stateSchema,
    log: v.array(game.eventSchema),
  }) as Schema<Match<T>>;
  return v.pipe(
    parts,
    v.check(
      ({ options, state }) => JSON.stringify(options) === JSON.stringify((state as { options: unknown }).options),
      "It gives two different sets of options.",
    ),
    v.check(({ players, state }) => players.length === game.seatCount(state), "The players do not match the seats."),
    v.check(
      ({ players, options }) => players.every(({ token }) => game.tokens(options).includes(token)),
      "A player has an unknown token.",
    ),
  );
}
