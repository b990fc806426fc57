export const APP_NAME = "Rainy Day";
export const APP_AUTHOR = "The Rainy Day developers";
export const APP_VERSION = "1.2.0";

/** A game's id is also its address. */
export const GAME_IDS = ["candyland", "monopoly", "maze", "cheese"] as const;
export type GameId = typeof GAME_IDS[number];

/** The game whose folder or file this is, given its path from the root of the source. */
export function gameOfPath(path: string): GameId | undefined {
  return GAME_IDS.find((game) => path.toLowerCase().split(/[\\/]/)[1].startsWith(game));
}

/** Parts of the site that a game's own page does not need, by the name of their folders. Each has a script of messages to itself. */
export const SIDE_PARTS = ["programs", "search", "tables", "rooms", "lessons"] as const;
export type MessagePart = GameId | typeof SIDE_PARTS[number];

/** The names of a game's save formats begin with its id. */
export function gameOfSave(key: string): GameId | undefined {
  return GAME_IDS.find((game) => key.startsWith(game));
}
