import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { candyLand } from "../../lib/candyland/game.ts";
import type { CandyLandTypes } from "../../lib/candyland/state.ts";
import type { Match } from "../../lib/turns/match.ts";
import { t } from "../platform/messages.ts";
import { markUnderWay } from "../platform/under_way.ts";
import { LocalSession, type MatchStore } from "../turns/local_session.ts";
import type { Session } from "../turns/session.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { CandyLandScreen } from "./play/GameScreen.tsx";
import { racerName } from "./setup/setup.ts";

interface LocalGameProps {
  /** The game as it stands on arriving. */
  match: Match<CandyLandTypes>;
  store: MatchStore<CandyLandTypes>;
  onLeave(): void;
}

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

/** A game on this device. */
export function LocalCandyLand({ match, store, onLeave }: LocalGameProps): JSX.Element {
  const [session] = useState(() => new LocalSession(candyLand, match, store, { tokenName: racerName }));
  useLayoutEffect(() => () => session.close(), [session]);
  const underWay = session.frame.value.outcome === null;
  useLayoutEffect(() => markUnderWay("candyland", underWay), [underWay]);
  return <CandyLandScreen session={session} menu={<NewGameButton session={session} onLeave={onLeave} />} />;
}
