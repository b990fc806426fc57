// Who plays on this device, and who is playing in this tab.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { newcomer, type Profile, type ProfileList, PROFILES_FORMAT } from "../../lib/players/profiles.ts";
import { t } from "../platform/messages.ts";
import { readTabValue, removeSavesOf, SaveEntry, writeTabValue } from "../platform/storage.ts";
import { newId } from "../platform/world.ts";

const TAB_PROFILE = "player";

function onlyNewcomer(id: string): ProfileList {
  return { profiles: [newcomer(id)], lastChosen: id };
}

const entry = new SaveEntry(PROFILES_FORMAT);
const chosenId = signal(readTabValue(TAB_PROFILE));
// A newcomer who has stored nothing is the same one after a reload.
const list = signal(entry.read() ?? onlyNewcomer(chosenId.peek() ?? newId()));

/** Never empty. On the server, and until anything is saved, it is one newcomer. */
export const profiles: ReadonlySignal<Profile[]> = computed(() => list.value.profiles);

export function profileWithId(id: string | null | undefined): Profile | undefined {
  return profiles.value.find((profile) => profile.id === id);
}

/** Who is playing in this tab. */
export const currentProfile: ReadonlySignal<Profile> = computed(() =>
  profileWithId(chosenId.value) ?? profileWithId(list.value.lastChosen)!
);

export const currentProfileId: ReadonlySignal<string> = computed(() => currentProfile.value.id);

if (typeof document !== "undefined") {
  entry.watch((latest) => list.value = latest);
  // From here on, a choice in another tab is not this tab's.
  currentProfileId.subscribe((id) => writeTabValue(TAB_PROFILE, chosenId.value = id));
}

export function profileName({ name, animal }: Profile): string {
  return name || t(animal ? `room.animal.${animal}` : "players.newcomer");
}

/** A newcomer is stored only once there is something of theirs to keep. */
export function keepProfiles(): void {
  if (!entry.read()) entry.write(list.peek());
}

export const profileList: ReadonlySignal<ProfileList> = list;

function change(changed: Partial<ProfileList>): void {
  entry.write({ ...list.peek(), ...changed });
  list.value = entry.read()!;
}

export function chooseProfile(id: string): void {
  batch(() => {
    change({ lastChosen: id });
    chosenId.value = id;
  });
}

/** Adds them, or changes the one with that id. */
export function saveProfile(profile: Profile): void {
  const all = profiles.peek();
  const isKnown = all.some(({ id }) => id === profile.id);
  change({ profiles: isKnown ? all.map((one) => one.id === profile.id ? profile : one) : [...all, profile] });
}

/** With all that is theirs alone. */
export function removeProfile(id: string): void {
  const others = profiles.peek().filter((profile) => profile.id !== id);
  const { lastChosen } = list.peek();
  change(
    others.length === 0
      ? onlyNewcomer(newId())
      : { profiles: others, lastChosen: lastChosen === id ? others[0].id : lastChosen },
  );
  removeSavesOf(id);
}

/** While the faces are on show, clocks and bots wait. */
export const choosingPlayer: Signal<boolean> = signal(false);
