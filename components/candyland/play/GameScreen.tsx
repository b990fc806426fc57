import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BOARDS } from "../../../lib/candyland/boards.ts";
import { type Action, type CandyLandTypes, mayPlayOn } from "../../../lib/candyland/state.ts";
import { DescribeBoard } from "../../access/DescribeBoard.tsx";
import { t } from "../../platform/messages.ts";
import { playersHere, recordResult } from "../../turns/saved_games.ts";
import { type Session, useScreenRole } from "../../turns/session.ts";
import { GameFrame, MuteButton } from "../../ui/GameFrame.tsx";
import { BoardArea, CandyLandBoard } from "../board/Board.tsx";
import type { Land } from "../board/lands.ts";
import type { SquareSearch } from "../board/SquareFinder.tsx";
import { speakRemark, useRaceAnimation } from "./animation.ts";
import { Celebration } from "./Celebration.tsx";
import { choicesIn } from "./choices.ts";
import { Caption, ControlPanel, Deck, GoButton, Hand, RacerList } from "./Controls.tsx";
import { describeRace } from "./description.ts";
import { DrawTwoButton } from "./DrawTwoButton.tsx";
import { eventLine } from "./narration.ts";
import { Notices, RainTrack, RemarkCaption } from "./Notices.tsx";
import { speak, stopSpeaking, unlockSpeech } from "../../platform/speech.ts";

interface GameScreenProps {
  session: Session<CandyLandTypes>;
  /** Buttons for the bar at the top. */
  menu?: ComponentChildren;
}

/** The whole page of a game in play, on this device or at an online table. */
export function CandyLandScreen({ session, menu }: GameScreenProps): JSX.Element {
  const race = useRaceAnimation(session);
  const { options, players, held, actions, outcome, view } = session.frame.value;
  const board = BOARDS[options.board];
  const action = session.busy.value ? undefined : actions.at(0);

  const choices = session.busy.value ? [] : choicesIn(session.frame.value);

  // A game on this device is recorded under the id of its save.
  useLayoutEffect(() => {
    if (outcome && !session.bots) recordResult("candyland", location.pathname, playersHere(session), outcome.winners);
  }, [outcome === null]);

  // A miss or a refusal is shown until something else happens.
  const log = session.log.value;
  const [notice, setNotice] = useState<{ line: string; log: unknown } | null>(null);
  const lines = action && notice?.log === log
    ? [notice.line]
    : race.latest.map((event) => eventLine(event, players, board));

  const send = async (action: Action): Promise<void> => {
    // Two taps can arrive before the screen has been redrawn.
    if (session.busy.peek()) return;
    unlockSpeech();
    const refusal = await session.send(action);
    setNotice(refusal === null ? null : { line: refusal, log });
  };

  const search: SquareSearch | null = action?.type !== "move" ? null : {
    from: race.positions[action.seat],
    wanted: action.square,
    onFound: () => send(action),
    onMiss() {
      const line = t("candyland.say.miss");
      setNotice({ line, log });
      stopSpeaking();
      speak(line);
    },
  };

  const token = players[race.seat].token;
  const playAgain = held.length > 0 || session.bots ? () => session.playAgain() : undefined;
  // In find the square, a second tap on the square must not cut short the hop that it has earned.
  const skip = options.findSquare ? undefined : () => session.hurry();
  const tools = [
    !session.bots && held.length > 0 && !outcome && <DrawTwoButton key="two" session={session} />,
    <MuteButton key="mute" />,
    menu,
  ];
  const playOn = playAgain && mayPlayOn(view) ? () => send({ type: "playOn", seat: held[0] ?? 0 }) : undefined;
  const greet = (land: Land): void => {
    // A host must not talk over a card that is being played.
    if (session.busy.peek()) return;
    stopSpeaking();
    speakRemark({ land, kind: "greet" });
  };
  const role = useScreenRole();
  // A hand needs the board after all to find a square on it, and for the cheering at the end.
  const isHand = role === "hand" && !outcome && !actions.some(({ type }) => type === "move");
  const offersGo = role !== "tv" || actions.length > 0;
  const notices = (
    <Notices>
      {options.together && !outcome && <RainTrack view={view} />}
      {race.remark && <RemarkCaption key={race.cardsDrawn} remark={race.remark} />}
    </Notices>
  );
  return (
    <GameFrame title={t("ui.game.candyland")} tools={tools} class="flex flex-col landscape:flex-row">
      {isHand ? notices : (
        <BoardArea>
          <CandyLandBoard
            board={options.board}
            players={players}
            race={race}
            isOver={outcome !== null}
            search={search}
            choices={choices}
            onChoose={action && ((choice) => send(choice.action))}
            onHostTouched={greet}
            onTap={skip}
          />
          {notices}
          {outcome && (
            <Celebration
              players={players}
              winners={outcome.winners}
              headline={race.headline}
              onPlayAgain={playAgain}
              onPlayOn={playOn}
            />
          )}
        </BoardArea>
      )}
      <ControlPanel layout={isHand ? "hand" : offersGo || race.hand ? "beside" : "card"}>
        {race.hand
          ? (
            <Hand
              cards={race.hand}
              isOwn={held.includes(race.seat)}
              onKeep={action && ((card) => send(actions[card]))}
            />
          )
          : <Deck card={race.card} number={race.cardsDrawn} />}
        <Caption headline={race.headline} lines={lines} turn={race.cardsDrawn} />
        {!race.hand && offersGo && (
          <GoButton
            token={token}
            ready={action?.type === "draw"}
            onGo={() => action && send(action)}
          />
        )}
        <RacerList
          board={board}
          players={players}
          race={race}
          takers={action?.type === "give" ? choices.map(({ seat }) => seat) : []}
          onGive={(to) => send({ type: "give", seat: view.turn, to })}
        />
      </ControlPanel>
      <DescribeBoard describe={() => describeRace(session.frame.value)} />
    </GameFrame>
  );
}
