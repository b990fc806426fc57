import type { MonopolyTypes } from "../../lib/monopoly/mod.ts";
import { MONOPOLY_FORMAT, type MonopolyMatch, type SavedTown, TOWN_FORMAT } from "../../lib/monopoly/saves.ts";
import type { Result } from "../../lib/result.ts";
import { makeSave, parseSave } from "../../lib/saves.ts";
import { download, readSaveFile } from "../platform/files.ts";
import { SaveList } from "../platform/storage.ts";
import { SavedGames, type SavedMatch } from "../turns/saved_games.ts";

export type SavedGame = SavedMatch<MonopolyTypes>;

export const monopolyGames: SavedGames<MonopolyTypes> = new SavedGames("monopoly", MONOPOLY_FORMAT);

/** The towns made or received on this device. */
export const savedTowns: SaveList<SavedTown> = new SaveList(TOWN_FORMAT);

/** The games in this browser, the last played first. */
export function savedGames(): SavedGame[] {
  return monopolyGames.all()
    .map(({ id, value }) => ({ id, game: value }))
    .sort((a, b) => b.game.state.lastActionAt - a.game.state.lastActionAt);
}

export function exportGame(game: MonopolyMatch): void {
  const name = `monopoly-${game.options.theme}-round-${game.state.round}.json`;
  download(name, new Blob([makeSave(MONOPOLY_FORMAT, game)], { type: "application/json" }));
}

export async function readGameFile(file: Blob): Promise<Result<MonopolyMatch>> {
  const text = await readSaveFile(file);
  return text.ok ? parseSave(MONOPOLY_FORMAT, text.value) : text;
}
