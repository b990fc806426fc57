import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_SETUP, playersFor, SETUP_FORMAT, withToken } from "../client/monopoly/setup.ts";
import { gameLeftOpen, leaveOpen, type SavedGame } from "../client/monopoly/shelf.ts";
import type { AnyTheme } from "../client/monopoly/theme.ts";
import { loadTheme } from "../client/monopoly/themes/load_theme.ts";
import standard from "../client/monopoly/themes/standard.ts";
import { remembered } from "../client/storage.ts";
import { newId, world } from "../client/world.ts";
import { LazyLocalGame } from "../components/monopoly/LazyLocalGame.tsx";
import { ThemeContext } from "../components/monopoly/look.ts";
import { SetupScreen } from "../components/monopoly/SetupScreen.tsx";
import { Unboxing } from "../components/monopoly/Unboxing.tsx";
import { useLoaded } from "../components/ui/use_loaded.ts";
import { monopoly } from "../lib/monopoly/mod.ts";
import { startMatch } from "../lib/turns/match.ts";
import type { Player } from "../lib/turns/mod.ts";

const savedSetup = remembered(SETUP_FORMAT, DEFAULT_SETUP);

export default function Monopoly({ online }: { online: boolean }): JSX.Element {
  const [saved, setSaved] = useState(gameLeftOpen);
  const setup = savedSetup.value;
  const themeId = setup.options.theme;
  const [loaded, failed] = useLoaded<AnyTheme | null>(
    themeId,
    () => loadTheme(themeId),
    themeId === standard.id ? standard : null,
  );
  const theme = loaded ?? standard;

  const open = (next: SavedGame | null): void => {
    leaveOpen(next?.id ?? null);
    setSaved(next);
  };
  const start = async (): Promise<void> => {
    // Play may be pressed before the chosen theme has arrived. If it never does, the one on show is played.
    const chosen = await loadTheme(themeId).catch(() => theme);
    const options = { ...setup.options, theme: chosen.id };
    open({ id: newId(), game: startMatch(monopoly, playersFor(setup, chosen), options, world()) });
  };
  const rememberTokens = (players: Player[]): void => {
    const themeId = saved!.game.options.theme;
    savedSetup.value = players.reduce(
      (next, { token }, seat) => withToken(next, themeId, seat, token),
      savedSetup.peek(),
    );
  };

  if (saved) return <LazyLocalGame key={saved.id} saved={saved} onOpen={open} onTokensChanged={rememberTokens} />;
  // A remembered edition is waited for, or the standard board would flash up first.
  if (!loaded && !failed) return <Unboxing theme={themeId} />;
  return (
    <ThemeContext.Provider value={theme}>
      <SetupScreen
        online={online}
        setup={setup}
        onChange={(next) => savedSetup.value = next}
        onStart={start}
        onOpen={open}
      />
    </ThemeContext.Provider>
  );
}
