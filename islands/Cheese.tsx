import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { followHistory, place } from "../client/cheese/navigation.ts";
import { followOtherTabs } from "../client/cheese/saves.ts";
import { LazyPlayScreen } from "../components/cheese/play/LazyPlayScreen.tsx";
import { About } from "../components/cheese/screens/About.tsx";
import { Help } from "../components/cheese/screens/Help.tsx";
import { LevelMap } from "../components/cheese/screens/LevelMap.tsx";
import { Settings } from "../components/cheese/screens/Settings.tsx";
import { Welcome } from "../components/cheese/screens/Welcome.tsx";
import type { Banner } from "../lib/cheese/banner.ts";

export default function Cheese({ banner, blog }: { banner: Banner; blog: string | null }): JSX.Element {
  useLayoutEffect(followHistory, []);
  useLayoutEffect(followOtherTabs, []);

  const [screen, puzzle = ""] = place.value.split("/");
  switch (screen) {
    case "play":
      return <LazyPlayScreen name={puzzle} />;
    case "levels":
      return <LevelMap />;
    case "help":
      return <Help />;
    case "settings":
      return <Settings />;
    case "about":
      return <About blog={blog} />;
    default:
      return <Welcome banner={banner} />;
  }
}
