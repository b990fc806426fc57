// The board in words: each square for a screen reader, and the whole game on request.
import { isDeed, SQUARES } from "../../../lib/monopoly/board.ts";
import { currentRent } from "../../../lib/monopoly/holdings.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { deedPrice } from "../../../lib/monopoly/options.ts";
import { isIn } from "../../../lib/monopoly/state.ts";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import type { BoardInWords } from "../../access/DescribeBoard.tsx";
import { t } from "../../platform/messages.ts";
import { rentText } from "../narration.ts";
import { buildingsAt, money, squareNameOf } from "../themes/theme.ts";
import { labels } from "../wording.ts";
import { squaresAhead } from "./SquaresAhead.tsx";

export function describeSquare(theme: AnyTheme, view: View, players: Player[], square: number): string {
  const owner = view.owners[square];
  const rent = owner !== null && !view.mortgaged[square] && currentRent(view, square);
  const visitors = players.filter((_, seat) =>
    view.players[seat].square === square && view.players[seat].outInRound === null
  );
  return labels(
    squareNameOf(theme, square),
    isDeed(square) &&
      (owner === null
        ? t("monopoly.board.forSale", { sum: money(theme, deedPrice(view.options, square)) })
        : t("monopoly.board.ownedBy", { name: players[owner].name })),
    view.levels[square] > 0 && buildingsAt(theme, view.levels[square]),
    rent && t("monopoly.board.rent", { sum: rentText(theme, rent) }),
    view.mortgaged[square] && t("monopoly.board.mortgaged"),
    ...visitors.map(({ name }) => t("monopoly.board.isHere", { name })),
  );
}

export function describeGame(theme: AnyTheme, view: View, players: Player[]): BoardInWords {
  const seats = [...players.keys()].filter((seat) => isIn(view, seat));
  const standing = (seat: number): string => {
    const { square, cash, jailTries } = view.players[seat];
    const where = { square: squareNameOf(theme, square), jailed: String(jailTries !== null) };
    return t("monopoly.say.standing", { name: players[seat].name, sum: money(theme, cash), ...where });
  };
  const holding = (seat: number): string => {
    const deeds = SQUARES.filter((square) => view.owners[square] === seat).map((square) => squareNameOf(theme, square));
    return t("monopoly.say.holding", { name: players[seat].name, count: deeds.length, deeds });
  };
  return {
    brief: [t("monopoly.say.turn", { round: view.round, name: players[view.turn].name }), ...seats.map(standing)],
    detail: [
      ...squaresAhead(view).map(({ steps, square }) => [
        t("monopoly.say.throw", { steps, square: describeSquare(theme, view, players, square) }),
      ]),
      ...seats.map((seat) => [holding(seat)]),
    ],
  };
}
