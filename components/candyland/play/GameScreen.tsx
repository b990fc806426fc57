import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { BOARDS } from "../../../lib/candyland/boards.ts";
import type { Action, CandyLandTypes } from "../../../lib/candyland/state.ts";
import { t } from "../../platform/messages.ts";
import type { Session } from "../../turns/session.ts";
import { GameFrame, MuteButton } from "../../ui/GameFrame.tsx";
import { BoardArea, CandyLandBoard } from "../board/Board.tsx";
import type { SquareSearch } from "../board/SquareFinder.tsx";
import { useRaceAnimation } from "./animation.ts";
import { Celebration } from "./Celebration.tsx";
import { Caption, ControlPanel, Deck, GoButton, RacerList } from "./Controls.tsx";
import { eventLine } from "./narration.ts";
import { speak, stopSpeaking, unlockSpeech } from "./speech.ts";

interface GameScreenProps {
  session: Session<CandyLandTypes>;
  /** Buttons for the bar at the top. */
  menu?: ComponentChildren;
}

/** The whole page of a game in play, on this device or at an online table. */
export function CandyLandScreen({ session, menu }: GameScreenProps): JSX.Element {
  const race = useRaceAnimation(session);
  const { options, players, held, actions, outcome } = session.frame.value;
  const board = BOARDS[options.board];
  const action = session.busy.value ? undefined : actions.at(0);

  // A miss or a refusal is shown until something else happens.
  const log = session.log.value;
  const [remark, setRemark] = useState<{ line: string; log: unknown } | null>(null);
  const lines = action && remark?.log === log
    ? [remark.line]
    : race.latest.map((event) => eventLine(event, players, board));

  const send = async (action: Action): Promise<void> => {
    // Two taps can arrive before the screen has been redrawn.
    if (session.busy.peek()) return;
    unlockSpeech();
    const refusal = await session.send(action);
    setRemark(refusal === null ? null : { line: refusal, log });
  };

  const search: SquareSearch | null = action?.type !== "move" ? null : {
    from: race.positions[action.seat],
    wanted: action.square,
    onFound: () => send(action),
    onMiss() {
      const line = t("candyland.say.miss");
      setRemark({ line, log });
      stopSpeaking();
      speak(line);
    },
  };

  const token = players[race.seat].token;
  const playAgain = held.length > 0 || session.bots ? () => session.playAgain() : undefined;
  // In find the square, a second tap on the square must not cut short the hop that it has earned.
  const skip = options.findSquare ? undefined : () => session.hurry();
  const tools = [<MuteButton key="mute" />, menu];
  return (
    <GameFrame title={t("ui.game.candyland")} tools={tools} class="flex flex-col landscape:flex-row">
      <BoardArea>
        <CandyLandBoard
          board={options.board}
          players={players}
          race={race}
          won={outcome !== null}
          search={search}
          onTap={skip}
        />
        {outcome && <Celebration token={token} headline={race.headline} onPlayAgain={playAgain} />}
      </BoardArea>
      <ControlPanel>
        <Deck card={race.card} number={race.cardsDrawn} />
        <Caption headline={race.headline} lines={lines} turn={race.cardsDrawn} />
        <GoButton token={token} ready={action?.type === "draw"} onGo={() => action && send(action)} />
        <RacerList board={board} players={players} race={race} />
      </ControlPanel>
    </GameFrame>
  );
}
