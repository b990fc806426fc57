import * as v from "valibot";
import { type Game, GAME_FORMAT } from "../../lib/monopoly/saves.ts";
import { remembered, Slot } from "../storage.ts";
import { markUnderWay } from "../under_way.ts";

export interface SavedGame {
  id: string;
  game: Game;
}

/** The game that a reload goes back to. */
const openGameId = remembered({ name: "monopoly-open-game", schema: v.nullable(v.string()) }, null);

/** Finished games beyond these are cleared away, to leave room in the browser's storage. */
const FINISHED_GAMES_KEPT = 3;

export function slotOf(id: string): Slot<Game> {
  return new Slot(GAME_FORMAT, id);
}

function read(id: string): SavedGame[] {
  const game = slotOf(id).read();
  return game ? [{ id, game }] : [];
}

/** The games in this browser, the last played first. */
export function savedGames(): SavedGame[] {
  return Slot.ids(GAME_FORMAT).flatMap(read).sort((a, b) => b.game.state.lastActionAt - a.game.state.lastActionAt);
}

export function gameLeftOpen(): SavedGame | null {
  return openGameId.value === null ? null : read(openGameId.value)[0] ?? null;
}

export function leaveOpen(id: string | null): void {
  openGameId.value = id;
}

/** Clears away old finished games, and tells the home page whether there is one to continue. */
export function tidyShelf(): SavedGame[] {
  const games = savedGames();
  const old = games.filter(({ game }) => game.state.winners).slice(FINISHED_GAMES_KEPT);
  for (const { id } of old) slotOf(id).remove();
  markUnderWay("monopoly", games.some(({ game }) => !game.state.winners));
  return games.filter((saved) => !old.includes(saved));
}
