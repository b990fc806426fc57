import "../components/common.ts";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LocalCandyLand } from "../components/candyland/LocalGame.tsx";
import { unlockSpeech } from "../components/candyland/play/speech.ts";
import {
  CANDY_LAND_FORMAT,
  CANDY_LAND_SETUP_FORMAT,
  type CandyLandSetup,
  DEFAULT_CANDY_LAND_SETUP,
  racersOf,
} from "../components/candyland/setup/setup.ts";
import { CandyLandSetupScreen } from "../components/candyland/setup/SetupScreen.tsx";
import { persistedSignal, SaveEntry } from "../components/platform/storage.ts";
import { markUnderWay } from "../components/platform/under_way.ts";
import { world } from "../components/platform/world.ts";
import { candyLand } from "../lib/candyland/game.ts";
import { startMatch } from "../lib/turns/match.ts";

const savedGame = new SaveEntry(CANDY_LAND_FORMAT);
const savedSetup = persistedSignal(CANDY_LAND_SETUP_FORMAT, DEFAULT_CANDY_LAND_SETUP);

export default function CandyLand({ online }: { online: boolean }): JSX.Element {
  // A finished game stays too, so that a reload does not lose who won.
  const [match, setMatch] = useState(() => savedGame.read());
  // Otherwise Play here would end, without asking, a game that has since begun in another tab.
  useLayoutEffect(() => match ? undefined : savedGame.watch(setMatch), [match]);

  const start = ({ entrants, options }: CandyLandSetup): void => {
    unlockSpeech();
    setMatch(startMatch(candyLand, racersOf(entrants), options, world()));
  };
  const leave = (): void => {
    savedGame.remove();
    markUnderWay("candyland", false);
    setMatch(undefined);
  };

  return match ? <LocalCandyLand match={match} store={savedGame} onLeave={leave} /> : (
    <CandyLandSetupScreen
      online={online}
      setup={savedSetup.value}
      onChange={(setup) => savedSetup.value = setup}
      onStart={start}
    />
  );
}
