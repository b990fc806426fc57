import type { JSX } from "preact";
import { describeRules } from "../client/monopoly/setup.ts";
import { EDITIONS, tokenOf } from "../client/monopoly/theme.ts";
import { ALL_THEMES } from "../client/monopoly/themes/all_themes.ts";
import { GameScreen } from "../components/monopoly/GameScreen.tsx";
import { ThemeContext } from "../components/monopoly/look.ts";
import { OnlineTable } from "../components/tables/OnlineTable.tsx";
import type { TableLook, TablePageData } from "../components/tables/table_game.ts";
import { Picture } from "../components/ui/Picture.tsx";
import { GAME_NAMES } from "../lib/games.ts";
import { monopoly, type MonopolyTypes } from "../lib/monopoly/mod.ts";
import { BOT_LEVELS } from "../lib/turns/player.ts";

export default function MonopolyTable(props: TablePageData<MonopolyTypes>): JSX.Element {
  const { options } = props.answer;
  const theme = ALL_THEMES[options.theme];
  const look: TableLook = {
    title: GAME_NAMES.monopoly,
    description: `${EDITIONS[theme.id][0]} · ${describeRules(options)}`,
    seats: monopoly.seats,
    botLevels: BOT_LEVELS,
    pieces: monopoly.tokens(options).map((id) => ({ id, name: tokenOf(theme, id)[0] })),
    Piece: ({ id, class: classes }) => <Picture name={tokenOf(theme, id)[1]} class={classes} />,
  };
  return (
    <ThemeContext.Provider value={theme}>
      <OnlineTable {...props} look={look} Screen={GameScreen} />
    </ThemeContext.Provider>
  );
}
