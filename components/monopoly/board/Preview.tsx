import type { JSX } from "preact";
import { SETS } from "../../../lib/monopoly/board.ts";
import { setUp } from "../../../lib/monopoly/game.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { PRESETS } from "../../../lib/monopoly/options.ts";
import standard from "../../../lib/monopoly/themes/standard.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { ThemeContext } from "../themes/theme.ts";
import { BoardCentre, MonopolyBoard } from "./Board.tsx";
import { DicePair } from "./pieces.tsx";

const STANDING_ON = [24, 6, 37, 16, 3, 28, 13, 32];
const BUILT_SETS = [[SETS.orange, 3], [SETS.lightBlue, 5], [SETS.yellow, 2], [SETS.darkBlue, 1]] as const;
const OTHER_DEEDS = [5, 11, 21, 25, 31, 14, 12, 1];

export function unplayedView(seatCount: number): View {
  return setUp(seatCount, { theme: "standard", ...PRESETS.classic }, { random: seededRandom(1), now: 0 }).state;
}

function midGame(seatCount: number): View {
  const state = unplayedView(seatCount);
  state.players.forEach((player, seat) => player.square = STANDING_ON[seat]);
  OTHER_DEEDS.forEach((square, index) => state.owners[square] = index % seatCount);
  BUILT_SETS.forEach(([set, level], index) => {
    for (const square of set) [state.owners[square], state.levels[square]] = [index % seatCount, level];
  });
  return state;
}

/** The real board in the middle of a game between these tokens, as a picture. */
export function BoardPreview({ tokens }: { tokens: string[] }): JSX.Element {
  return (
    // Nobody reads a picture, so its text shrinks with it.
    <div class="[--mono-least-text:0px]">
      <MonopolyBoard view={midGame(tokens.length)} tokens={tokens}>
        <BoardCentre />
        <DicePair dice={[5, 3]} />
      </MonopolyBoard>
    </div>
  );
}

/** The board lying on a table, for the home page. It needs no script. */
export function MonopolyPreview(): JSX.Element {
  return (
    <div
      dir="ltr"
      class="relative overflow-hidden bg-[radial-gradient(circle_at_50%_30%,#e9b97f,#c98a4d)] perspective-[36rem] *:absolute *:top-[46%] *:left-1/2 *:w-[84%] *:-translate-1/2 *:rotate-x-32 *:-rotate-z-7"
    >
      <ThemeContext.Provider value={standard}>
        <BoardPreview tokens={Object.keys(standard.tokens).slice(0, 4)} />
      </ThemeContext.Provider>
    </div>
  );
}
