import { type EnglishGame, englishGame } from "../turns/english_game.ts";
import { candyLandRules } from "./game.ts";
import type { CandyLandTypes } from "./state.ts";

export { type Board, type BoardId, BOARDS, castleOf, type Ending, type Square } from "./boards.ts";
export type { Card, Colour, Sweet } from "./boards.ts";
export type { Action, CandyLandTypes, GameEvent, Options, State, TokenId } from "./state.ts";

export const candyLand: EnglishGame<CandyLandTypes> = englishGame(candyLandRules);
