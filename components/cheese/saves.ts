import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Difficulty } from "../../lib/cheese/level.ts";
import { type FreePlay, USUAL_FREE_PLAY } from "../../lib/cheese/levels/free_play.ts";
import { type CheesePlayer, idsOf, newPlayer, type PlayerList, playerOrLastChosen } from "../../lib/cheese/players.ts";
import {
  FREE_PLAY_FORMAT,
  PLAYER_LIST_FORMAT,
  ROUND_FORMAT,
  type SavedRound,
  SOUND_FORMAT,
} from "../../lib/cheese/saves.ts";
import { t } from "../platform/messages.ts";
import { persistedSignal, readTabValue, type Saved, SaveEntry, SaveList, writeTabValue } from "../platform/storage.ts";
import { markUnderWay } from "../platform/under_way.ts";
import { newId } from "../platform/world.ts";
import { titleOf } from "./level_names.ts";

const TAB_PLAYER = "cheese-player";

/** Stored alike in every language, so that a backup finds the same first player on another device. */
const FIRST_PLAYER = "Player 1";

export function playerName({ name }: CheesePlayer): string {
  return name === FIRST_PLAYER ? t("cheese.firstPlayer") : name;
}

function newPlayerList(): PlayerList {
  const id = newId();
  return { players: [newPlayer(id, FIRST_PLAYER)], lastChosen: id };
}

const playersEntry = new SaveEntry(PLAYER_LIST_FORMAT);
const latest = signal(playersEntry.read() ?? newPlayerList());
const chosenId = signal(playerOrLastChosen(latest.peek(), readTabValue(TAB_PLAYER)).id);

export const playerList: ReadonlySignal<PlayerList> = latest;

/** Who is playing in this tab. */
export const player: ReadonlySignal<CheesePlayer> = computed(() => playerOrLastChosen(latest.value, chosenId.value));

export function savePlayerList(change: Partial<PlayerList> = {}): boolean {
  latest.value = { ...latest.peek(), ...change };
  return playersEntry.write(latest.peek());
}

export function choosePlayer(id: string, players: CheesePlayer[] = latest.peek().players): void {
  batch(() => {
    savePlayerList({ players, lastChosen: id });
    chosenId.value = id;
  });
}

export function addPlayer(name: string): void {
  const id = newId();
  choosePlayer(id, [...latest.peek().players, newPlayer(id, name)]);
}

export function removePlayer(id: string): void {
  const others = latest.peek().players.filter((other) => other.id !== id);
  if (others.length > 0) choosePlayer(others[0].id, others);
}

export function updatePlayer(id: string, change: (player: CheesePlayer) => CheesePlayer): void {
  savePlayerList({ players: latest.peek().players.map((one) => one.id === id ? change(one) : one) });
}

export function setDifficulty(difficulty: Difficulty): void {
  updatePlayer(player.peek().id, (player) => ({ ...player, difficulty }));
}

/**
 * Takes up stars won in another tab, which this one would otherwise write over, and keeps this tab's own player through
 * a reload. Returns the function that stops it.
 */
export function followPlayers(): () => void {
  const stopWatching = playersEntry.watch((other) => latest.value = other);
  const stopKeeping = player.subscribe(({ id }) => writeTabValue(TAB_PLAYER, chosenId.value = id));
  return () => {
    stopWatching();
    stopKeeping();
  };
}

export const freePlay: Signal<FreePlay> = persistedSignal(FREE_PLAY_FORMAT, USUAL_FREE_PLAY);

export const soundSettings: Signal<{ effects: boolean; music: boolean }> = persistedSignal(SOUND_FORMAT, {
  effects: true,
  music: true,
});

const rounds = new SaveList(ROUND_FORMAT);
const storedRounds = signal<Saved<SavedRound>[]>([]);

const roundId = (playerId: string, name: string): string => `${playerId}/${name}`;
const reread = (): void => void (storedRounds.value = rounds.all());

/** The latest first. A level comes twice if a backup from another device has brought a second round of it. */
function roundsOf(owner: CheesePlayer): Saved<SavedRound>[] {
  return storedRounds.value
    .filter(({ id, value }) => idsOf(owner).some((playerId) => id === roundId(playerId, value.puzzle)))
    .sort((a, b) => b.value.savedAt - a.value.savedAt);
}

/** The names of the levels that this tab's player has left unfinished, the latest first. */
export const unfinishedLevels: ReadonlySignal<string[]> = computed(() =>
  [...new Set(roundsOf(player.value).map(({ value }) => value.puzzle))].filter(titleOf)
);

export function savedRound(owner: CheesePlayer, name: string): SavedRound | undefined {
  return roundsOf(owner).find(({ value }) => value.puzzle === name)?.value;
}

export function saveRound({ id }: CheesePlayer, round: SavedRound): boolean {
  const removedElsewhere = !playerList.peek().players.some((one) => one.id === id);
  const saved = !removedElsewhere && rounds.at(roundId(id, round.puzzle)).write(round);
  reread();
  return saved;
}

export function forgetRound(owner: CheesePlayer, name: string): void {
  for (const playerId of idsOf(owner)) rounds.at(roundId(playerId, name)).remove();
  reread();
}

export function forgetRoundsOf(owner: CheesePlayer): void {
  for (const { value } of roundsOf(owner)) forgetRound(owner, value.puzzle);
}

/** Version 1 stored one round for all players. It goes to the one that it names, or else to whoever is playing. */
function moveSharedRound(): void {
  const entry = new SaveEntry(ROUND_FORMAT);
  const shared = entry.read();
  if (!shared) return;
  const { playerName: ownerName, ...round } = shared;
  const owner = playerList.peek().players.find(({ name }) => name === ownerName) ?? player.peek();
  if (savePlayerList() && (savedRound(owner, round.puzzle) || saveRound(owner, round))) entry.remove();
}

/** Keeps up with other tabs' rounds, and tells the home page of this player's. Returns the function that stops it. */
export function followRounds(): () => void {
  reread();
  moveSharedRound();
  const done = new AbortController();
  for (const type of ["storage", "pageshow"]) addEventListener(type, reread, { signal: done.signal });
  const stopTelling = computed(() => unfinishedLevels.value.length > 0)
    .subscribe((underWay) => markUnderWay("cheese", underWay));
  return () => {
    done.abort();
    stopTelling();
  };
}
