import * as v from "valibot";
import type { Profile } from "../../lib/players/profiles.ts";
import type { SaveFormat } from "../../lib/saves.ts";
import { nameSchema, type Player, unusedName } from "../../lib/turns/player.ts";
import type { Entrant, Setup } from "../../lib/turns/saves.ts";
import { profileName, profileWithId } from "../players/profiles.ts";
import { profileSignal } from "../players/saves.ts";

/** The set-up of whoever is playing. A seat that was filled by a face has that person's name as it now is. */
export function savedSetup<GameSetup extends Setup<Entrant, unknown>>(
  format: SaveFormat<GameSetup>,
  first: (profile: Profile) => GameSetup,
): { value: GameSetup } {
  const saved = profileSignal(format, first);
  const named = (entrant: Entrant): Entrant => {
    const profile = profileWithId(entrant.profile);
    if (entrant.profile && !profile) return { ...entrant, name: "", profile: undefined };
    return profile?.animal ? { ...entrant, name: profileName(profile) } : entrant;
  };
  return {
    get value(): GameSetup {
      return { ...saved.value, entrants: saved.value.entrants.map(named) };
    },
    set value(next: GameSetup) {
      saved.value = next;
    },
  };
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
