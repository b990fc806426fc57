import { BOARDS, type Card } from "../../../lib/candyland/boards.ts";
import { candyLand } from "../../../lib/candyland/game.ts";
import { squareAfter } from "../../../lib/candyland/movement.ts";
import { type Action, type CandyLandTypes, onTheWay } from "../../../lib/candyland/state.ts";
import type { Frame } from "../../turns/session.ts";

/** A card to keep or a friend to give it to, and where that leads. */
export interface CardChoice {
  action: Action;
  card: Card;
  /** Who would move. */
  seat: number;
  token: string;
  square: number;
}

/** What the player whose turn it is has to choose among. Every screen at a table shows them. */
export function choicesIn({ view, players }: Frame<CandyLandTypes>): CardChoice[] {
  const { options, positions, turn, hand } = view;
  return candyLand.legalActions(view, turn).flatMap((action) => {
    if (action.type !== "keep" && action.type !== "give") return [];
    const card = action.type === "keep" ? hand![action.card] : view.card!;
    // Someone who is at the castle chooses a card for a friend.
    const seat = action.type === "give" ? action.to : onTheWay(view).includes(turn) ? turn : onTheWay(view)[0];
    const square = squareAfter(BOARDS[options.board], options.ending, positions[seat], card);
    return [{ action, card, seat, token: players[seat].token, square }];
  });
}
