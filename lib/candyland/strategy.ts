// Which card to keep, and whom to give it to, by how many cards each square is from the castle.
import { BOARDS, type Card, castleOf } from "./boards.ts";
import { squareAfter } from "./movement.ts";
import { type Action, onTheWay, type Options, type State } from "./state.ts";

/** The estimates have settled to well under a card by then. */
const SWEEPS = 200;

const estimates = new Map<string, number[]>();

/** For each square, the mean number of cards that a player there still needs. */
export function cardsToGo({ board: boardId, ending }: Options): number[] {
  const key = `${boardId} ${ending}`;
  if (estimates.has(key)) return estimates.get(key)!;
  const board = BOARDS[boardId];
  const onward = board.squares.map((_, from) => board.deck.map((card) => squareAfter(board, ending, from, card)));
  const toGo = board.squares.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let square = castleOf(board) - 1; square >= 0; square--) {
      toGo[square] = 1 + onward[square].reduce((sum, next) => sum + toGo[next], 0) / board.deck.length;
    }
  }
  estimates.set(key, toGo);
  return toGo;
}

function gainOf({ options, positions }: State, seat: number, card: Card): number {
  const toGo = cardsToGo(options);
  return toGo[positions[seat]] - toGo[squareAfter(BOARDS[options.board], options.ending, positions[seat], card)];
}

/** How many cards a choice saves. */
export function worthOf(state: State, action: Action): number {
  if (action.type === "give") return gainOf(state, action.to, state.card!);
  if (action.type !== "keep") return 0;
  const takers = state.options.together ? onTheWay(state) : [action.seat];
  return Math.max(...takers.map((seat) => gainOf(state, seat, state.hand![action.card])));
}
