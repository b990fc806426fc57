import type { JSX } from "preact";
import { loadLater } from "../../client/lazy.ts";
import { EDITIONS } from "../../client/monopoly/theme.ts";
import { loadTheme } from "../../client/monopoly/themes/load_theme.ts";
import { GAME_NAMES } from "../../lib/games.ts";
import { LoadingScreen } from "../ui/LoadingScreen.tsx";
import { Picture } from "../ui/Picture.tsx";
import { useLoaded } from "../ui/use_loaded.ts";
import type { LocalGameProps } from "./LocalGame.tsx";
import { ThemeContext } from "./look.ts";

/** Fetches the playing screen and the game's theme when a game begins, so that the page opens without them. */
export function LazyLocalGame(props: LocalGameProps): JSX.Element {
  const themeId = props.saved.game.options.theme;
  const [loaded, failed] = useLoaded(
    themeId,
    () => Promise.all([loadLater(import("./LocalGame.tsx")), loadTheme(themeId)]),
    null,
  );
  if (loaded) {
    const [{ LocalGame }, theme] = loaded;
    return (
      <ThemeContext.Provider value={theme}>
        <LocalGame {...props} />
      </ThemeContext.Provider>
    );
  }
  return (
    <LoadingScreen title={GAME_NAMES.monopoly} caption="Counting out the money…" failed={failed}>
      <Picture name={EDITIONS[themeId][1]} class="size-24" />
    </LoadingScreen>
  );
}
