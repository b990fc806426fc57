import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { candyLand } from "../../lib/candyland/game.ts";
import type { CandyLandTypes } from "../../lib/candyland/state.ts";
import { t } from "../platform/messages.ts";
import { newId } from "../platform/world.ts";
import { LocalSession } from "../turns/local_session.ts";
import { recordResult, type SavedMatch } from "../turns/saved_games.ts";
import type { Session } from "../turns/session.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { candyLandGames } from "./OtherGames.tsx";
import { CandyLandScreen } from "./play/GameScreen.tsx";
import { racerName } from "./setup/setup.ts";

/** Goes back to set-up, asking first if that would end a game in progress. */
function NewGameButton({ session, onLeave }: { session: Session<CandyLandTypes>; onLeave(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    if (session.bots) session.bots.paused.value = asking;
  }, [session, asking]);

  const { view, outcome } = session.frame.value;
  const inProgress = outcome === null && (view.cardsDrawn > 0 || session.busy.value);
  return (
    <>
      <Button
        kind="quiet"
        icon="lucide:plus"
        class="shrink-0 px-2"
        title={t("candyland.newGame.button")}
        onClick={() => inProgress ? setAsking(true) : onLeave()}
      >
        <span class="max-sm:sr-only">{t("candyland.newGame.button")}</span>
      </Button>
      {asking && (
        <Confirm
          title={t("candyland.newGame.question")}
          confirmLabel={t("candyland.newGame.button")}
          cancelLabel={t("candyland.newGame.keepPlaying")}
          onConfirm={onLeave}
          onCancel={() => setAsking(false)}
        >
          {t("candyland.newGame.warning")}
        </Confirm>
      )}
    </>
  );
}

/** A game on this device. A finished one stays until it is left, so that a reload does not lose who won. */
export function LocalCandyLand({ id, game }: SavedMatch<CandyLandTypes>): JSX.Element {
  const leaveFor = (next: SavedMatch<CandyLandTypes> | null): void => {
    candyLandGames.at(id).remove();
    candyLandGames.open(next);
  };
  const [session] = useState(() =>
    new LocalSession(candyLand, game, candyLandGames.at(id), {
      tokenName: racerName,
      onPlayAgain: (game) => leaveFor({ id: newId(), game }),
    })
  );
  useLayoutEffect(() => () => session.close(), [session]);
  const { players, outcome } = session.frame.value;
  useLayoutEffect(() => void (outcome && recordResult("candyland", id, players, outcome.winners)), [outcome === null]);
  return (
    <CandyLandScreen
      session={session}
      menu={<NewGameButton session={session} onLeave={() => leaveFor(null)} />}
    />
  );
}
