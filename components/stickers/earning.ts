import { type Signal, signal } from "@preact/signals";
import type { GameId } from "../../lib/games.ts";
import { nextSticker, type StickerId, STICKERS_FORMAT } from "../../lib/players/stickers.ts";
import { currentProfileId } from "../players/profiles.ts";
import { profileEntry } from "../players/saves.ts";

const NEW_FOR_MS = 4500;

/** The one that has just been earned. Its time runs out whichever screens come and go. */
export const newSticker: Signal<{ id: StickerId } | null> = signal(null);

/** `win` names what was won, such as a level. The same win earns one sticker, however often it is repeated. */
export function earnSticker(game: GameId, win: string, owner: string = currentProfileId.peek()): void {
  const entry = profileEntry(STICKERS_FORMAT, owner);
  const [owned, key] = [entry.read() ?? {}, `${game}/${win}`];
  if (key in owned) return;
  const id = nextSticker(owned, game);
  entry.write({ ...owned, [key]: { id, place: null, at: Date.now() } });
  const sticker = newSticker.value = { id };
  setTimeout(() => newSticker.peek() === sticker && (newSticker.value = null), NEW_FOR_MS);
}
