import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CampaignPuzzle, isPuzzleOpen, PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { starsForPuzzle } from "../../../lib/puzzles.ts";
import type { HintAnswer } from "../../../lib/puzzles.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import { useCheeseJob } from "../jobs.ts";
import { dateOf, dayAndMonth, sizeOf } from "../level_names.ts";
import { goBack, switchTo } from "../navigation.ts";
import { player } from "../saves.ts";
import type { LivePuzzle } from "./live_puzzle.ts";

interface PuzzleResultProps {
  game: LivePuzzle;
  name: string;
  /** A player's own level has none. */
  par?: number;
  hints: number;
  campaign?: CampaignPuzzle;
}

/** It says how well the puzzle went, and nothing of how. */
function shareText(name: string, moves: number, par: number, hints: number): string {
  const stars = "★".repeat(starsForPuzzle(moves, par, hints)).padEnd(3, "☆");
  const [date, size] = [dateOf(name)!, sizeOf(name)];
  const link = `${location.origin}/cheese#puzzle/daily${size ? `-${size}` : ""}`;
  const game = t("ui.game.cheese");
  return t("cheesePuzzles.daily.share", { game, date: dayAndMonth(date), stars, moves, par, hints, link });
}

const LOSS_SHOWN_MS = 1200;

function verdict(moves: number, par: number | undefined, canEarnHintStar: boolean): string {
  if (par === undefined) return t("cheesePuzzles.result.moves", { count: moves });
  if (moves > par) return t("cheesePuzzles.result.overPar", { count: par });
  return canEarnHintStar ? t("cheesePuzzles.result.noHint") : t("cheesePuzzles.result.perfect");
}

/** It takes the tray's place, so that the board stays in view. */
export function PuzzleResult({ game, name, par, hints, campaign }: PuzzleResultProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current!.querySelector("button")!.focus(), []);
  const { turn: moves, outcome } = game.position;
  const [won, date] = [outcome === "won", dateOf(name)];
  const history = game.history.value;
  const found = useCheeseJob<HintAnswer>(history, won ? undefined : (jobs) => jobs.findHint(game.plan, history));
  const undo = found?.ok && typeof found.value === "object" ? found.value.undo : undefined;
  useLayoutEffect(() => {
    if (undo === undefined) return;
    // First the mouse is seen at the cheese.
    const timer = setTimeout(() => game.showMistake(moves - undo), LOSS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [undo]);
  const next = campaign && PUZZLES.slice(campaign.number).find((puzzle) => isPuzzleOpen(player.value, puzzle));
  return (
    <section
      ref={panel}
      class="flex size-full flex-col items-center justify-center-safe gap-2 overflow-y-auto rounded-card bg-card p-2 text-center shadow-card big:gap-6 big:p-5"
      aria-label={t("cheese.result.title")}
    >
      <div role="alert" class="flex flex-wrap items-center justify-center gap-x-3 big:flex-col big:gap-3">
        <h2 class="text-2xl big:text-3xl">
          {!won
            ? t("cheese.result.lost")
            : campaign?.number === PUZZLES.length
            ? t("cheesePuzzles.result.last")
            : t("cheese.result.won")}
        </h2>
        {won && par && (
          <StarRating
            count={starsForPuzzle(moves, par, hints)}
            class="size-8 animate-[cheese-pop_400ms_ease-out] big:size-16"
          />
        )}
        {won && <p class="w-full text-soft">{verdict(moves, par, hints > 0 && !date)}</p>}
        {undo && <p class="w-full text-soft">{t("cheesePuzzles.result.lostAt", { move: moves - undo + 1 })}</p>}
      </div>
      {won && date
        ? (
          <div class="w-full">
            <CopyField label={t("cheesePuzzles.daily.result")} text={shareText(name, moves, par!, hints)} />
          </div>
        )
        : (
          <div class="flex w-full max-w-sm flex-wrap gap-2 *:flex-auto *:px-2">
            {!won && (
              <Button kind="primary" icon="lucide:undo-2" onClick={() => game.undo(undo)}>
                {t("cheesePuzzles.result.undo")}
              </Button>
            )}
            {won && next && (
              <Button
                kind="primary"
                icon="lucide:arrow-right"
                onClick={() => switchTo(`puzzle/${next.id}`)}
              >
                {t("cheesePuzzles.result.next")}
              </Button>
            )}
            {won && (campaign
              ? <Button icon="lucide:map" onClick={() => switchTo("puzzles")}>{t("cheese.screen.puzzles")}</Button>
              : <Button icon="lucide:arrow-left" onClick={goBack}>{t("cheese.back")}</Button>)}
          </div>
        )}
    </section>
  );
}
