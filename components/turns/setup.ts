import * as v from "valibot";
import { nameSchema, type Player, unusedName } from "../../lib/turns/player.ts";

/** A player as entered. The name may be blank. */
export interface Entrant {
  name: string;
}

/** What is chosen before a game. It is remembered for the next one. */
export interface Setup<GameEntrant extends Entrant, Options> {
  entrants: GameEntrant[];
  options: Options;
}

/** Those who gave no name go by their token's, with a number if another player has typed that. */
export function withTokenNames(players: Player[], tokenName: (token: string) => string): Player[] {
  const taken = players.filter(({ unnamed }) => !unnamed).map(({ name }) => name);
  return players.map((player) =>
    player.unnamed ? { ...player, name: unusedName(tokenName(player.token), taken) } : player
  );
}

/** The players as they were entered, with their names tidied and filled in. */
export function namedPlayers(entered: Player[], tokenName: (token: string) => string): Player[] {
  const players = entered.map((player): Player => {
    const name = v.safeParse(nameSchema, player.name);
    return name.success ? { ...player, name: name.output } : { ...player, unnamed: true };
  });
  return withTokenNames(players, tokenName);
}
