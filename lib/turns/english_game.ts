import { type EnglishResult, inEnglish } from "../messages/english.ts";
import type { GameRules, GameTypes, Step, TurnGame, World } from "./game.ts";

export interface EnglishGame<T extends GameTypes> extends TurnGame<T> {
  apply(state: T["state"], action: T["action"], world: World): EnglishResult<Step<T>>;
}

/** A game as outside programs are offered it. */
export function englishGame<T extends GameTypes>(rules: GameRules<T>): EnglishGame<T> {
  return { ...rules, apply: (state, action, world) => inEnglish(rules.apply(state, action, world)) };
}
