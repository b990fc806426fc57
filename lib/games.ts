export const APP_NAME = "Rainy Day";
export const APP_AUTHOR = "The Rainy Day developers";
export const APP_VERSION = "1.0.0";

/** A game's id is also its address. */
export const GAME_IDS = ["candyland", "monopoly", "maze", "cheese"] as const;
export type GameId = typeof GAME_IDS[number];
