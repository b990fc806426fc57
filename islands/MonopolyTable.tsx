import type { JSX } from "preact";
import { MonopolyToken } from "../components/monopoly/board/pieces.tsx";
import { MonopolyScreen } from "../components/monopoly/play/Screen.tsx";
import { describeTableRules } from "../components/monopoly/setup/setup.ts";
import { type AnyTheme, EDITIONS, ThemeContext, tokenOf } from "../components/monopoly/themes/theme.ts";
import { OnlineTable } from "../components/tables/OnlineTable.tsx";
import type { TableGame, TablePageData } from "../components/tables/table_game.ts";
import { GAME_NAMES } from "../lib/games.ts";
import { monopolyRules, type MonopolyTypes } from "../lib/monopoly/game.ts";
import { BOT_LEVELS } from "../lib/turns/player.ts";

/** The theme comes with the page, so that a table loads none of the others. */
export default function MonopolyTable(
  { theme, ...props }: TablePageData<MonopolyTypes> & { theme: AnyTheme },
): JSX.Element {
  const { options } = props.answer;
  const look: TableGame = {
    title: GAME_NAMES.monopoly,
    description: `${EDITIONS[theme.id][0]} · ${describeTableRules(options)}`,
    seats: monopolyRules.seats,
    botLevels: BOT_LEVELS,
    hasTrades: !options.junior,
    pieces: monopolyRules.tokens(options).map((id) => ({ id, name: tokenOf(theme, id)[0] })),
    Piece: MonopolyToken,
  };
  return (
    <ThemeContext.Provider value={theme}>
      <OnlineTable {...props} look={look} Screen={MonopolyScreen} />
    </ThemeContext.Provider>
  );
}
