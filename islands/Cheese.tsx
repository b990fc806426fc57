import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { followHistory, place } from "../components/cheese/navigation.ts";
import { forgetOnLeaving } from "../components/cheese/on_screen.ts";
import { PlayScreen } from "../components/cheese/play/PlayScreen.tsx";
import { followPlayers, followRounds } from "../components/cheese/saves.ts";
import { WaitingScreen } from "../components/cheese/screens/Waiting.tsx";
import { CheeseWelcome } from "../components/cheese/screens/Welcome.tsx";
import { useLazy } from "../components/platform/lazy.ts";
import { loadMessages, t } from "../components/platform/messages.ts";
import type { Banner } from "../lib/cheese/banner.ts";
import type { MessageSection } from "../lib/messages/message.ts";

interface ScreenProps {
  screen: string;
  /** What follows the screen's name in the address. */
  rest: string;
  blog: string | null;
}

async function withMessages<Module>(module: Promise<Module>, ...sections: MessageSection[]): Promise<Module> {
  await Promise.all([module, ...sections.map(loadMessages)]);
  return module;
}

const LAZY_SCREENS: Record<"menus" | "puzzles" | "editor", () => Promise<ComponentType<ScreenProps>>> = {
  menus: async () =>
    (await withMessages(import("../components/cheese/screens/MenuScreens.tsx"), "cheeseMenus")).MenuScreens,
  puzzles: async () =>
    (await withMessages(import("../components/cheese/puzzles/PuzzleScreens.tsx"), "cheesePuzzles", "cheeseMenus"))
      .PuzzleScreens,
  editor: async () =>
    (await withMessages(import("../components/cheese/editor/EditorScreens.tsx"), "cheeseEditor")).EditorScreens,
};

/** So that coming back to a screen shows no wait. */
const fetched: Partial<Record<keyof typeof LAZY_SCREENS, ComponentType<ScreenProps>>> = {};

/** Whatever a first round does not need is fetched when it is first opened. */
function Lazy({ part, ...props }: ScreenProps & { part: keyof typeof LAZY_SCREENS }): JSX.Element {
  const [, failed] = useLazy<unknown>(part, async () => fetched[part] = await LAZY_SCREENS[part](), null);
  const Screens = fetched[part];
  return Screens ? <Screens {...props} /> : <WaitingScreen problem={failed ? t("cheese.fetchFailed") : undefined} />;
}

export default function Cheese({ banner, blog }: { banner: Banner; blog: string | null }): JSX.Element {
  const [hasReadSaves, setHasReadSaves] = useState(false);
  useLayoutEffect(followHistory, []);
  useLayoutEffect(followPlayers, []);
  useLayoutEffect(followRounds, []);
  useLayoutEffect(forgetOnLeaving, []);
  useLayoutEffect(() => setHasReadSaves(true), []);

  // The server always sends the welcome screen. A link to another waits a render, since it may resume a saved round.
  if (place.value && !hasReadSaves) return <WaitingScreen />;
  const [screen, level = ""] = place.value.split("/");
  switch (screen) {
    case "play":
    case "try":
      return <PlayScreen key={place.value} name={level} isTrial={screen === "try"} />;
    case "puzzle":
    case "puzzles":
      return <Lazy key="puzzles" part="puzzles" screen={screen} rest={level} blog={blog} />;
    case "editor":
    case "edit":
    case "level":
      return <Lazy key="editor" part="editor" screen={screen} rest={level} blog={blog} />;
    case "levels":
    case "help":
    case "settings":
    case "about":
      return <Lazy key="menus" part="menus" screen={screen} rest={level} blog={blog} />;
    default:
      return <CheeseWelcome banner={banner} />;
  }
}
