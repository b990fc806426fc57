import { type Random, randomIndex } from "../random/mod.ts";
import type { Action, ActionType } from "./actions.ts";
import type { GameEvent } from "./events.ts";
import { type Decision, decisionOf, type Dice, type State } from "./state.ts";

/** An action being carried out: the working copy of the state, and what has happened so far. */
export interface Play {
  state: State;
  events: GameEvent[];
  random: Random;
}

export interface Rule<Type extends ActionType> {
  /** The decisions that it answers, for the seat that must decide. A side move has none. */
  answers?: readonly Decision["type"][];
  /** Why it may not be done now, as a sentence. */
  refusal?(state: State, action: Action<Type>): string | null;
  /** Called only where there is no refusal. */
  perform(play: Play, action: Action<Type>): void;
}

export function throwDice(random: Random): Dice {
  return [randomIndex(random, 6) + 1, randomIndex(random, 6) + 1];
}

export function cashRefusal({ players }: State, seat: number, cost: number): string | null {
  const { cash } = players[seat];
  return cash < cost ? `That costs ${cost}, and you have ${cash}.` : null;
}

/** No payment or auction is outstanding, so nobody can change a rent that is already on its way. */
export function isBetweenMoves(state: State): boolean {
  const { type } = decisionOf(state);
  return type === "throw" || type === "endTurn" || type === "jail" || type === "purchase";
}
