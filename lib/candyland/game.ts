import { type Message, message } from "../messages/message.ts";
import { pick, type Random } from "../random/mod.ts";
import { ok } from "../result.ts";
import type { Step, TurnGame } from "../turns/mod.ts";
import { refuseAction } from "../turns/refusal.ts";
import { BOARDS, castleOf } from "./boards.ts";
import english from "./locales/en.json" with { type: "json" };
import type { Move } from "./movement.ts";
import {
  type Action,
  actionSchema,
  type CandyLandTypes,
  eventSchema,
  type GameEvent,
  moveOf,
  optionsSchema,
  SEATS,
  soughtSquare,
  type State,
  stateSchema,
  TOKENS,
  winnerOf,
} from "./state.ts";

/** There is never a choice: the player whose turn it is has exactly one action. */
function dueAction(state: State): Action {
  const square = soughtSquare(state);
  return square === null ? { type: "draw", seat: state.turn } : { type: "move", seat: state.turn, square };
}

function actionRefusal(state: State, action: Action): Message | null {
  if (winnerOf(state) !== null) return message("candyland.refused.gameOver");
  if (action.seat !== state.turn) return message("candyland.refused.notYourTurn");
  if (action.type === "draw") return state.finding ? message("candyland.refused.findFirst") : null;
  if (!state.finding || state.card === null) return message("candyland.refused.drawFirst");
  return action.square === soughtSquare(state) ? null : message("candyland.refused.wrongSquare");
}

function draw(state: State, random: Random): Step<CandyLandTypes> {
  const card = pick(random, BOARDS[state.options.board].deck);
  const drew: GameEvent = { type: "drew", seat: state.turn, card };
  const drawn = { ...state, card, cardsDrawn: state.cardsDrawn + 1 };
  const move = moveOf(state, card);
  if (state.options.findSquare && "to" in move) return { state: { ...drawn, finding: true }, events: [drew] };

  const finished = finishTurn(drawn, move);
  return { state: finished.state, events: [drew, ...finished.events] };
}

function finishTurn(state: State, move: Move): Step<CandyLandTypes> {
  const board = BOARDS[state.options.board];
  const seat = state.turn;
  const events: GameEvent[] = [];
  let square = state.positions[seat];

  if ("stay" in move) {
    events.push({ type: "stayed", seat, square, reason: move.stay });
  } else {
    events.push({ type: "moved", seat, from: square, to: move.to, route: move.route });
    square = board.squares[move.to].shortcut ?? move.to;
    if (square !== move.to) events.push({ type: "moved", seat, from: move.to, to: square, route: "shortcut" });
  }

  const won = square === castleOf(board);
  if (won) events.push({ type: "won", seat });
  const turn = won ? seat : (seat + 1) % state.positions.length;
  return { state: { ...state, positions: state.positions.with(seat, square), turn, finding: false }, events };
}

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
  apply(state, action, { random }) {
    const refusal = actionRefusal(state, action);
    if (refusal !== null) return refuseAction(english, refusal);
    return ok(action.type === "draw" ? draw(state, random) : finishTurn(state, moveOf(state, state.card!)));
  },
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
