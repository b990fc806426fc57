import "../components/common.ts";
import type { JSX } from "preact";
import { GingerbreadToken } from "../components/candyland/Art.tsx";
import { CandyLandPreview } from "../components/candyland/board/Preview.tsx";
import { CandyLandScreen } from "../components/candyland/play/GameScreen.tsx";
import { describeOptions } from "../components/candyland/setup/OptionsFields.tsx";
import { t } from "../components/platform/messages.ts";
import { openSaves } from "../components/saves/open.ts";
import { OnlineTable } from "../components/tables/OnlineTable.tsx";
import type { TableGame, TablePageData } from "../components/tables/table_game.ts";
import { candyLand } from "../lib/candyland/game.ts";
import { type CandyLandTypes, TOKENS } from "../lib/candyland/state.ts";

await openSaves("candyland-results");

export default function CandyLandTable(props: TablePageData<CandyLandTypes>): JSX.Element {
  const look: TableGame = {
    title: t("ui.game.candyland"),
    description: describeOptions(props.answer.options),
    seats: candyLand.seats,
    botLevels: ["normal"],
    pieces: TOKENS.map((id) => ({ id, name: t(`candyland.token.${id}`) })),
    Piece: GingerbreadToken,
    Board: ({ pieces }) => (
      <CandyLandPreview
        board={props.answer.options.board}
        tokens={pieces}
        class="block w-full rounded-card shadow-card"
      />
    ),
  };
  return <OnlineTable {...props} look={look} Screen={CandyLandScreen} />;
}
