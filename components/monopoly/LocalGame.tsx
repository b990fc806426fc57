import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type SavedGame, slotOf, tidyShelf } from "../../client/monopoly/shelf.ts";
import { LocalSession } from "../../client/turns/local_session.ts";
import { monopoly } from "../../lib/monopoly/mod.ts";
import type { Player } from "../../lib/turns/mod.ts";
import { Button } from "../ui/Button.tsx";
import { GameScreen } from "./GameScreen.tsx";
import { usePausedBots } from "./play/use_paused_bots.ts";
import { GamesDialog } from "./setup/GamesDialog.tsx";

export interface LocalGameProps {
  saved: SavedGame;
  /** Null goes back to set-up, and leaves this game on the shelf. */
  onOpen(saved: SavedGame | null): void;
  onTokensChanged(players: Player[]): void;
}

/** A game on this device. */
export function LocalGame({ saved: { id, game }, onOpen, onTokensChanged }: LocalGameProps): JSX.Element {
  const session = useMemo(() => new LocalSession(monopoly, game, slotOf(id)), [id, game]);
  useEffect(() => () => session.close(), [session]);

  const { players, outcome } = session.frame.value;
  useEffect(() => void tidyShelf(), [outcome === null]);
  useEffect(() => void (players === game.players || onTokensChanged(players)), [players]);

  const [browsing, setBrowsing] = useState(false);
  usePausedBots(session, browsing);
  const menu = (
    <>
      <Button kind="quiet" icon="lucide:library" class="px-2" onClick={() => setBrowsing(true)}>Games</Button>
      {browsing && (
        <GamesDialog
          current={{ id, game: session.match }}
          onOpen={onOpen}
          onClose={() => setBrowsing(false)}
        >
          <Button kind="primary" class="px-3" onClick={() => onOpen(null)}>New game</Button>
        </GamesDialog>
      )}
    </>
  );
  return <GameScreen session={session} menu={menu} />;
}
