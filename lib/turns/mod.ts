export type { Bot, GameTypes, Outcome, Step, TurnGame, World } from "./game.ts";
export type { BotLevel, Player } from "./player.ts";
