import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { candyLand } from "../../lib/candyland/game.ts";
import { CANDY_LAND_FORMAT } from "../../lib/candyland/saves.ts";
import type { CandyLandTypes } from "../../lib/candyland/state.ts";
import { t } from "../platform/messages.ts";
import { SavedGames } from "../turns/saved_games.ts";
import { PlayerLabel } from "../players/Face.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { GingerbreadToken } from "./Art.tsx";

export const candyLandGames: SavedGames<CandyLandTypes> = new SavedGames("candyland", CANDY_LAND_FORMAT);

/** Offers the games under way other than the one on the screen. Mostly there are none, and it shows nothing. */
export function OtherGamesButton(): JSX.Element | null {
  const [browsing, setBrowsing] = useState(false);
  const others = candyLandGames.all()
    .filter(({ id, value }) => id !== candyLandGames.shown.value?.id && !candyLand.outcome(value.state));
  if (others.length === 0) return null;
  return (
    <>
      <IconButton icon="lucide:library" label={t("candyland.otherGames")} onClick={() => setBrowsing(true)} />
      {browsing && (
        <Dialog title={t("candyland.otherGames")} onClose={() => setBrowsing(false)}>
          <div class="flex flex-col gap-3">
            {others.map(({ id, value: game }) => (
              <Button
                key={id}
                class="flex-col gap-0 py-2"
                onClick={() => candyLandGames.open({ id, game })}
              >
                <span class="flex w-full font-sans text-xs font-bold">
                  {game.players.map((player) => (
                    <span key={player.token} class="flex min-w-0 flex-1 flex-col items-center">
                      <GingerbreadToken id={player.token} class="h-11 max-w-full" />
                      <PlayerLabel player={player} />
                    </span>
                  ))}
                </span>
                <span class="text-sm text-soft">{t("candyland.cardsDrawn", { count: game.state.cardsDrawn })}</span>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
