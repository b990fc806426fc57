import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Difficulty } from "../../lib/cheese/level.ts";
import { type FreePlay, USUAL_FREE_PLAY } from "../../lib/cheese/levels/free_play.ts";
import { type CheesePlayer, cheesePlayer, type CheeseProgress } from "../../lib/cheese/players.ts";
import {
  ATTEMPT_FORMAT,
  FREE_PLAY_FORMAT,
  PROGRESS_FORMAT,
  type PuzzleAttempt,
  ROUND_FORMAT,
  type SavedRound,
  SOUND_FORMAT,
} from "../../lib/cheese/saves.ts";
import { persistedSignal, type SaveList } from "../platform/storage.ts";
import { currentProfile, currentProfileId } from "../players/profiles.ts";
import { profileEntry, profileSaves, profileSignal } from "../players/saves.ts";
import { titleOf } from "./level_names.ts";

const progress = profileSignal<CheeseProgress>(PROGRESS_FORMAT, () => ({ scores: {} }));

/** Who is playing in this tab. */
export const player: ReadonlySignal<CheesePlayer> = computed(() => cheesePlayer(currentProfile.value, progress.value));

/** Changes someone's scores. */
export function updatePlayer(id: string, change: (player: CheesePlayer) => CheesePlayer): void {
  const entry = profileEntry(PROGRESS_FORMAT, id);
  const before = entry.read();
  entry.write({ ...before, scores: change(cheesePlayer({ id, age: null }, before)).scores });
}

export function setDifficulty(difficulty: Difficulty): void {
  progress.value = { ...progress.peek(), difficulty };
}

export const freePlay: Signal<FreePlay> = persistedSignal(FREE_PLAY_FORMAT, USUAL_FREE_PLAY);

export const soundSettings: Signal<{ effects: boolean; music: boolean }> = persistedSignal(SOUND_FORMAT, {
  effects: true,
  music: true,
});

/** Someone's unfinished rounds, by their levels' names. */
export function roundsOf({ id }: CheesePlayer): SaveList<SavedRound> {
  return profileSaves(ROUND_FORMAT, id);
}

/** Someone's moves in each puzzle that they have begun, by its name. */
export function attemptsOf({ id }: CheesePlayer): SaveList<PuzzleAttempt> {
  return profileSaves(ATTEMPT_FORMAT, id);
}

/** The ids of the rounds that this tab's player has left unfinished, the latest first. */
export const unfinishedLevels: ReadonlySignal<string[]> = computed(() =>
  profileSaves(ROUND_FORMAT, currentProfileId.value).all()
    .sort((a, b) => b.value.savedAt - a.value.savedAt).map(({ id }) => id).filter(titleOf)
);
