import type { Schema } from "../parse.ts";
import type { Random } from "../random/mod.ts";
import type { BotLevel } from "./player.ts";
import type { RefusedAction } from "./refusal.ts";

/** The plain JSON types of one game. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  view: unknown;
  action: { type: string; seat: number };
  event: { type: string };
}

/** What the rules may know of the outside. */
export interface World {
  random: Random;
  /** Milliseconds since 1970. */
  now: number;
}

export interface Step<T extends GameTypes> {
  state: T["state"];
  events: T["event"][];
}

export interface Outcome {
  /** More than one seat in a tie. */
  winners: number[];
}

export interface Bot {
  level: BotLevel;
  /** A bot minding an absent person's seat makes no deals on their behalf. */
  caretaker?: boolean;
}

/**
 * The rules of a game played in turns. One device, online tables, bots and the simulator all run through this.
 * The rules know players only as seats, counted from 0. Events are public, and no function changes its arguments.
 */
export interface TurnGame<T extends GameTypes> {
  id: string;
  seats: { min: number; max: number };
  /** Fills in defaults, so that `{}` gives the default game. */
  optionsSchema: Schema<T["options"]>;
  /** Accepts only states that play can go on from. */
  stateSchema: Schema<T["state"]>;
  actionSchema: Schema<T["action"]>;
  eventSchema: Schema<T["event"]>;

  /** The ids of the tokens on offer, at least one for each seat. */
  tokens(options: T["options"]): readonly string[];
  setUp(seatCount: number, options: T["options"], world: World): Step<T>;
  seatCount(state: T["state"]): number;
  /** The seats that play is waiting for. Empty only when the game is over. */
  awaited(state: T["state"]): number[];
  /** Includes side moves, such as a mortgage, which a seat may make without being awaited. */
  legalActions(state: T["state"], seat: number): T["action"][];
  /** The next state and what happened, or the reason for refusing. */
  apply(state: T["state"], action: T["action"], world: World): { ok: true; value: Step<T> } | RefusedAction;
  /** What `seat` may see, or an onlooker for null. Built from named public fields. */
  view(state: T["state"], seat: number | null): T["view"];
  outcome(state: T["state"]): Outcome | null;
  /** The move of an awaited seat. Repeated calls must get round to answering the decision. */
  botAction(view: T["view"], seat: number, bot: Bot, random: Random): T["action"];

  /** Names the decision now before the table. It changes when that decision has passed, and not on a side move. */
  decision(state: T["state"]): string;
  /** A side move answers no decision, so it cannot arrive too late: it is judged only on being legal. */
  isSideMove(action: T["action"]): boolean;
  /** Whether the action gives up the seat's part in the game, where the game has such an action. */
  isLeaving?(action: T["action"]): boolean;
  /** The options of a rematch, in a game whose players can change some of them in play. */
  rematchOptions?(state: T["state"]): T["options"];
}
