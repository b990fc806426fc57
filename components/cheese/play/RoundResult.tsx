import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Difficulty } from "../../../lib/cheese/level.ts";
import { LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { piecesInTray } from "../../../lib/cheese/moves.ts";
import { easierFor, maySkip, scoreAt, withSkip } from "../../../lib/cheese/players.ts";
import { type Round, starsFor } from "../../../lib/cheese/round.ts";
import { formatNumber, t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import { SHARED_PREFIX } from "../level_names.ts";
import { goBack, switchTo } from "../navigation.ts";
import { player, updatePlayer } from "../saves.ts";
import type { RoundSetup, Scoring } from "./session.ts";

function tenths(seconds: number): string {
  return formatNumber(seconds, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** `seconds` is among the player's times by now. */
function standing({ id, difficulty }: Scoring, seconds: number): string {
  const { [difficulty]: best = seconds, unknown = Infinity } = scoreAt(player.value, id).bestSeconds ?? {};
  const name = t(`cheese.difficulty.${difficulty}.name`);
  if (best < seconds) return t("cheese.result.best", { difficulty: name, seconds: tenths(best) });
  return unknown < seconds
    ? t("cheese.result.earlierBest", { seconds: tenths(unknown) })
    : t("cheese.result.newBest", { difficulty: name });
}

function Victory({ round, setup: { scoring } }: { round: Round; setup: RoundSetup }): JSX.Element {
  const time = t("cheese.result.time", { seconds: tenths(round.seconds) });
  if (!scoring) return <p>{time}</p>;
  const stars = starsFor(round, scoring.parSeconds);
  const advice = [t("cheese.result.cameNear"), t("cheese.result.beatPar", { par: scoring.parSeconds })];
  return (
    <>
      <span>
        <StarRating
          count={stars}
          class="size-12 animate-[cheese-pop_400ms_ease-out_backwards] nth-2:[animation-delay:200ms] nth-3:[animation-delay:400ms] big:size-16 short:size-10"
        />
      </span>
      <p>
        {time} {advice[stars - 1] ?? standing(scoring, round.seconds)}
      </p>
    </>
  );
}

function Defeat({ round, setup }: { round: Round; setup: RoundSetup }): JSX.Element {
  const left = piecesInTray(round).length;
  return (
    <>
      <Picture name="emoji:mouse-face" class="size-12 big:size-20 short:hidden low-panel:hidden" />
      <p>{left === 1 ? t("cheese.result.onePieceLeft") : setup.tip}</p>
    </>
  );
}

interface RoundResultProps {
  round: Round;
  setup: RoundSetup;
  onRetry(): void;
  onEase(difficulty: Difficulty): void;
}

/** It takes the tray's place, so that the finished picture, or the way that the mouse got in, stays in view. */
export function RoundResult({ round, setup, onRetry, onEase }: RoundResultProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current!.querySelector("button")!.focus(), []);

  const { campaign, scoring } = setup;
  const won = round.outcome === "won";
  const next = campaign && LEVELS.at(campaign.number);
  const playNext = (): void => switchTo(`play/${next!.id}`);
  const skip = (): void => {
    updatePlayer(setup.owner.id, (player) => withSkip(player, campaign!.id));
    playNext();
  };
  const goesOn = won && next;
  const easier = scoring && easierFor(player.value, scoring.id);
  return (
    <section
      ref={panel}
      class="flex size-full [container-type:size] flex-col items-center justify-center-safe gap-3 overflow-y-auto rounded-card bg-card p-3 text-center shadow-card big:gap-6 big:p-5"
      aria-label={t("cheese.result.title")}
    >
      <div
        role="alert"
        class="flex flex-col items-center gap-1 leading-snug text-soft big:gap-3 short:text-sm"
      >
        <h2 class="text-2xl text-ink big:text-3xl short:text-xl">
          {!won ? t("cheese.result.lost") : campaign && !next ? t("cheese.result.wonAll") : t("cheese.result.won")}
        </h2>
        {won ? <Victory round={round} setup={setup} /> : <Defeat round={round} setup={setup} />}
      </div>
      <div class="flex w-full max-w-sm flex-wrap gap-2 *:flex-auto *:gap-1 *:px-1.5 *:first:min-h-12 *:first:w-full low-panel:*:first:w-auto *:first:text-lg">
        {goesOn && (
          <Button kind="primary" icon="lucide:arrow-right" onClick={playNext}>{t("cheese.result.next")}</Button>
        )}
        <Button kind={goesOn ? "plain" : "primary"} icon="lucide:rotate-ccw" onClick={onRetry}>
          {t("cheese.result.retry")}
        </Button>
        {easier && (
          <Button icon="lucide:snail" onClick={() => onEase(easier)}>
            {t("cheese.result.easier", { difficulty: t(`cheese.difficulty.${easier}.name`) })}
          </Button>
        )}
        {next && maySkip(player.value, campaign) && (
          <Button icon="lucide:skip-forward" onClick={skip}>{t("cheese.result.skip")}</Button>
        )}
        {setup.name.startsWith(SHARED_PREFIX)
          ? <Button icon="lucide:arrow-left" onClick={goBack}>{t("cheese.back")}</Button>
          : <Button icon="lucide:map" onClick={() => switchTo("levels")}>{t("cheese.screen.levels")}</Button>}
      </div>
    </section>
  );
}
