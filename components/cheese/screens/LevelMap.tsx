import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type CampaignLevel,
  type Chapter,
  CHAPTERS,
  levelCalled,
  LEVELS,
} from "../../../lib/cheese/levels/campaign.ts";
import { isUnlocked, scoreAt, starsEarned, upNext } from "../../../lib/cheese/players.ts";
import { lastingUrl } from "../../platform/lasting_files.ts";
import { dailySizeFor } from "../../../lib/players/daily_size.ts";
import { t } from "../../platform/messages.ts";
import { currentProfile } from "../../players/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon, Picture } from "../../ui/Picture.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import { FigureArt } from "../art/FigureArt.tsx";
import { THEME_LOOKS } from "../art/looks.ts";
import { dailyScoreId, numberedTitle, titleOf, todaysDaily } from "../level_names.ts";
import { goTo } from "../navigation.ts";
import { player, unfinishedLevels } from "../saves.ts";
import { DifficultyChoice } from "./DifficultyChoice.tsx";
import { mapLabel } from "./map_label.ts";
import { StarTotal } from "./StarTotal.tsx";
import { Screen } from "./Screen.tsx";

const LEVEL_CLASSES = `relative flex scroll-m-16 flex-col items-center gap-1 rounded-2xl bg-card p-1.5 text-accent
  shadow-card transition enabled:hover:-translate-y-0.5 disabled:cursor-default disabled:text-line md:px-4
  aria-[current=step]:shadow-[0_0_0_4px_var(--color-accent)] aria-[current=step]:outline-offset-4`;

function LevelButton({ level }: { level: CampaignLevel }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const { stars } = scoreAt(player.value, level.id);
  const unlocked = isUnlocked(player.value, level);
  const isNext = upNext(player.value) === level;
  useLayoutEffect(() => void (isNext && button.current!.focus()), []);
  return (
    <button
      ref={button}
      type="button"
      class={LEVEL_CLASSES}
      disabled={!unlocked}
      aria-current={isNext && "step"}
      aria-label={mapLabel(numberedTitle(level.number, level.figure), unlocked, stars)}
      onClick={() => goTo(`play/${level.id}`)}
    >
      <span class="absolute -top-1.5 -inset-s-1 grid size-6 place-items-center rounded-full bg-ink font-display text-sm text-paper">
        {level.number}
      </span>
      <FigureArt figure={level.figure} hidden={stars === 0} class="aspect-square w-full" />
      {unlocked
        ? <StarRating count={stars} class="size-4 md:size-5" />
        : <Icon name="lucide:lock" class="size-4 text-soft md:size-5" />}
    </button>
  );
}

function ChapterCard({ chapter: { theme, levels } }: { chapter: Chapter }): JSX.Element {
  const { floor, frame, props } = THEME_LOOKS[theme];
  return (
    <section
      class="flex flex-col gap-3 rounded-card border-4 bg-size-[7rem] p-2.5 shadow-card dark:bg-[#8d86a3] dark:bg-blend-multiply"
      style={{ backgroundImage: `url("${lastingUrl(floor)}")`, borderColor: frame }}
    >
      <div class="flex items-center gap-1">
        <h2 class="me-auto rounded-full bg-card px-4 py-1 text-lg">{t(`cheeseMenus.chapter.${theme}`)}</h2>
        {props.map((picture) => <Picture key={picture} name={picture} />)}
      </div>
      <div class="grid grid-cols-4 gap-2">
        {levels.map(({ id }) => <LevelButton key={id} level={levelCalled(id)!} />)}
      </div>
    </section>
  );
}

function UnfinishedRounds(): JSX.Element | null {
  if (unfinishedLevels.value.length === 0) return null;
  return (
    <section class="flex flex-wrap items-center gap-2" aria-label={t("cheeseMenus.map.unfinished")}>
      <h2 class="text-lg">{t("cheeseMenus.map.toFinish")}</h2>
      {unfinishedLevels.value.map((name) => (
        <Button
          key={name}
          icon="lucide:play"
          class="px-3"
          onClick={() => goTo(`play/${name}`)}
        >
          {titleOf(name)}
        </Button>
      ))}
    </section>
  );
}

export function LevelMap(): JSX.Element {
  const daily = todaysDaily(dailySizeFor(currentProfile.value.age));
  return (
    <Screen title={t("cheese.screen.levels")}>
      <div class="grid items-center gap-3 sm:grid-cols-[minmax(0,1fr)_auto] lg:grid-cols-[minmax(0,1fr)_auto_1fr]">
        <StarTotal stars={starsEarned(player.value)} most={LEVELS.length * 3} />
        <div class="flex flex-wrap gap-2 *:min-h-13 *:flex-auto *:gap-1.5 *:px-2 *:whitespace-nowrap">
          <Button icon="lucide:calendar-days" onClick={() => goTo(`play/${daily}`)}>
            {t("cheese.title.daily")}
            <StarRating count={scoreAt(player.value, dailyScoreId(daily)).stars} class="size-3" />
          </Button>
          <Button icon="lucide:sliders-horizontal" onClick={() => goTo("settings")}>
            {t("cheese.title.freePlay")}
          </Button>
        </div>
        <div class="sm:max-lg:col-span-2">
          <DifficultyChoice hideLegend />
        </div>
      </div>
      <UnfinishedRounds />
      <div class="grid gap-4 landscape:grid-cols-2">
        {CHAPTERS.map((chapter) => <ChapterCard key={chapter.theme} chapter={chapter} />)}
      </div>
    </Screen>
  );
}
