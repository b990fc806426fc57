import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LevelPlan } from "../../../lib/cheese/plan.ts";
import { withStars } from "../../../lib/cheese/players.ts";
import {
  type CampaignPuzzle,
  isPuzzleOpen,
  PUZZLE_CHAPTERS,
  PUZZLES,
  puzzleScoreId,
  puzzleStarsOf,
} from "../../../lib/cheese/puzzles/campaign.ts";
import { type DemonstratedPuzzle, DEMONSTRATIONS } from "../../../lib/cheese/puzzles/demonstrations.ts";
import type { PuzzlePosition } from "../../../lib/cheese/puzzles/turns.ts";
import { originalId } from "../../../lib/saves.ts";
import { starsForPuzzle } from "../../../lib/puzzles.ts";
import { shortcutKey } from "../../platform/keys.ts";
import { t } from "../../platform/messages.ts";
import { earnSticker } from "../../stickers/earning.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { GameFrame, MuteButton } from "../../ui/GameFrame.tsx";
import { useCheeseJob } from "../jobs.ts";
import {
  dateOf,
  dayAndMonth,
  isTodays,
  planOf,
  planTitle,
  puzzleTitle,
  SHARED_PREFIX,
  sizeOf,
  todaysDaily,
} from "../level_names.ts";
import { goBack, switchTo } from "../navigation.ts";
import { keepOnScreen, keptOnScreen } from "../on_screen.ts";
import { attemptsOf, player, updatePlayer } from "../saves.ts";
import { WaitingScreen } from "../screens/Waiting.tsx";
import { ChapterEnd } from "./ChapterEnd.tsx";
import { DemonstrationScreen } from "./DemonstrationScreen.tsx";
import { Hint } from "./Hint.tsx";
import { LivePuzzle } from "./live_puzzle.ts";
import { MoveBar } from "./MoveBar.tsx";
import { PuzzleArea } from "./PuzzleArea.tsx";
import { PuzzleResult } from "./PuzzleResult.tsx";

interface SolvingProps {
  /** In the address and in saves: a campaign id, "daily-" and a date, or "shared-" and a level's code. */
  name: string;
  title: string;
  plan: LevelPlan;
  par?: number;
  campaign?: CampaignPuzzle;
}

