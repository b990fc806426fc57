import type { JSX } from "preact";
import { loadLater } from "../../client/lazy.ts";
import { EDITIONS } from "../../client/monopoly/theme.ts";
import { loadTheme } from "../../client/monopoly/themes/load_theme.ts";
import { GAME_NAMES } from "../../lib/games.ts";
import { LinkButton } from "../ui/Button.tsx";
import { GameFrame } from "../ui/GameFrame.tsx";
import { Picture } from "../ui/Picture.tsx";
import type { LocalGameProps } from "./LocalGame.tsx";
import { ThemeContext } from "./look.ts";
import { useLoaded } from "./use_loaded.ts";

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
    <GameFrame title={GAME_NAMES.monopoly} class="flex flex-col items-center justify-center gap-3 p-6 text-center">
      <Picture name={EDITIONS[themeId][1]} class="size-24" />
      <p role="status" class="font-bold">
        {failed ? "The board could not be fetched. Check the connection." : "Counting out the money…"}
      </p>
      {failed && <LinkButton href="/monopoly" kind="primary">Try again</LinkButton>}
    </GameFrame>
  );
}
