// Gives owners to the saves of releases 1.0 and 1.1, which had no profiles.
import { CANDY_LAND_FORMAT, CANDY_LAND_SETUP_FORMAT, type CandyLandEntrant } from "../candyland/saves.ts";
import { ATTEMPT_FORMAT, PLAYER_LIST_FORMAT, PROGRESS_FORMAT, ROUND_FORMAT, type SavedRound } from "../cheese/saves.ts";
import { fingerprintOf } from "../maze/analysis.ts";
import { checkedMaze, SAVED_WALK, type SavedWalk } from "../maze/saves.ts";
import { MONOPOLY_FORMAT, MONOPOLY_SETUP_FORMAT, type MonopolyEntrant } from "../monopoly/saves.ts";
import { freeAnimal, newcomer, type Profile, profileNamed, PROFILES_FORMAT } from "../players/profiles.ts";
import type { Results } from "../players/wins.ts";
import { makeSave, parseSave, type StoredSaves } from "../saves.ts";
import type { Player } from "../turns/player.ts";
import { parseStoredSave } from "./formats.ts";

/** A key and its text. Several may have one key. */
export type IncomingSave = [key: string, text: string];

/** What Cheese called someone who had given no name. */
const NAMELESS = "Player 1";

interface Owners {
  /** Cheese's players, and then those who are here. */
  profiles: Profile[];
  /** The profile for each id that Cheese stored rounds under. */
  byCheeseId: Map<string, string>;
  lastChosen: string;
}

/** Cheese's players become the site's, and keep their ids, so that a second restore finds the same people. */
function fromCheesePlayers(text: string | undefined, here: Profile[]): [Owners, IncomingSave[]] {
  const byCheeseId = new Map(here.map(({ id }) => [id, id]));
  const list = parseSave(PLAYER_LIST_FORMAT, text ?? "");
  if (!list.ok) {
    return [{ profiles: here, byCheeseId, lastChosen: here[0].id }, text ? [[PLAYER_LIST_FORMAT.name, text]] : []];
  }
  const { players, lastChosen } = list.value;
  const profiles: Profile[] = [];
  for (const { id, otherIds, name } of players) {
    profiles.push(name === NAMELESS ? newcomer(id) : { id, animal: freeAnimal(profiles), name, age: null });
    for (const alias of [id, ...otherIds]) byCheeseId.set(alias, id);
  }
  return [{ profiles: [...profiles, ...here], byCheeseId, lastChosen }, [
    [PROFILES_FORMAT.name, makeSave(PROFILES_FORMAT, { profiles, lastChosen })],
    ...players.map(({ id, difficulty, scores }): IncomingSave => [
      `${PROGRESS_FORMAT.name}/${id}`,
      makeSave(PROGRESS_FORMAT, { difficulty, scores }),
    ]),
  ]];
}

/** Seats and wins go by name. All else that is now one person's goes to the first. */
function withOwner([key, text]: IncomingSave, { profiles, byCheeseId, lastChosen }: Owners): IncomingSave {
  const save = parseStoredSave(key, text);
  if (!save.ok) return [key, text];
  const { format, value } = save.value;
  const [first, storedId] = [profiles[0].id, key.split("/")[1]];
  const under = (ids: string[], changed = value): IncomingSave => [
    [format.name, ...ids].join("/"),
    makeSave(format, changed),
  ];
  const byName = <Seat extends { name: string; bot?: unknown; computer?: boolean }>(seat: Seat): Seat => ({
    ...seat,
    profile: seat.bot || seat.computer ? undefined : profileNamed(profiles, seat.name)?.id,
  });

  switch (format.name) {
    case CANDY_LAND_FORMAT.name:
    case MONOPOLY_FORMAT.name: {
      const match = value as { players: Player[] };
      // Candy Land kept one game, with no id.
      return under([storedId ?? "first"], { ...match, players: match.players.map(byName) });
    }
    case CANDY_LAND_SETUP_FORMAT.name:
    case MONOPOLY_SETUP_FORMAT.name: {
      const setup = value as { entrants: (Partial<CandyLandEntrant & MonopolyEntrant> & { name: string })[] };
      const entrants = setup.entrants.map(byName);
      const free = entrants.find(({ name, bot, computer }) => !name && !bot && !computer);
      if (free && entrants.every(({ profile }) => profile !== first)) free.profile = first;
      return under([first], { ...setup, entrants });
    }
    case "monopoly-results":
      return under(
        [],
        Object.fromEntries(Object.entries(value as Results).map(([id, seats]) => [id, seats.map(byName)])),
      );
    case SAVED_WALK.name:
      return under([first, storedId ?? fingerprintOf(checkedMaze((value as SavedWalk).maze!))]);
    case ROUND_FORMAT.name:
    case ATTEMPT_FORMAT.name: {
      // Version 1 stored one round for all players, with its player's name inside.
      const { playerName = "", ...work } = value as Pick<SavedRound, "puzzle" | "playerName">;
      const named = profileNamed(profiles, playerName) ??
        profiles.find(({ animal }) => !animal && playerName === NAMELESS);
      return under([byCheeseId.get(storedId) ?? named?.id ?? lastChosen, work.puzzle], work);
    }
    default:
      return format.perProfile ? under([first]) : [key, text];
  }
}

/** The same saves under today's keys. Any that cannot be read is passed on as it is. `here` is never empty. */
export function withProfiles(old: StoredSaves, here: Profile[]): IncomingSave[] {
  const { [PLAYER_LIST_FORMAT.name]: cheesePlayers, ...others } = old;
  const [owners, fromCheese] = fromCheesePlayers(cheesePlayers, here);
  return [...fromCheese, ...Object.entries(others).map((save) => withOwner(save, owners))];
}
