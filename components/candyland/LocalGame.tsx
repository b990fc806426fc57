import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../client/turns/session.ts";
import type { CandyLandTypes } from "../../lib/candyland/mod.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { GameScreen } from "./GameScreen.tsx";

export interface LocalGameProps {
  session: Session<CandyLandTypes>;
  onLeave(): void;
}

/** Goes back to set-up, asking first if that would end a game in progress. */
function NewGameButton({ session, onLeave }: LocalGameProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    if (session.bots) session.bots.paused.value = asking;
  }, [session, asking]);

  const { view, outcome } = session.frame.value;
  const inProgress = outcome === null && (view.cardsDrawn > 0 || session.busy.value);
  return (
    <>
      <Button kind="quiet" icon="lucide:plus" class="px-2" onClick={() => inProgress ? setAsking(true) : onLeave()}>
        New game
      </Button>
      {asking && (
        <Confirm
          title="Start a new game?"
          confirmLabel="New game"
          cancelLabel="Keep playing"
          onConfirm={onLeave}
          onCancel={() => setAsking(false)}
        >
          This game will end.
        </Confirm>
      )}
    </>
  );
}

/** A game on this device. */
export function LocalGame(props: LocalGameProps): JSX.Element {
  return <GameScreen session={props.session} menu={<NewGameButton {...props} />} />;
}
