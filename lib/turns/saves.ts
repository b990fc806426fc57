// What Candy Land and Monopoly store alike.
import * as v from "valibot";
import type { GameId } from "../games.ts";
import { type Message, message } from "../messages/message.ts";
import { beginsWith, isSameJson, type SaveDescription, type SaveFormat } from "../saves.ts";
import type { GameTypes } from "./game.ts";
import type { Match } from "./match.ts";

/** A player as entered. The name may be blank. */
export interface Entrant {
  name: string;
  /** As a `Player`'s. */
  profile?: string;
}

export const ENTRANT_FIELDS = { name: v.string(), profile: v.optional(v.string()) };

/** What is chosen before a game. It is remembered for the next one. */
export interface Setup<GameEntrant extends Entrant, Options> {
  entrants: GameEntrant[];
  options: Options;
}

/** The id of the game that a person last had open. Null if they left it for set-up. */
export function openGameFormat(game: GameId): SaveFormat<string | null> {
  return { name: `${game}-open-game`, schema: v.nullable(v.string()), perProfile: true };
}

/** Whether one is a later moment of the other, whatever the clocks say. A game not yet begun is no other's past. */
export function matchGoesOnFrom<T extends GameTypes>(later: Match<T>, earlier: Match<T>): boolean {
  // Tokens change in mid-game, and with them the names of those who gave none.
  const lineup = ({ options, players }: Match<T>): unknown => [
    options,
    players.map(({ name, unnamed, bot }) => [unnamed ?? name, bot]),
  ];
  if (!isSameJson(lineup(later), lineup(earlier)) || !beginsWith(later.log, earlier.log)) return false;
  return later.log.length === earlier.log.length ? isSameJson(later.state, earlier.state) : earlier.log.length > 0;
}

export function describeMatch<T extends GameTypes>(
  game: GameId,
  id: string,
  { players }: Match<T>,
  isOver: boolean,
): SaveDescription {
  const names = players.map(({ name }) => name).join(", ");
  const label: Message = message(isOver ? "saved.finishedGame" : "saved.game", { names });
  const profiles = players.flatMap(({ profile }) => profile ?? []);
  return { label, profiles, address: isOver ? undefined : `/${game}?game=${encodeURIComponent(id)}` };
}
