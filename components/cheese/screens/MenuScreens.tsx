import type { JSX } from "preact";
import { About } from "./About.tsx";
import { Help } from "./Help.tsx";
import { LevelMap } from "./LevelMap.tsx";
import { CheeseSettings } from "./Settings.tsx";

export function MenuScreens({ screen, blog }: { screen: string; blog: string | null }): JSX.Element {
  if (screen === "levels") return <LevelMap />;
  if (screen === "settings") return <CheeseSettings />;
  return screen === "help" ? <Help /> : <About blog={blog} />;
}
