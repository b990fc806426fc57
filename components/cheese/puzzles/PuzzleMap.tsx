import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type CampaignPuzzle,
  isPuzzleOpen,
  nextPuzzle,
  PUZZLE_CHAPTERS,
  PUZZLES,
  puzzleStarsEarned,
  puzzleStarsOf,
} from "../../../lib/cheese/puzzles/campaign.ts";
import type { PuzzleTool } from "../../../lib/cheese/puzzles/rating.ts";
import { dailySizeFor } from "../../../lib/players/daily_size.ts";
import { t } from "../../platform/messages.ts";
import { currentProfile } from "../../players/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon, Picture, type PictureName } from "../../ui/Picture.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import { PlanPicture } from "../art/PlanPicture.tsx";
import { puzzleTitle, todaysDaily } from "../level_names.ts";
import { goTo } from "../navigation.ts";
import { player } from "../saves.ts";
import { mapLabel } from "../screens/map_label.ts";
import { StarTotal } from "../screens/StarTotal.tsx";
import { Screen } from "../screens/Screen.tsx";

const TOOL_PICTURES: Record<PuzzleTool, PictureName> = {
  lure: "art:cheese/mouse-smart",
  slot: "emoji:puzzle-piece",
  fence: "art:cheese/fence-across",
  bomb: "emoji:bomb",
  smell: "emoji:nose",
  cat: "art:cheese/cat",
};

function PuzzleButton({ puzzle }: { puzzle: CampaignPuzzle }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [stars, isOpen] = [puzzleStarsOf(player.value, puzzle.id), isPuzzleOpen(player.value, puzzle)];
  const isNext = nextPuzzle(player.value) === puzzle;
  useLayoutEffect(() => void (isNext && button.current!.focus()), []);
  return (
    <button
      ref={button}
      type="button"
      class="flex scroll-m-16 flex-col items-center gap-1 rounded-xl pb-1 transition enabled:hover:-translate-y-0.5 disabled:cursor-default aria-[current=step]:bg-accent-tint aria-[current=step]:shadow-[0_0_0_4px_var(--color-accent)]"
      disabled={!isOpen}
      aria-current={isNext && "step"}
      aria-label={mapLabel(puzzleTitle(puzzle), isOpen, stars)}
      onClick={() => goTo(`puzzle/${puzzle.id}`)}
    >
      <PlanPicture plan={puzzle} unsolved={stars === 0} class={`w-full ${isOpen ? "" : "opacity-45"}`} />
      <span class="flex items-center gap-1 font-display text-sm leading-none font-semibold">
        {puzzle.number}
        {isOpen
          ? <StarRating count={stars} class="size-3.5 sm:size-4" />
          : <Icon name="lucide:lock" class="size-3.5 text-soft" />}
      </span>
    </button>
  );
}

export function PuzzleMap(): JSX.Element {
  return (
    <Screen title={t("cheese.screen.puzzles")}>
      <div class="grid gap-3 sm:grid-cols-2">
        <StarTotal stars={puzzleStarsEarned(player.value)} most={PUZZLES.length * 3} />
        <Button
          icon="lucide:calendar-days"
          class="min-h-13"
          onClick={() => goTo(`puzzle/${todaysDaily(dailySizeFor(currentProfile.value.age))}`)}
        >
          {t("cheesePuzzles.daily.button")}
          <StarRating count={puzzleStarsOf(player.value, todaysDaily(dailySizeFor(currentProfile.value.age)))} />
        </Button>
      </div>
      {PUZZLE_CHAPTERS.map(({ tool, puzzles }) => (
        <section key={tool} class="card flex flex-col gap-3 p-3">
          <h2 class="flex items-center gap-2 text-xl">
            <Picture name={TOOL_PICTURES[tool]} />
            {t(`cheesePuzzles.chapter.${tool}`)}
          </h2>
          <div class="grid grid-cols-4 gap-2.5 lg:grid-cols-8">
            {puzzles.map((puzzle) => <PuzzleButton key={puzzle.id} puzzle={puzzle} />)}
          </div>
        </section>
      ))}
    </Screen>
  );
}
