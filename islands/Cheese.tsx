import "../components/common.ts";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LevelEditor } from "../components/cheese/editor/Editor.tsx";
import { MyLevels, SharedLevel } from "../components/cheese/editor/MyLevels.tsx";
import { followHistory, place } from "../components/cheese/navigation.ts";
import { forgetOnLeaving } from "../components/cheese/on_screen.ts";
import { PlayScreen } from "../components/cheese/play/PlayScreen.tsx";
import { PuzzleMap } from "../components/cheese/puzzles/PuzzleMap.tsx";
import { PuzzleScreen } from "../components/cheese/puzzles/PuzzleScreen.tsx";
import { About } from "../components/cheese/screens/About.tsx";
import { Help } from "../components/cheese/screens/Help.tsx";
import { LevelMap } from "../components/cheese/screens/LevelMap.tsx";
import { CheeseSettings } from "../components/cheese/screens/Settings.tsx";
import { WaitingScreen } from "../components/cheese/screens/Waiting.tsx";
import { CheeseWelcome } from "../components/cheese/screens/Welcome.tsx";
import { currentProfileId } from "../components/players/profiles.ts";
import { openSaves } from "../components/saves/open.ts";
import type { Banner } from "../lib/cheese/banner.ts";

await openSaves("cheese");

export default function Cheese({ banner, blog }: { banner: Banner; blog: string | null }): JSX.Element {
  const [hasReadSaves, setHasReadSaves] = useState(false);
  useLayoutEffect(followHistory, []);
  useLayoutEffect(forgetOnLeaving, []);
  useLayoutEffect(() => setHasReadSaves(true), []);

  // The server always sends the welcome screen. A link to another waits a render, since it may resume a saved round.
  if (place.value && !hasReadSaves) return <WaitingScreen />;
  const [screen, level = ""] = place.value.split("/");
  const who = currentProfileId.value;
  switch (screen) {
    case "play":
    case "try":
      return <PlayScreen key={`${who}/${place.value}`} name={level} isTrial={screen === "try"} />;
    case "puzzle":
      return <PuzzleScreen key={`${who}/${level}`} name={level} />;
    case "puzzles":
      return <PuzzleMap />;
    case "editor":
      return <MyLevels />;
    case "edit":
      return <LevelEditor key={level} id={level} />;
    case "level":
      return <SharedLevel code={level} />;
    case "levels":
      return <LevelMap />;
    case "help":
      return <Help />;
    case "settings":
      return <CheeseSettings />;
    case "about":
      return <About blog={blog} />;
    default:
      return <CheeseWelcome banner={banner} />;
  }
}
