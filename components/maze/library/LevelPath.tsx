import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAZE_PATH } from "../../../lib/maze/levels.ts";
import { dailyMazeId, dailySizeFor } from "../../../lib/players/daily_size.ts";
import { currentProfile } from "../../players/profiles.ts";
import { pageDirection, t } from "../../platform/messages.ts";
import { today } from "../../platform/today.ts";
import { Button } from "../../ui/Button.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import type { MazeApp } from "../app.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { MAZE_THEMES } from "../art/themes.ts";
import { earnedMazeStars } from "../play/bests.ts";
import { MazeChapters } from "../rules/Chapters.tsx";

const todaysId = (): string => dailyMazeId(today(), dailySizeFor(currentProfile.value.age));

/** The number of the first maze without stars or, once all have some, of the first that lacks one. */
export function nextOnPath(): number {
  const firstUnder = (stars: number): number =>
    MAZE_PATH.findIndex((_, index) => (earnedMazeStars.value[`level=${index + 1}`] ?? 0) < stars) + 1;
  return firstUnder(1) || firstUnder(3) || 1;
}

/** The path of mazes, scrolled to the first without stars, and the daily maze. */
export function LevelPath({ app }: { app: MazeApp }): JSX.Element {
  const stars = earnedMazeStars.value;
  const list = useRef<HTMLOListElement>(null);
  const next = nextOnPath() - 1;
  const passed = pageDirection() === "rtl" ? 1 - next : next - 1;
  useEffect(() => void (list.current!.scrollLeft = (list.current!.scrollWidth / MAZE_PATH.length) * passed), [
    next,
  ]);
  const todaysStars = stars[todaysId()];
  return (
    <section class="card min-w-0 shrink-0 p-3">
      <div class="flex items-center justify-between gap-2">
        <h3 class="ps-1 text-xl">{t("maze.path.title")}</h3>
        <Button
          icon="lucide:calendar-days"
          class="px-3"
          disabled={!IS_BROWSER}
          onClick={() => app.leaveFor(`/maze?${todaysId()}`)}
        >
          {t("maze.path.daily")}
          {todaysStars && <StarRating count={todaysStars} class="size-3.5" />}
        </Button>
      </div>
      <ol ref={list} class="relative flex overflow-x-auto pt-2 pb-1 big:flex-wrap big:justify-center big:gap-x-2">
        {MAZE_PATH.map(([theme], index) => (
          <li key={index} class="w-20 shrink-0 even:mt-4">
            <a
              href={`/maze?level=${index + 1}`}
              class="flex flex-col items-center rounded-2xl pt-1"
              aria-current={index === next && "step"}
            >
              <span
                class={`relative mb-1 grid size-16 place-items-center rounded-full shadow-card ${
                  index === next ? "ring-4 ring-accent" : ""
                }`}
                style={{ background: MAZE_THEMES[theme].backdrop?.[0] ?? "#cfe9b4" }}
              >
                <ShapeIcon shapes={MAZE_THEMES[theme][index % 2 ? "goal" : "traveller"]} class="size-11" />
                <span class="absolute -inset-e-1.5 -bottom-1 grid size-6 place-items-center rounded-full bg-card text-sm font-bold shadow-card">
                  {index + 1}
                </span>
              </span>
              <StarRating count={stars[`level=${index + 1}`] ?? 0} class="size-4" />
            </a>
          </li>
        ))}
      </ol>
      <MazeChapters />
    </section>
  );
}
