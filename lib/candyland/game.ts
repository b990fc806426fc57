import type { TurnGame } from "../turns/mod.ts";
import { actionSchema, eventSchema, optionsSchema, stateSchema } from "./schemas.ts";
import { applyAction, dueAction, winnerOf } from "./turn.ts";
import { type CandyLandTypes, SEATS, TOKENS } from "./types.ts";

export const candyLand: TurnGame<CandyLandTypes> = {
  id: "candyland",
  seats: SEATS,
  optionsSchema,
  stateSchema,
  actionSchema,
  eventSchema,

  tokens: () => TOKENS,
  setUp: (seatCount, options) => ({
    state: { options, positions: Array(seatCount).fill(0), turn: 0, cardsDrawn: 0, card: null, finding: false },
    events: [],
  }),
  seatCount: (state) => state.positions.length,
  awaited: (state) => winnerOf(state) === null ? [state.turn] : [],
  legalActions: (state, seat) => winnerOf(state) === null && seat === state.turn ? [dueAction(state)] : [],
  apply: (state, action, world) => applyAction(state, action, world.random),
  view: ({ options, positions, turn, cardsDrawn, card, finding }) => (
    { options, positions, turn, cardsDrawn, card, finding }
  ),
  outcome(state) {
    const winner = winnerOf(state);
    return winner === null ? null : { winners: [winner] };
  },
  botAction: dueAction,

  decision: ({ finding, cardsDrawn }) => `${finding ? "find" : "draw"}-${cardsDrawn}`,
  isSideMove: () => false,
};
