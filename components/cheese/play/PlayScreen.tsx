import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Difficulty } from "../../../lib/cheese/level.ts";
import { LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { isNewToTheClock } from "../../../lib/cheese/players.ts";
import { shortcutKey } from "../../platform/keys.ts";
import { t } from "../../platform/messages.ts";
import { choosingPlayer } from "../../players/profiles.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { GameFrame, MuteButton } from "../../ui/GameFrame.tsx";
import { useCheeseJob } from "../jobs.ts";
import { dateOf, sizeOf } from "../level_names.ts";
import { goBack, switchTo } from "../navigation.ts";
import { player, setDifficulty, unfinishedLevels } from "../saves.ts";
import { WaitingScreen } from "../screens/Waiting.tsx";
import { FirstDifficulty } from "./FirstDifficulty.tsx";
import type { LiveRound } from "./live_round.ts";
import { TimedArea } from "./TimedArea.tsx";
import { RoundResult } from "./RoundResult.tsx";
import {
  autosaveRound,
  type ChosenLevel,
  discardRound,
  hasPiecePlaced,
  openRound,
  presentSettings,
  redirectFrom,
  restartRound,
  type RoundSetup,
} from "./session.ts";

/** Pauses when the tab is hidden, when the page or the screen is left, and on P. */
function usePausing(game: LiveRound): void {
  useLayoutEffect(() => {
    const done = new AbortController();
    const { signal } = done;
    document.addEventListener("visibilitychange", () => document.hidden && game.pause(), { signal });
    addEventListener("pagehide", () => game.pause(), { signal });
    signal.addEventListener("abort", choosingPlayer.subscribe((choosing) => choosing && game.pause()));
    addEventListener("keydown", (event) => {
      if (shortcutKey(event) === "p" && !event.ctrlKey && !event.metaKey && !event.repeat) game.pause();
    }, { signal });
    return () => {
      done.abort();
      game.pause();
    };
  }, [game]);
}

/** For a round that began before the settings were changed. */
function settingsNote({ name, settings }: RoundSetup): string | undefined {
  const present = presentSettings(name);
  if (JSON.stringify(present) === JSON.stringify(settings)) return undefined;
  if (typeof settings === "object" || typeof present === "object") {
    return t("cheese.pause.keepsSettings");
  }
  const [before, now] = [settings, present].map((difficulty) => t(`cheese.difficulty.${difficulty}.name`));
  return t("cheese.pause.keepsDifficulty", { before, now });
}

function Playing(chosen: ChosenLevel): JSX.Element {
  const [session, setSession] = useState(() => openRound(chosen));
  const [retries, setRetries] = useState(0);
  const [asking, setAsking] = useState<"exit" | "restart" | null>(null);
  const { setup, game } = session;
  // In this order, so that leaving the screen pauses the round while a pause is still saved.
  usePausing(game);
  useLayoutEffect(() => autosaveRound(session), [session]);

  const phase = game.phase.value;
  const stopAsking = (): void => setAsking(null);
  const restart = (): void => {
    setSession(restartRound(session));
    setRetries(retries + 1);
    stopAsking();
  };
  const ease = (difficulty: Difficulty): void => {
    setDifficulty(difficulty);
    restart();
  };
  const discardAndExit = (): void => {
    discardRound(session);
    goBack();
  };
  const askFirst = (question: "exit" | "restart", act: () => void) => (): void => {
    if (game.round.outcome || !hasPiecePlaced(game.round)) return act();
    game.pause();
    setAsking(question);
  };
  const exit = setup.isTrial ? discardAndExit : askFirst("exit", discardAndExit);

  const tools = (
    <>
      <MuteButton />
      <IconButton
        icon="lucide:pause"
        label={t("cheese.pause.button")}
        disabled={game.round.outcome !== null}
        onClick={() => game.pause()}
      />
      <IconButton icon="lucide:log-out" label={t("cheese.exit")} onClick={exit} />
    </>
  );
  const pauseActions = (
    <>
      <Button icon="lucide:log-out" class="flex-auto" onClick={exit}>{t("cheese.exit")}</Button>
      <Button icon="lucide:rotate-ccw" class="flex-auto" onClick={askFirst("restart", restart)}>
        {t("cheese.restart.button")}
      </Button>
      <Button kind="primary" icon="lucide:play" class="flex-auto" autofocus onClick={() => game.resume()}>
        {t("cheese.pause.resume")}
      </Button>
    </>
  );
  const exitActions = (
    <>
      <Button onClick={discardAndExit}>{t("cheese.leave.discard")}</Button>
      <Button kind="primary" autofocus onClick={goBack}>{t("cheese.leave.keep")}</Button>
    </>
  );
  return (
    <GameFrame title={setup.title} tools={tools}>
      <TimedArea key={retries} game={game} setup={setup} showTip={retries === 0 && game.round.steps === 0}>
        <RoundResult round={game.round} setup={setup} onRetry={restart} onEase={ease} />
      </TimedArea>
      {phase === "won" && <Confetti />}
      {phase === "paused" && !asking && !choosingPlayer.value && (
        <Dialog
          title={t("cheese.pause.title")}
          onClose={() => game.resume()}
          actions={pauseActions}
        >
          {settingsNote(setup) ?? setup.tip}
        </Dialog>
      )}
      {asking === "exit" && (
        <Dialog title={t("cheese.leave.question")} onClose={stopAsking} actions={exitActions}>
          {t("cheese.leave.about")}
        </Dialog>
      )}
      {asking === "restart" && (
        <Confirm
          title={t("cheese.restart.question")}
          confirmLabel={t("cheese.restart.button")}
          onConfirm={restart}
          onCancel={stopAsking}
        >
          {t("cheese.restart.warning")}
        </Confirm>
      )}
    </GameFrame>
  );
}

/** Making a daily level plays dozens of rounds, so a worker does it. */
function PlayingDaily({ name, date }: { name: string; date: string }): JSX.Element {
  const daily = useCheeseJob(name, (jobs) => jobs.dailyLevel(date, sizeOf(name)));
  return daily?.ok ? <Playing name={name} daily={daily.value} /> : <WaitingScreen problem={daily?.error} />;
}

export function PlayScreen({ name, isTrial }: { name: string; isTrial: boolean }): JSX.Element | null {
  const [redirect] = useState(() => redirectFrom(name));
  useLayoutEffect(() => void (redirect && switchTo(redirect)), []);
  const [asksDifficulty, setAsksDifficulty] = useState(() =>
    name === LEVELS[0].id && isNewToTheClock(player.peek()) && unfinishedLevels.peek().length === 0
  );
  if (redirect) return null;
  if (asksDifficulty) return <FirstDifficulty onChosen={() => setAsksDifficulty(false)} />;
  const date = dateOf(name);
  return date ? <PlayingDaily name={name} date={date} /> : <Playing name={name} isTrial={isTrial} />;
}
