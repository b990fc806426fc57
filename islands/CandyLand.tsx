import "../components/common.ts";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { LocalCandyLand } from "../components/candyland/LocalGame.tsx";
import { candyLandGames } from "../components/candyland/OtherGames.tsx";
import { unlockSpeech } from "../components/platform/speech.ts";
import { firstCandyLandSetup, optionsOf, racersOf } from "../components/candyland/setup/setup.ts";
import { CandyLandSetupScreen } from "../components/candyland/setup/SetupScreen.tsx";
import { newId, world } from "../components/platform/world.ts";
import { openSaves } from "../components/saves/open.ts";
import { savedSetup } from "../components/turns/setup.ts";
import { candyLand } from "../lib/candyland/game.ts";
import { CANDY_LAND_SETUP_FORMAT, type CandyLandSetup } from "../lib/candyland/saves.ts";
import { startMatch } from "../lib/turns/match.ts";

await openSaves("candyland");
if (IS_BROWSER) candyLandGames.start();

const lastSetup = savedSetup(CANDY_LAND_SETUP_FORMAT, firstCandyLandSetup);

function start(setup: CandyLandSetup): void {
  unlockSpeech();
  candyLandGames.open({
    id: newId(),
    game: startMatch(candyLand, racersOf(setup.entrants), optionsOf(setup), world()),
  });
}

export default function CandyLand({ online }: { online: boolean }): JSX.Element {
  const saved = candyLandGames.shown.value;
  return saved ? <LocalCandyLand key={saved.id} {...saved} /> : (
    <CandyLandSetupScreen
      online={online}
      setup={lastSetup.value}
      onChange={(setup) => lastSetup.value = setup}
      onStart={start}
    />
  );
}
