import "../components/common.ts";
import type { JSX } from "preact";
import { MonopolyToken } from "../components/monopoly/board/pieces.tsx";
import { BoardPreview } from "../components/monopoly/board/Preview.tsx";
import { MonopolyScreen } from "../components/monopoly/play/Screen.tsx";
import { describeTableRules } from "../components/monopoly/setup/setup.ts";
import { nameText, ThemeContext, tokenNameOf } from "../components/monopoly/themes/theme.ts";
import { t } from "../components/platform/messages.ts";
import { openSaves } from "../components/saves/open.ts";
import { OnlineTable } from "../components/tables/OnlineTable.tsx";
import type { TableGame, TablePageData } from "../components/tables/table_game.ts";
import { monopoly, type MonopolyTypes } from "../lib/monopoly/game.ts";
import { themeOf } from "../lib/monopoly/town.ts";
import { BOT_LEVELS } from "../lib/turns/player.ts";

await openSaves("monopoly-results");

export default function MonopolyTable(props: TablePageData<MonopolyTypes>): JSX.Element {
  const { options } = props.answer;
  const theme = themeOf(options);
  const look: TableGame = {
    title: t("ui.game.monopoly"),
    description: `${nameText(theme.name)} · ${describeTableRules(options)}`,
    seats: monopoly.seats,
    botLevels: BOT_LEVELS,
    hasTrades: !options.junior,
    pieces: monopoly.tokens(options).map((id) => ({ id, name: tokenNameOf(theme, id) })),
    Piece: MonopolyToken,
    Board: ({ pieces }) => <BoardPreview tokens={pieces} />,
  };
  return (
    <ThemeContext.Provider value={theme}>
      <OnlineTable {...props} look={look} Screen={MonopolyScreen} />
    </ThemeContext.Provider>
  );
}
