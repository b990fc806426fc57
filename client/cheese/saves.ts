import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import * as v from "valibot";
import { type FreePlay, freePlaySchema, USUAL_FREE_PLAY } from "../../lib/cheese/levels/free_play.ts";
import type { Difficulty } from "../../lib/cheese/level.ts";
import { type Household, HOUSEHOLD_FORMAT, newPlayer, type Player } from "../../lib/cheese/progress.ts";
import { type Snapshot, snapshotSchema } from "../../lib/cheese/snapshot.ts";
import { remembered, Slot } from "../storage.ts";

export const household: Signal<Household> = remembered(HOUSEHOLD_FORMAT, {
  players: [newPlayer("Player 1")],
  playing: 0,
});

export const player: ReadonlySignal<Player> = computed(() => household.value.players[household.value.playing]);

export function updatePlayer(change: (player: Player) => Player): void {
  const { players, playing } = household.value;
  household.value = { players: players.with(playing, change(players[playing])), playing };
}

export function setDifficulty(difficulty: Difficulty): void {
  updatePlayer((player) => ({ ...player, difficulty }));
}

/** Takes up stars won in another tab, which this one would otherwise write over. Returns the function that stops it. */
export function followOtherTabs(): () => void {
  return new Slot(HOUSEHOLD_FORMAT).watch((latest) => household.value = latest);
}

export const freePlay: Signal<FreePlay> = remembered(
  { name: "cheese-free-play", schema: freePlaySchema },
  USUAL_FREE_PLAY,
);

export const listening: Signal<{ effects: boolean; music: boolean }> = remembered(
  { name: "cheese-sound", schema: v.object({ effects: v.boolean(), music: v.boolean() }) },
  { effects: true, music: true },
);

export interface SavedRound {
  /** The puzzle's name in the address. */
  puzzle: string;
  /** Whose round it is, and under which settings. */
  setup: string;
  snapshot: Snapshot;
}

export const savedRound: Slot<SavedRound> = new Slot({
  name: "cheese-round",
  schema: v.object({ puzzle: v.string(), setup: v.string(), snapshot: snapshotSchema }),
});
