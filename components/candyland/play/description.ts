// The board in words.
import { type Board, BOARDS, castleOf } from "../../../lib/candyland/boards.ts";
import type { CandyLandTypes } from "../../../lib/candyland/state.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import type { BoardInWords } from "../../access/DescribeBoard.tsx";
import { t } from "../../platform/messages.ts";
import type { Frame } from "../../turns/session.ts";
import { choicesIn } from "./choices.ts";
import { cardKey, squareName } from "./narration.ts";

/** As far as a double card can lead. */
const SQUARES_AHEAD = 12;

/** A line for each occupied square, with the leaders first. */
export function standings(board: Board, players: Player[], positions: number[]): string[] {
  return [...new Set(positions)].sort((one, other) => other - one).map((square) => {
    const names = players.filter((_, seat) => positions[seat] === square).map(({ name }) => name);
    return square === castleOf(board)
      ? t("candyland.standings.castle", { names })
      : t("candyland.standings.square", { number: square + 1, square: squareName(board.squares[square]), names });
  });
}

export function describeRace(frame: Frame<CandyLandTypes>): BoardInWords {
  const { view: { positions, turn }, options, players } = frame;
  const board = BOARDS[options.board];
  const ahead = board.squares.slice(positions[turn] + 1, positions[turn] + 1 + SQUARES_AHEAD).map(squareName);
  return {
    brief: [
      t("candyland.standings.turn", { name: players[turn].name, castle: castleOf(board) + 1 }),
      ...standings(board, players, positions).map((line) => `${line}.`),
    ],
    detail: [
      ...choicesIn(frame).map(({ card, seat, square }) => [
        t("candyland.standings.choice", {
          card: t(`candyland.card.${cardKey(card)}`),
          name: players[seat].name,
          number: square + 1,
        }),
      ]),
      [ahead.length > 0 && t("candyland.standings.ahead", { name: players[turn].name, squares: ahead })],
    ],
  };
}
