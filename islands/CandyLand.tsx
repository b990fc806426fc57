import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DEFAULT_SETUP, GAME_FORMAT, playerFor, type Setup, SETUP_FORMAT } from "../client/candyland/setup.ts";
import { unlockSpeech } from "../client/candyland/speech.ts";
import { remembered, Slot } from "../client/storage.ts";
import { LocalSession } from "../client/turns/local_session.ts";
import { markUnderWay } from "../client/under_way.ts";
import { world } from "../client/world.ts";
import { LazyLocalGame } from "../components/candyland/LazyLocalGame.tsx";
import { SetupScreen } from "../components/candyland/SetupScreen.tsx";
import { candyLand, type CandyLandTypes } from "../lib/candyland/mod.ts";
import { startMatch } from "../lib/turns/match.ts";

const savedGame = new Slot(GAME_FORMAT);
const savedSetup = remembered(SETUP_FORMAT, DEFAULT_SETUP);

function resume(): LocalSession<CandyLandTypes> | null {
  const match = savedGame.read();
  return match && candyLand.outcome(match.state) === null ? new LocalSession(candyLand, match, savedGame) : null;
}

export default function CandyLand({ online }: { online: boolean }): JSX.Element {
  const [session, setSession] = useState(resume);
  useEffect(() => () => session?.close(), [session]);

  const underWay = session?.frame.value.outcome === null;
  useEffect(() => markUnderWay("candyland", underWay), [underWay]);

  const start = ({ entrants, options }: Setup): void => {
    unlockSpeech();
    setSession(
      new LocalSession(candyLand, startMatch(candyLand, entrants.map(playerFor), options, world()), savedGame),
    );
  };
  const leave = (): void => {
    session?.close();
    savedGame.remove();
    setSession(null);
  };

  return session ? <LazyLocalGame session={session} onLeave={leave} /> : (
    <SetupScreen
      online={online}
      setup={savedSetup.value}
      onChange={(setup) => savedSetup.value = setup}
      onStart={start}
    />
  );
}