/** Z undoes, R restarts, H asks for a hint, and W waits. */
function useShortcuts(shortcuts: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const [letter, { ctrlKey, metaKey, altKey, repeat }] = [shortcutKey(event), event];
      if (letter === "z" || !(ctrlKey || metaKey || altKey || repeat)) shortcuts[letter]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

function Solving({ name, title, plan, par, campaign }: SolvingProps): JSX.Element {
  // The attempt and its stars are theirs, whoever is chosen meanwhile.
  const [owner] = useState(player.peek());
  const saved = useMemo(() => keptOnScreen().attempt ?? attemptsOf(owner).at(name).read(), []);
  const game = useMemo(() => {
    const [game, { sketch }] = [new LivePuzzle(plan, saved?.history), keptOnScreen()];
    if (sketch && game.position.turn === 0) game.startSketch(sketch);
    return game;
  }, []);
  const sketch = game.sketch.value;
  const hints = useSignal(saved?.hints ?? 0);
  const [hintFor, setHintFor] = useState<PuzzlePosition[] | null>(null);
  const demonstration = campaign && DEMONSTRATIONS[campaign.id];
  const [watching, setWatching] = useState(demonstration !== undefined && !saved && puzzleStarsOf(owner, name) === 0);
  const [history, { turn, outcome }] = [game.history.value, game.position];

  useLayoutEffect(() => {
    if (watching) return;
    if (outcome === "won" && par) {
      earnSticker("cheese", puzzleScoreId(name), owner.id);
      updatePlayer(
        owner.id,
        (player) => withStars(player, puzzleScoreId(name), starsForPuzzle(turn, par, hints.value)),
      );
    }
    // A daily puzzle's win is kept, so that its result can be copied later.
    // An untouched puzzle is kept only to remember that its demonstration was seen.
    const isUntouched = turn === 0 && hints.value === 0 && !demonstration;
    const attempt = { puzzle: name, savedAt: Date.now(), history, hints: hints.value };
    if (isUntouched || outcome === "won" && !dateOf(name)) attemptsOf(owner).at(name).remove();
    else attemptsOf(owner).at(name).write(attempt);
    keepOnScreen(outcome === "won" ? { attempt } : { sketch: sketch?.map(({ move }) => move) });
  }, [history, sketch, hints.value, watching]);

  const restart = (): void => {
    if (outcome === "won" && !dateOf(name)) hints.value = 0;
    game.restart();
  };
  // A lost puzzle tells for nothing what a hint would charge a star for.
  const askHint = (): void => setHintFor(outcome || sketch ? null : history);
  useShortcuts(
    watching
      ? {}
      : { z: () => game.canUndo && game.undo(), r: restart, h: askHint, w: () => game.play({ kind: "wait" }) },
  );
  if (watching) {
    return (
      <DemonstrationScreen
        id={name as DemonstratedPuzzle}
        demonstration={demonstration!}
        onDone={() => setWatching(false)}
      />
    );
  }

  const isFirstChapter = PUZZLE_CHAPTERS[0].puzzles.some((puzzle) => puzzle === campaign);
  const endedChapter = game.phase.value === "won" && PUZZLE_CHAPTERS.find(({ puzzles }) => puzzles.at(-1) === campaign);
  const tools = (
    <>
      {demonstration && (
        <IconButton
          icon="lucide:eye"
          label={t("cheesePuzzles.demo.open")}
          onClick={() => setWatching(true)}
        />
      )}
      <MuteButton />
      <IconButton icon="lucide:log-out" label={t("cheese.exit")} onClick={goBack} />
    </>
  );
  const status = (
    <>
      <MoveBar game={game} par={par} onRestart={turn > 0 ? restart : undefined} offersPencil={!isFirstChapter} />
      <IconButton
        kind="plain"
        icon="lucide:lightbulb"
        label={t("ui.hint.button")}
        disabled={outcome !== null || sketch !== null}
        onClick={askHint}
      />
    </>
  );
  return (
    <GameFrame title={title} tools={tools}>
      <PuzzleArea
        game={game}
        tutorial={campaign?.number === 1}
        status={status}
        note={endedChapter ? <ChapterEnd chapter={endedChapter} /> : hintFor === history && !sketch && (
          <Hint
            game={game}
            costsStar={par !== undefined && hints.value === 0}
            onGiven={() => hints.value++}
            onClose={() => setHintFor(null)}
          />
        )}
        result={<PuzzleResult {...{ game, name, par, campaign }} hints={hints.value} />}
      />
      {game.phase.value === "won" && <Confetti />}
    </GameFrame>
  );
}

function SolvingDaily({ name, date }: { name: string; date: string }): JSX.Element {
  const daily = useCheeseJob(name, (jobs) => jobs.dailyPuzzle(date, sizeOf(name)));
  if (!daily?.ok) return <WaitingScreen problem={daily?.error} />;
  return (
    <Solving
      name={name}
      title={t("cheesePuzzles.daily.title", { date: dayAndMonth(date) })}
      plan={daily.value}
      par={daily.value.par}
    />
  );
}

/** Where an address must lead instead, if it cannot be played as it is. Another day's puzzle opens only if it was begun. */
function redirectFrom(name: string): string | undefined {
  if (name !== originalId(name)) {
    attemptsOf(player.peek()).bringForward(name);
    return `puzzle/${originalId(name)}`;
  }
  if (name.startsWith(SHARED_PREFIX)) return planOf(name) ? undefined : `level/${name.slice(SHARED_PREFIX.length)}`;
  if (isTodays(name) || dateOf(name) && attemptsOf(player.peek()).at(name).read()) return undefined;
  if (name.startsWith("daily")) return `puzzle/${todaysDaily(sizeOf(name))}`;
  const puzzle = PUZZLES.find(({ id }) => id === name);
  return puzzle && isPuzzleOpen(player.peek(), puzzle) ? undefined : "puzzles";
}

export function PuzzleScreen({ name }: { name: string }): JSX.Element | null {
  const [redirect] = useState(() => redirectFrom(name));
  const shared = useMemo(() => planOf(name), []);
  useLayoutEffect(() => void (redirect && switchTo(redirect)), []);
  if (redirect) return null;
  if (shared) return <Solving name={name} title={planTitle(shared)} plan={shared} />;
  const date = dateOf(name);
  if (date) return <SolvingDaily name={name} date={date} />;
  const puzzle = PUZZLES.find(({ id }) => id === name)!;
  return <Solving name={name} title={puzzleTitle(puzzle)} plan={puzzle} par={puzzle.par} campaign={puzzle} />;
}
