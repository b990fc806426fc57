export type { Action } from "./actions.ts";
export type { GameEvent } from "./events.ts";
export { monopoly, type MonopolyTypes } from "./game.ts";
export { type Options, PRESETS } from "./options.ts";
export { THEME_IDS, type ThemeId } from "./themes/all_themes.ts";
export type { Bundle, Decision, Offer, State, View } from "./state.ts";
