import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CHAPTER_THEMES, MAZE_CHAPTERS, type MazeChapter, puzzlesOf } from "../../../lib/maze/rules/chapters.ts";
import { t } from "../../platform/messages.ts";
import { today } from "../../platform/today.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon, Picture } from "../../ui/Picture.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import { pieceIcon } from "../art/pieces.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { MAZE_THEMES } from "../art/themes.ts";
import { earnedMazeStars } from "../play/bests.ts";
import { RULE_PIECES } from "./RulePanel.tsx";

const STOP =
  "flex min-w-20 flex-col items-center gap-0.5 rounded-2xl px-1 pt-1 text-center text-sm leading-tight font-bold";
const DISC = "grid size-16 place-items-center rounded-2xl shadow-card";

function starsOf(puzzle: string): number {
  return earnedMazeStars.value[`puzzle=${puzzle}`] ?? 0;
}

function chapterName(chapter: MazeChapter): string {
  return t(`maze.rule.${chapter}.name`);
}

function ChapterPicture({ chapter }: { chapter: MazeChapter }): JSX.Element {
  const theme = CHAPTER_THEMES[chapter];
  const rules = chapter === "mixed" ? ["keys", "arrows", "switches", "cat"] as const : [chapter];
  return (
    <span
      class={`${DISC} ${chapter === "mixed" ? "grid-cols-2 p-1" : ""}`}
      style={{ background: MAZE_THEMES[theme].backdrop?.[0] ?? "#cfe9b4" }}
    >
      {rules.map((rule) => (
        <ShapeIcon
          key={rule}
          shapes={pieceIcon(RULE_PIECES[rule], theme)}
          class={rules.length > 1 ? "size-7" : "size-12"}
        />
      ))}
    </span>
  );
}

function ChapterDialog({ chapter, onClose }: { chapter: MazeChapter; onClose(): void }): JSX.Element {
  const puzzles = puzzlesOf(chapter);
  const next = puzzles.find((id) => starsOf(id) === 0);
  return (
    <Dialog title={chapterName(chapter)} onClose={onClose}>
      <ol class="grid grid-cols-2 gap-2 p-1">
        {puzzles.map((id, index) => (
          <li key={id}>
            <a
              href={`/maze?puzzle=${id}`}
              class={`flex h-full min-h-18 items-center gap-2 rounded-2xl bg-sunken p-2 ${
                id === next ? "ring-4 ring-accent" : ""
              }`}
              aria-current={id === next && "step"}
              autofocus={id === next}
            >
              <span class="font-display text-2xl font-semibold text-accent-ink">{index + 1}</span>
              <span class="min-w-0 text-sm leading-tight font-bold wrap-anywhere">
                <span class="block">{t(`maze.puzzle.${id}`)}</span>
                <StarRating count={starsOf(id)} />
              </span>
            </a>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

/** The path's second row: the six chapters of mazes with rules, and the day's. */
export function MazeChapters(): JSX.Element {
  const [opened, setOpened] = useState<MazeChapter | null>(null);
  // The server's page is kept from one day to the next.
  const day = IS_BROWSER ? today() : null;
  return (
    <>
      <ol
        class="relative mt-1 flex overflow-x-auto border-t-2 border-line pt-2 pb-1 big:justify-center big:gap-x-2"
        aria-label={t("maze.rules.book")}
      >
        {MAZE_CHAPTERS.map((chapter) => (
          <li key={chapter} class="shrink-0">
            <button
              type="button"
              class={`${STOP} cursor-pointer`}
              disabled={!IS_BROWSER}
              onClick={() => setOpened(chapter)}
            >
              <ChapterPicture chapter={chapter} />
              {chapterName(chapter)}
              <span class="flex items-center gap-1 text-xs text-soft">
                <Picture name="emoji:star" class="size-3.5" />
                {puzzlesOf(chapter).reduce((sum, id) => sum + starsOf(id), 0)}/{puzzlesOf(chapter).length * 3}
              </span>
            </button>
          </li>
        ))}
        {day && (
          <li class="shrink-0">
            <a href={`/maze?puzzle=${day}`} class={STOP}>
              <span class={`${DISC} bg-accent-tint text-accent-ink`}>
                <Icon name="lucide:calendar-days" class="size-9" />
              </span>
              {t("maze.rules.daily")}
              <StarRating count={starsOf(day)} class="size-3.5" />
            </a>
          </li>
        )}
      </ol>
      {opened && <ChapterDialog chapter={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
