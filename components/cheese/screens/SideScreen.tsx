import type { JSX } from "preact";
import { About } from "./About.tsx";
import { Help } from "./Help.tsx";
import { LevelMap } from "./LevelMap.tsx";
import { Settings } from "./Settings.tsx";

export interface SideScreenProps {
  name: "levels" | "help" | "settings" | "about";
  blog: string | null;
}

/** The screens that the welcome screen leads to, apart from play. */
export function SideScreen({ name, blog }: SideScreenProps): JSX.Element {
  return { levels: <LevelMap />, help: <Help />, settings: <Settings />, about: <About blog={blog} /> }[name];
}
