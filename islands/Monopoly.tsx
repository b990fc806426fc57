import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LocalMonopoly } from "../components/monopoly/LocalGame.tsx";
import { gameLeftOpen, rememberOpenGame, type SavedGame } from "../components/monopoly/saves.ts";
import {
  DEFAULT_MONOPOLY_SETUP,
  MONOPOLY_SETUP_FORMAT,
  playersFor,
  withToken,
} from "../components/monopoly/setup/setup.ts";
import { MonopolySetupScreen } from "../components/monopoly/setup/SetupScreen.tsx";
import { loadTheme, ThemeLoading, useLoadedTheme } from "../components/monopoly/themes/loading.tsx";
import standard from "../components/monopoly/themes/standard.ts";
import { ThemeContext } from "../components/monopoly/themes/theme.ts";
import { persistedSignal } from "../components/platform/storage.ts";
import { newId, world } from "../components/platform/world.ts";
import { monopoly } from "../lib/monopoly/game.ts";
import { startMatch } from "../lib/turns/match.ts";
import type { Player } from "../lib/turns/mod.ts";

const savedSetup = persistedSignal(MONOPOLY_SETUP_FORMAT, DEFAULT_MONOPOLY_SETUP);

export default function Monopoly({ online }: { online: boolean }): JSX.Element {
  const [saved, setSaved] = useState(gameLeftOpen);
  const setup = savedSetup.value;
  const themeId = setup.options.theme;
  const [loaded, failed] = useLoadedTheme(themeId);
  const theme = loaded ?? standard;

  const open = (next: SavedGame | null): void => {
    rememberOpenGame(next?.id ?? null);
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

  if (saved) return <LocalMonopoly key={saved.id} saved={saved} onOpen={open} onTokensChanged={rememberTokens} />;
  // A remembered edition is waited for, or the standard board would flash up first.
  if (!loaded && !failed) return <ThemeLoading theme={themeId} />;
  return (
    <ThemeContext.Provider value={theme}>
      <MonopolySetupScreen
        online={online}
        setup={setup}
        onChange={(next) => savedSetup.value = next}
        onStart={start}
        onOpen={open}
      />
    </ThemeContext.Provider>
  );
}
