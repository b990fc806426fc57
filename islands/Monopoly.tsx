import "../components/common.ts";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { LocalMonopoly } from "../components/monopoly/LocalGame.tsx";
import { monopolyGames, type SavedGame, savedTowns } from "../components/monopoly/saves.ts";
import { firstMonopolySetup, playersFor, withChosenTown, withToken } from "../components/monopoly/setup/setup.ts";
import { MonopolySetupScreen } from "../components/monopoly/setup/SetupScreen.tsx";
import { ThemeContext } from "../components/monopoly/themes/theme.ts";
import { replaceAddress } from "../components/platform/history.ts";
import { newId, world } from "../components/platform/world.ts";
import { openSaves } from "../components/saves/open.ts";
import { savedSetup } from "../components/turns/setup.ts";
import { monopoly } from "../lib/monopoly/game.ts";
import { MONOPOLY_SETUP_FORMAT, type MonopolySetup } from "../lib/monopoly/saves.ts";
import { themeOf } from "../lib/monopoly/town.ts";
import { startMatch } from "../lib/turns/match.ts";
import type { Player } from "../lib/turns/mod.ts";

await openSaves("monopoly");
if (IS_BROWSER) monopolyGames.start();

const lastSetup = savedSetup(MONOPOLY_SETUP_FORMAT, firstMonopolySetup);

// The editor's Play leads here. Any game that was open stays saved.
const townId = IS_BROWSER && new URLSearchParams(location.search).get("town");
if (townId) {
  lastSetup.value = { ...lastSetup.value, townId };
  monopolyGames.open(null);
  replaceAddress(location.pathname);
}

export default function Monopoly({ online }: { online: boolean }): JSX.Element {
  const saved = monopolyGames.shown.value;
  const setup = withChosenTown(lastSetup.value, savedTowns.all());
  // The first screen shows the edition as it is printed, in Junior too.
  const theme = themeOf({ ...setup.options, junior: false });

  const open = (next: SavedGame | null): void => monopolyGames.open(next);
  const start = (setup: MonopolySetup): void =>
    open({ id: newId(), game: startMatch(monopoly, playersFor(setup, theme), setup.options, world()) });
  const rememberTokens = (players: Player[]): void => {
    lastSetup.value = players.reduce(
      (next, { token }, seat) => withToken(next, saved!.game.options, seat, token),
      lastSetup.value,
    );
  };

  if (saved) return <LocalMonopoly key={saved.id} saved={saved} onOpen={open} onTokensChanged={rememberTokens} />;
  return (
    <ThemeContext.Provider value={theme}>
      <MonopolySetupScreen
        online={online}
        setup={setup}
        onChange={(next) => lastSetup.value = withChosenTown(next, [])}
        onStart={start}
        onOpen={open}
      />
    </ThemeContext.Provider>
  );
}
