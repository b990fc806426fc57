import "../components/common.ts";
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
import { ALL_THEMES } from "../components/monopoly/themes/all_themes.ts";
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
  const theme = ALL_THEMES[setup.options.theme];

  const open = (next: SavedGame | null): void => {
    rememberOpenGame(next?.id ?? null);
    setSaved(next);
  };
  const start = (): void =>
    open({ id: newId(), game: startMatch(monopoly, playersFor(setup, theme), setup.options, world()) });
  const rememberTokens = (players: Player[]): void => {
    const themeId = saved!.game.options.theme;
    savedSetup.value = players.reduce(
      (next, { token }, seat) => withToken(next, themeId, seat, token),
      savedSetup.peek(),
    );
  };

  if (saved) return <LocalMonopoly key={saved.id} saved={saved} onOpen={open} onTokensChanged={rememberTokens} />;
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
