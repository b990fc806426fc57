/** A screen shows the whole game, or the board that a room shares, or one player's hand beside such a board. */
export const SCREEN_ROLES = ["whole", "tv", "hand"] as const;
export type ScreenRole = typeof SCREEN_ROLES[number];
