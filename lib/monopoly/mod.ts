export type { Action } from "./actions.ts";
export type { GameEvent } from "./events.ts";
export { monopoly, type MonopolyTypes } from "./game.ts";
export { type Options, PRESETS, THEME_IDS, type ThemeId } from "./options.ts";
export type { Bundle, Decision, Offer, State, View } from "./state.ts";
