export { type Board, type BoardId, BOARDS, castleOf, type Ending, type Square } from "./boards.ts";
export type { Card, Colour, Sweet } from "./boards.ts";
export { candyLand } from "./game.ts";
export type { Action, CandyLandTypes, GameEvent, Options, State, TokenId } from "./state.ts";
