import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { goBack, switchTo } from "../../../client/cheese/navigation.ts";
import { forgetRound, keepGame, openGame, restartGame } from "../../../client/cheese/play/keeping.ts";
import { type Puzzle, puzzleCalled } from "../../../client/cheese/play/puzzle.ts";
import { setDifficulty } from "../../../client/cheese/saves.ts";
import type { Difficulty } from "../../../lib/cheese/level.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { MuteButton } from "../../ui/MuteButton.tsx";
import { PlayArea } from "./PlayArea.tsx";
import { Result } from "./Result.tsx";
import { usePausing } from "./use_pausing.ts";

function Playing({ puzzle, onEase }: { puzzle: Puzzle; onEase(difficulty: Difficulty): void }): JSX.Element {
  const [{ game, attempt }, setPlay] = useState(() => ({ game: openGame(puzzle), attempt: 0 }));
  const [leaving, setLeaving] = useState(false);
  // In this order, so that leaving the screen pauses the round while a pause is still saved.
  usePausing(game);
  useLayoutEffect(() => keepGame(game, puzzle), [game]);

  const phase = game.phase.value;
  const retry = (): void => setPlay({ game: restartGame(puzzle), attempt: attempt + 1 });
  const exit = (): void => {
    game.pause();
    forgetRound();
    goBack();
  };
  const askToExit = (): void => {
    if (game.round.outcome || game.round.filledBy.every((piece) => piece === null)) return exit();
    game.pause();
    setLeaving(true);
  };

  const tools = (
    <>
      <MuteButton />
      <IconButton
        icon="lucide:pause"
        label="Pause"
        disabled={game.round.outcome !== null}
        onClick={() => game.pause()}
      />
      <IconButton icon="lucide:log-out" label="Exit" onClick={askToExit} />
    </>
  );
  const pauseActions = (
    <>
      <Button icon="lucide:log-out" onClick={exit}>Exit</Button>
      <Button icon="lucide:rotate-ccw" onClick={retry}>Start again</Button>
      <Button kind="primary" icon="lucide:play" autofocus onClick={() => game.resume()}>Resume</Button>
    </>
  );
  return (
    <GameFrame title={puzzle.title} tools={tools}>
      <PlayArea key={attempt} game={game} puzzle={puzzle} showTip={attempt === 0 && game.round.steps === 0}>
        <Result round={game.round} puzzle={puzzle} onRetry={retry} onEase={onEase} />
      </PlayArea>
      {phase === "won" && <Confetti />}
      {phase === "paused" && !leaving && (
        <Dialog title="Paused" onClose={() => game.resume()} actions={pauseActions}>{puzzle.tip}</Dialog>
      )}
      {leaving && (
        <Confirm
          title="Leave this round?"
          confirmLabel="Leave"
          cancelLabel="Stay"
          onConfirm={exit}
          onCancel={() => setLeaving(false)}
        >
          The pieces will go back in the box.
        </Confirm>
      )}
    </GameFrame>
  );
}

export function PlayScreen({ name }: { name: string }): JSX.Element | null {
  const [puzzle, setPuzzle] = useState(() => puzzleCalled(name));
  useLayoutEffect(() => void (puzzle ?? switchTo("levels")), [puzzle]);
  const ease = (difficulty: Difficulty): void => {
    setDifficulty(difficulty);
    setPuzzle(puzzleCalled(name));
  };
  return puzzle ? <Playing key={puzzle.setup} puzzle={puzzle} onEase={ease} /> : null;
}
