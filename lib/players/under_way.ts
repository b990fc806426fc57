import { type GameId, gameOfSave } from "../games.ts";
import type { Message } from "../messages/message.ts";
import type { SaveDescription, SaveFormat } from "../saves.ts";

/** What the home page knows of one unfinished thing, without any game's code or messages. */
export interface UnderWay {
  game: GameId;
  label: Message;
  /** Opening it goes on from the save. */
  address: string;
  /** When it was last played. */
  at: number;
  /** The ids of those whose it is. With none, it is anyone's. */
  profiles: string[];
}

/** With its owner among its `profiles`. */
export function describeSave<Value>(format: SaveFormat<Value>, key: string, value: Value): SaveDescription | undefined {
  const ids = key.split("/").slice(1);
  const profiles = format.perProfile ? ids.splice(0, 1) : [];
  return format.describe && { profiles, ...format.describe(value, ids.join("/")) };
}

/** Null for a save that leaves nothing to finish. */
export function underWayOf<Value>(format: SaveFormat<Value>, key: string, value: Value, now: number): UnderWay | null {
  const { label, address, at, profiles = [] } = describeSave(format, key, value) ?? {};
  return label && address ? { game: gameOfSave(key)!, label, address, at: at || now, profiles } : null;
}
