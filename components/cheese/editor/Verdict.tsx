import { useSignal } from "@preact/signals";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LevelPlan } from "../../../lib/cheese/plan.ts";
import type { PuzzleRating } from "../../../lib/cheese/puzzles/rating.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useCheeseJob } from "../jobs.ts";

function describeRating(rating: PuzzleRating): string {
  if (rating.verdict !== "winnable") return t(`cheeseEditor.verdict.${rating.verdict}`);
  return `${t("cheeseEditor.verdict.winnable", { par: rating.par })} ${t(`cheeseEditor.grade.${rating.grade}`)}`;
}

/** What the solver makes of a playable plan. It starts again at each change but one of title. */
export function Verdict({ plan }: { plan: LevelPlan }): JSX.Element {
  const key = JSON.stringify({ ...plan, title: "" });
  const [stoppedAt, setStoppedAt] = useState<string>();
  const tried = useSignal(0);
  const isStopped = stoppedAt === key;
  const rating = useCheeseJob<PuzzleRating>(
    key,
    isStopped ? undefined : (jobs) => {
      tried.value = 0;
      return jobs.ratePuzzle(plan, proxy((count: number) => void (tried.value = count)));
    },
  );
  const isLong = !rating && !isStopped && tried.value > 0;
  const answer = rating && (rating.ok ? describeRating(rating.value) : rating.error);
  return (
    <div class="flex w-full items-center gap-2">
      <p class="flex-1">
        <span role="status">
          {answer ?? (isStopped ? t("cheeseEditor.verdict.stopped") : t("cheeseEditor.verdict.solving"))}
        </span>
        {isLong && (
          <span class="block font-medium text-soft">{t("cheeseEditor.verdict.tried", { count: tried.value })}</span>
        )}
      </p>
      {isLong && <Button class="px-3" onClick={() => setStoppedAt(key)}>{t("cheeseEditor.verdict.stop")}</Button>}
      {isStopped && (
        <Button class="px-3" onClick={() => setStoppedAt(undefined)}>{t("cheeseEditor.verdict.solve")}</Button>
      )}
    </div>
  );
}
