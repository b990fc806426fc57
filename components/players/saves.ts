// Saves that belong to one person. Their formats say `perProfile`.
import { computed } from "@preact/signals";
import type { Profile } from "../../lib/players/profiles.ts";
import type { SaveFormat } from "../../lib/saves.ts";
import { revisionOf, SaveEntry, SaveList } from "../platform/storage.ts";
import { currentProfile, currentProfileId, keepProfiles, profiles } from "./profiles.ts";

class ProfileEntry<Value> extends SaveEntry<Value> {
  constructor(format: SaveFormat<Value>, private readonly owner: string, id?: string) {
    super(format, id === undefined ? owner : `${owner}/${id}`);
  }

  /** A game may still be closing after its player has been removed. */
  override write(value: Value): void {
    if (!profiles.peek().some(({ id }) => id === this.owner)) return;
    keepProfiles();
    super.write(value);
  }
}

/** One person's value. It stays theirs, whoever plays next. */
export function profileEntry<Value>(format: SaveFormat<Value>, owner = currentProfileId.peek()): SaveEntry<Value> {
  return new ProfileEntry(format, owner);
}

class ProfileSaves<Value> extends SaveList<Value> {
  constructor(format: SaveFormat<Value>, private readonly owner: string) {
    super(format, `${owner}/`);
  }

  override at(id: string): SaveEntry<Value> {
    return new ProfileEntry(this.format, this.owner, id);
  }
}

/** One person's many saves of a format. */
export function profileSaves<Value>(format: SaveFormat<Value>, owner = currentProfileId.peek()): SaveList<Value> {
  return new ProfileSaves(format, owner);
}

/** Read and set like a signal. It is the value of whoever is playing, and follows other tabs. */
export function profileSignal<Value>(
  format: SaveFormat<Value>,
  fallback: (profile: Profile) => Value,
): { value: Value; peek(): Value } {
  const latest = computed(() => {
    revisionOf(format).value;
    return profileEntry(format, currentProfileId.value).read() ?? fallback(currentProfile.value);
  });
  return {
    get value(): Value {
      return latest.value;
    },
    set value(next: Value) {
      profileEntry(format).write(next);
    },
    peek: () => latest.peek(),
  };
}
