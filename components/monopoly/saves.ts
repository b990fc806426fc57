import * as v from "valibot";
import type { View } from "../../lib/monopoly/mod.ts";
import { resultOf, type Results, RESULTS_FORMAT } from "../../lib/monopoly/results.ts";
import { MONOPOLY_FORMAT, type MonopolyMatch } from "../../lib/monopoly/saves.ts";
import type { Result } from "../../lib/result.ts";
import { makeSave, parseSave, type SaveFormat } from "../../lib/saves.ts";
import type { Player } from "../../lib/turns/mod.ts";
import { download, readSaveFile } from "../platform/files.ts";
import { readTabValue, SaveEntry, SaveList, writeTabValue } from "../platform/storage.ts";
import { markUnderWay } from "../platform/under_way.ts";
import { MONOPOLY_SETUP_FORMAT } from "./setup/setup.ts";

export const BOT_SPEED_IDS = ["slow", "normal", "fast"] as const;
export type BotSpeed = typeof BOT_SPEED_IDS[number];

export const BOT_SPEED_FORMAT: SaveFormat<BotSpeed> = { name: "monopoly-bot-speed", schema: v.picklist(BOT_SPEED_IDS) };

export const ANIMATION_FORMAT: SaveFormat<boolean> = { name: "monopoly-tokens-travel", schema: v.boolean() };

/** Whether each player's chance of winning is shown, and whether the Expert's advice is offered. */
export interface Aids {
  odds: boolean;
  advice: boolean;
}

export const AIDS_FORMAT: SaveFormat<Aids> = {
  name: "monopoly-aids",
  schema: v.object({ odds: v.boolean(), advice: v.boolean() }),
};

/** The id of the game that a new tab opens. */
const OPEN_GAME_FORMAT: SaveFormat<string | null> = {
  name: "monopoly-open-game",
  schema: v.nullable(v.string()),
};

/** Everything that the game stores. */
export const MONOPOLY_SAVES: SaveFormat<unknown>[] = [
  MONOPOLY_FORMAT,
  OPEN_GAME_FORMAT,
  MONOPOLY_SETUP_FORMAT,
  BOT_SPEED_FORMAT,
  ANIMATION_FORMAT,
  AIDS_FORMAT,
  RESULTS_FORMAT,
];

export interface SavedGame {
  id: string;
  game: MonopolyMatch;
}

const list = new SaveList(MONOPOLY_FORMAT);
const lastOpened = new SaveEntry(OPEN_GAME_FORMAT);

/** Finished games beyond these are cleared away, to free space in the browser's storage. */
const FINISHED_GAMES_KEPT = 3;

export function saveEntryOf(id: string): SaveEntry<MonopolyMatch> {
  return list.at(id);
}

/** The games in this browser, the last played first. */
function savedGames(): SavedGame[] {
  return list.all()
    .map(({ id, value }) => ({ id, game: value }))
    .sort((a, b) => b.game.state.lastActionAt - a.game.state.lastActionAt);
}

/** A reload goes back to this tab's own game, and a new tab to the one last opened in any. Empty for none. */
function openGameId(): string {
  return readTabValue(OPEN_GAME_FORMAT.name) ?? lastOpened.read() ?? "";
}

export function gameLeftOpen(): SavedGame | null {
  const id = openGameId();
  const game = id ? saveEntryOf(id).read() : undefined;
  if (!game) return null;
  writeTabValue(OPEN_GAME_FORMAT.name, id);
  return { id, game };
}

export function rememberOpenGame(id: string | null): void {
  writeTabValue(OPEN_GAME_FORMAT.name, id ?? "");
  lastOpened.write(id);
}

/** Clears away old finished games, but not the open one, and tells the home page whether there is one to continue. */
export function pruneSavedGames(): SavedGame[] {
  const games = savedGames();
  const finished = games.filter(({ game }) => game.state.winners);
  const old = finished.slice(FINISHED_GAMES_KEPT).filter(({ id }) => id !== openGameId());
  for (const { id } of old) saveEntryOf(id).remove();
  markUnderWay("monopoly", finished.length < games.length);
  return games.filter((saved) => !old.includes(saved));
}

const results = new SaveEntry(RESULTS_FORMAT);

export function storedResults(): Results {
  return results.read() ?? {};
}

/** Adds a finished game to this device's record of wins, once however often it is opened. */
export function recordResult(view: View, players: Player[]): void {
  results.write({ ...resultOf(view, players), ...storedResults() });
}

export function exportGame(game: MonopolyMatch): void {
  const name = `monopoly-${game.options.theme}-round-${game.state.round}.json`;
  download(name, new Blob([makeSave(MONOPOLY_FORMAT, game)], { type: "application/json" }));
}

export async function readGameFile(file: Blob): Promise<Result<MonopolyMatch>> {
  const text = await readSaveFile(file);
  return text.ok ? parseSave(MONOPOLY_FORMAT, text.value) : text;
}
