import { type Board, type Card, castleOf, type Colour, type Ending } from "./boards.ts";

/** "round" passes the castle and goes on from the start; "castle" is a colour with no square ahead that wins. */
export const ROUTES = ["ahead", "round", "castle", "sweet", "shortcut"] as const;
export type Route = typeof ROUTES[number];

export const STAY_REASONS = ["stuck", "already-there", "none-ahead"] as const;
export type StayReason = typeof STAY_REASONS[number];

export type Move = { to: number; route: Route } | { stay: StayReason };

/** Where `card` leads from the square `from`, before any shortcut. */
export function moveFor(board: Board, ending: Ending, from: number, card: Card): Move {
  const here = board.squares[from];
  if (here.sticky && !("colour" in card && card.colour === here.colour)) return { stay: "stuck" };

  if ("sweet" in card) {
    const to = board.squares.findIndex(({ sweet }) => sweet === card.sweet);
    return to === from ? { stay: "already-there" } : { to, route: "sweet" };
  }

  const first = nextOfColour(board, ending, from, card.colour);
  if (card.count === 1 || "stay" in first || first.to === castleOf(board)) return first;

  const second = nextOfColour(board, ending, first.to, card.colour);
  if ("stay" in second) return first;
  return first.route === "round" ? { to: second.to, route: "round" } : second;
}

function nextOfColour(board: Board, ending: Ending, from: number, colour: Colour): Move {
  const ahead = search(board, colour, from + 1);
  if (ahead !== -1) return { to: ahead, route: "ahead" };
  switch (ending) {
    case "round":
      return { to: search(board, colour, 0), route: "round" };
    case "stay":
      return { stay: "none-ahead" };
    case "any":
      return { to: castleOf(board), route: "castle" };
  }
}

function search({ squares }: Board, colour: Colour, start: number): number {
  for (let square = start; square < squares.length; square++) {
    if (squares[square].colour === colour) return square;
  }
  return -1;
}

/** Where a token on `from` ends up with `card`, over any rainbow. */
export function squareAfter(board: Board, ending: Ending, from: number, card: Card): number {
  const move = moveFor(board, ending, from, card);
  return "stay" in move ? from : board.squares[move.to].shortcut ?? move.to;
}
