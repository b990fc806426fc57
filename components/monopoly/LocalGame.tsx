import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { monopoly } from "../../lib/monopoly/game.ts";
import { themeOf } from "../../lib/monopoly/town.ts";
import type { Player } from "../../lib/turns/mod.ts";
import { t } from "../platform/messages.ts";
import { newId } from "../platform/world.ts";
import { LocalSession } from "../turns/local_session.ts";
import { Button } from "../ui/Button.tsx";
import { GamesDialog } from "./dialogs/GamesDialog.tsx";
import { usePausedBots } from "./play/controls.ts";
import { MonopolyScreen } from "./play/Screen.tsx";
import { monopolyGames, type SavedGame } from "./saves.ts";
import { ThemeContext, tokenNameOf, useTheme } from "./themes/theme.ts";

interface LocalMonopolyProps {
  saved: SavedGame;
  /** Null goes back to set-up, and leaves this game saved. */
  onOpen(saved: SavedGame | null): void;
  onTokensChanged(players: Player[]): void;
}

function RunningGame({ saved: { id, game }, onOpen, onTokensChanged }: LocalMonopolyProps): JSX.Element {
  const theme = useTheme();
  const session = useMemo(() =>
    new LocalSession(monopoly, game, monopolyGames.at(id), {
      onPlayAgain: (game) => onOpen({ id: newId(), game }),
      tokenName: (token) => tokenNameOf(theme, token),
    }), [id, game]);
  useEffect(() => () => session.close(), [session]);

  const { players } = session.frame.value;
  useEffect(() => void (players === game.players || onTokensChanged(players)), [players]);

  const [browsing, setBrowsing] = useState(false);
  usePausedBots(session, browsing);
  const menu = (
    <>
      <Button kind="quiet" icon="lucide:library" class="shrink-0 px-2" onClick={() => setBrowsing(true)}>
        <span class="max-sm:sr-only">{t("monopoly.games.open")}</span>
      </Button>
      {browsing && (
        <GamesDialog
          current={{ id, game: session.match }}
          onOpen={onOpen}
          onClose={() => setBrowsing(false)}
        >
          <Button kind="primary" class="px-3" onClick={() => onOpen(null)}>{t("monopoly.games.new")}</Button>
        </GamesDialog>
      )}
    </>
  );
  return <MonopolyScreen session={session} menu={menu} />;
}

/** A game on this device. */
export function LocalMonopoly(props: LocalMonopolyProps): JSX.Element {
  const { options } = props.saved.game;
  return (
    <ThemeContext.Provider value={useMemo(() => themeOf(options), [options])}>
      <RunningGame {...props} />
    </ThemeContext.Provider>
  );
}
