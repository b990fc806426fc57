// The place where a round happens: its theme's backdrop, bunting and onlookers.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAZE_THEME_NAMES, type MazeThemeName } from "../../../lib/maze/levels.ts";
import type { RoomAnswer } from "../../../lib/rooms/answer.ts";
import type { Palette } from "../../maze/art/palette.ts";
import { SCENERY } from "../../maze/art/scenery.ts";
import { ShapeIcon } from "../../maze/art/Shapes.tsx";
import { ThemeBackdrop } from "../../maze/art/ThemeBackdrop.tsx";
import { MAZE_THEMES } from "../../maze/art/themes.ts";

/** The lobby, and a round that has no maze, are in the garden. */
export function sceneTheme({ race }: RoomAnswer): MazeThemeName {
  return race?.theme ?? "garden";
}

/** Null on the server, which cannot tell. */
export function useMedia(query: string): boolean | null {
  const [matches, setMatches] = useState<boolean | null>(null);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    setMatches(media.matches);
    return () => void (media.onchange = null);
  }, [query]);
  return matches;
}

export function usePalette(theme: MazeThemeName): Palette {
  const isDark = useMedia("(prefers-color-scheme: dark)");
  return MAZE_THEMES[theme][isDark ? "night" : "day"];
}

interface SceneProps {
  theme: MazeThemeName;
  class?: string;
  children: ComponentChildren;
}

/** It fills its parent. Sizes inside it are in `em`, which follows the size of the screen. */
export function Scene({ theme, class: classes = "", children }: SceneProps): JSX.Element {
  const { backdrop } = MAZE_THEMES[theme];
  return (
    <div
      class="maze-board room-scene"
      style={backdrop && { "--maze-day": backdrop[0], "--maze-night": backdrop[1] }}
    >
      <ThemeBackdrop motif={SCENERY[theme].motif} />
      <div class={`relative flex size-full flex-col ${classes}`}>{children}</div>
    </div>
  );
}

const FLAGS = 32;

export function Bunting(): JSX.Element {
  return (
    <div class="room-bunting" aria-hidden="true">
      {Array.from({ length: FLAGS }, (_, at) => <span key={at} />)}
    </div>
  );
}

/** One of the themes' figures, from this theme's own onwards. Each `turn` hops at its own moment. */
export function Onlooker(
  { theme = "garden", turn, class: classes }: { theme?: MazeThemeName; turn: number; class?: string },
): JSX.Element {
  const { traveller } =
    MAZE_THEMES[MAZE_THEME_NAMES[(MAZE_THEME_NAMES.indexOf(theme) + turn) % MAZE_THEME_NAMES.length]];
  return (
    <span class={`room-cheering block ${classes ?? ""}`} style={{ "--turn": turn }}>
      <ShapeIcon shapes={traveller} class="size-full" />
    </span>
  );
}
