// A `Profile` is someone who plays on this device. A `Player` (lib/turns) is whoever sits in one seat of one game.
import * as v from "valibot";
import type { SaveFormat } from "../saves.ts";
import { isSameName, unusedName } from "../turns/player.ts";
import { type Animal, ANIMALS } from "./animals.ts";

export const AGE_GROUPS = ["3-5", "6-8", "9+"] as const;
export type Age = typeof AGE_GROUPS[number];

export const SCAN_SECONDS = [1, 1.5, 2, 3, 5];

/** With one switch the choices are lit in turn, for `seconds` each. With two, one of them steps. */
export interface Switches {
  count: 1 | 2;
  seconds: number;
}

export interface Profile {
  /** It never changes, and it alone says that two profiles are one person. */
  id: string;
  /** Null for a newcomer, who has been asked nothing. Choosing one claims their progress. */
  animal: Animal | null;
  /** Empty for someone who goes by their animal. */
  name: string;
  /** It sets only defaults. Null if not said. */
  age: Age | null;
  switches?: Switches;
}

export interface ProfileList {
  profiles: Profile[];
  /** The id of the one whom a new tab starts with. */
  lastChosen: string;
}

export function newcomer(id: string): Profile {
  return { id, animal: null, name: "", age: null };
}

export function profileNamed(profiles: Profile[], name: string): Profile | undefined {
  return profiles.find((profile) => profile.name !== "" && isSameName(profile.name, name));
}

/** The first that none of these has, while there is one. */
export function freeAnimal(others: Profile[]): Animal {
  return ANIMALS.find((animal) => others.every((other) => other.animal !== animal)) ??
    ANIMALS[others.length % ANIMALS.length];
}

/** Adds a backup's people. Those who are here stay as they are, and each who arrives can be told from the rest. */
export function mergeProfiles(here: ProfileList, restored: ProfileList): ProfileList {
  const profiles = [...here.profiles];
  for (const profile of restored.profiles) {
    const known = profiles.findIndex(({ id }) => id === profile.id);
    const isClaimedThere = profiles[known]?.animal === null && profile.animal !== null;
    if (known >= 0 && !isClaimedThere) continue;
    const others = profiles.filter(({ id }) => id !== profile.id);
    profiles[known >= 0 ? known : profiles.length] = {
      ...profile,
      animal: others.some(({ animal }) => animal === profile.animal) ? freeAnimal(others) : profile.animal,
      name: unusedName(profile.name, others.map(({ name }) => name)),
    };
  }
  return { ...here, profiles };
}

export const PROFILES_FORMAT: SaveFormat<ProfileList> = {
  name: "players",
  schema: v.pipe(
    v.object({
      profiles: v.array(v.object({
        id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
        animal: v.nullable(v.picklist(ANIMALS)),
        name: v.string(),
        age: v.nullable(v.picklist(AGE_GROUPS)),
        switches: v.optional(v.object({ count: v.picklist([1, 2]), seconds: v.pipe(v.number(), v.minValue(0.2)) })),
      })),
      lastChosen: v.string(),
    }),
    v.check(({ profiles, lastChosen }) => profiles.some(({ id }) => id === lastChosen), "Nobody is playing"),
    v.check(({ profiles }) => new Set(profiles.map(({ id }) => id)).size === profiles.length, "Two have one id"),
  ),
  firstPaint: true,
  merge: mergeProfiles,
};
