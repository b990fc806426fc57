import type { ComponentChildren, JSX } from "preact";
import { APP_NAME, type GameId } from "../../lib/games.ts";
import { CandyLandPreview } from "../candyland/board/Preview.tsx";
import { CheesePreview } from "../cheese/art/BoardPicture.tsx";
import { MazePreview } from "../maze/Preview.tsx";
import { MonopolyPreview } from "../monopoly/board/Preview.tsx";
import { t } from "../platform/messages.ts";
import { NewVersionOffer } from "../ui/GameFrame.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { Icon, type IconName, Picture } from "../ui/Picture.tsx";
import { SiteFooter } from "./SitePage.tsx";

interface GameCardProps {
  game: GameId;
  players: string;
  ages: string;
  minutes: string;
  /** A 4:3 picture of the real board. */
  children: ComponentChildren;
}

function Fact({ icon, label, children }: { icon: IconName; label: string; children: string }): JSX.Element {
  return (
    <li class="flex items-center gap-1">
      <Icon name={icon} class="size-4 text-accent-ink" />
      <span class="sr-only">{label}</span>
      {children}
    </li>
  );
}

function GameCard({ game, players, ages, minutes, children }: GameCardProps): JSX.Element {
  return (
    <li data-game={game} class="flex min-w-0">
      <a
        href={`/${game}`}
        class="card group flex w-full flex-col overflow-hidden transition hover:-translate-y-1 hover:shadow-raised"
      >
        <div
          class="aspect-4/3 w-full overflow-hidden bg-accent-tint *:size-full max-sm:portrait:max-h-[15dvh]"
          aria-hidden="true"
        >
          {children}
        </div>
        <div class="flex flex-1 flex-col gap-2 p-3 sm:p-4 short:gap-1 short:p-2">
          <h2 class="text-accent-ink sm:text-2xl short:text-base">{t(`ui.game.${game}`)}</h2>
          <p class="flex-1 leading-snug text-soft max-sm:hidden short:hidden">{t(`site.home.pitch.${game}`)}</p>
          <ul class="flex flex-wrap content-start gap-x-3 text-xs font-bold max-sm:flex-1 sm:text-sm short:flex-1 short:text-xs">
            <Fact icon="lucide:users" label={t("site.home.players")}>{players}</Fact>
            <Fact icon="lucide:cake" label={t("site.home.ages")}>{ages}</Fact>
            <Fact icon="lucide:clock" label={t("site.home.time")}>{t("ui.minutes", { minutes })}</Fact>
          </ul>
          <span
            class="button button-primary mt-1 text-lg"
            data-play-label={game}
            data-play={t("site.home.play")}
            data-continue={t("site.home.continue")}
          >
            {t("site.home.play")}
          </span>
        </div>
      </a>
    </li>
  );
}

/** `waysIn` go beside the title where they fit. `children` go above the games, where a phone shows them at once. */
export function Home({ waysIn, children }: { waysIn?: ComponentChildren; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="flex min-h-dvh flex-col bg-rain">
      <NewVersionOffer />
      <main class="relative mx-auto flex w-full max-w-7xl flex-1 flex-col justify-center gap-4 px-3 pt-4 sm:gap-8 sm:px-6 sm:pt-8 short:gap-2 short:px-3 short:pt-2">
        <LanguageSwitch class="absolute! top-1 right-1.5" />
        <div class="flex flex-wrap items-center justify-around gap-3 short:flex-nowrap short:pr-9">
          <div class="flex shrink-0 items-center gap-3 sm:gap-5 short:gap-2">
            <Picture name="art:logo" class="size-16 -rotate-12 sm:size-28 short:size-12" />
            <div>
              <h1 class="text-4xl sm:text-7xl short:text-4xl">{APP_NAME}</h1>
              <h2 class="font-medium text-soft sm:text-2xl short:text-base">{t("site.home.question")}</h2>
            </div>
          </div>
          {waysIn}
        </div>
        {children}
        <ul class="grid grid-cols-2 gap-3 sm:gap-5 lg:grid-cols-4 short:gap-2 short:landscape:grid-cols-4">
          <GameCard
            game="candyland"
            players="2–6"
            ages="3+"
            minutes="10"
          >
            <CandyLandPreview />
          </GameCard>
          <GameCard
            game="monopoly"
            players="2–8"
            ages="8+"
            minutes="20–120"
          >
            <MonopolyPreview />
          </GameCard>
          <GameCard
            game="maze"
            players="1"
            ages="4+"
            minutes="2–20"
          >
            <MazePreview />
          </GameCard>
          <GameCard
            game="cheese"
            players="1"
            ages="4+"
            minutes="1–20"
          >
            <CheesePreview />
          </GameCard>
        </ul>
      </main>
      <SiteFooter />
    </div>
  );
}
