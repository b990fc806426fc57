import { type EnglishGame, englishGame } from "../turns/english_game.ts";
import { monopolyRules, type MonopolyTypes } from "./game.ts";

export type { Action } from "./actions.ts";
export type { GameEvent } from "./events.ts";
export type { MonopolyTypes } from "./game.ts";
export { type Options, PRESETS, THEME_IDS, type ThemeId } from "./options.ts";
export type { Bundle, Decision, Offer, State, View } from "./state.ts";

export const monopoly: EnglishGame<MonopolyTypes> = englishGame(monopolyRules);
