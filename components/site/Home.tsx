import type { ComponentChildren, JSX } from "preact";
import { APP_NAME, GAME_IDS, type GameId } from "../../lib/games.ts";
import { CandyLandPreview } from "../candyland/board/Preview.tsx";
import { CheesePreview } from "../cheese/art/BoardPicture.tsx";
import { MazePreview } from "../maze/Preview.tsx";
import { MonopolyPreview } from "../monopoly/board/Preview.tsx";
import { t } from "../platform/messages.ts";
import { NewVersionOffer } from "../ui/GameFrame.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { Icon, type IconName, Picture } from "../ui/Picture.tsx";
import { GAME_LOOKS } from "./game_looks.ts";
import { SiteFooter } from "./SitePage.tsx";

/** A 4:3 picture of each game's real board. */
const PREVIEWS: Record<GameId, (props: object) => JSX.Element> = {
  candyland: CandyLandPreview,
  monopoly: MonopolyPreview,
  maze: MazePreview,
  cheese: CheesePreview,
};

function Fact({ icon, label, children }: { icon: IconName; label: string; children: string }): JSX.Element {
  return (
    <li class="flex items-center gap-1">
      <Icon name={icon} class="size-4 text-accent-ink" />
      <span class="sr-only">{label}</span>
      {children}
    </li>
  );
}

function GameCard({ game }: { game: GameId }): JSX.Element {
  const [{ players, ages, minutes }, Preview] = [GAME_LOOKS[game], PREVIEWS[game]];
  return (
    <li data-game={game} class="flex min-w-0">
      <a
        href={`/${game}`}
        class="card group relative flex w-full flex-col overflow-hidden transition hover:-translate-y-1 hover:shadow-raised"
      >
        <div
          class="aspect-4/3 w-full overflow-hidden bg-accent-tint *:size-full max-sm:portrait:h-[16dvh] sm:portrait:max-h-[19dvh] short:h-[22dvh]"
          aria-hidden="true"
        >
          <Preview />
        </div>
        <div class="flex flex-1 flex-col gap-0.5 px-2.5 py-1.5 sm:gap-2 sm:p-4 short:gap-1 short:p-2">
          <h2 class="text-accent-ink sm:text-2xl short:text-base">{t(`ui.game.${game}`)}</h2>
          <ul class="flex flex-1 flex-wrap content-start gap-x-3 text-xs font-bold sm:text-sm short:text-xs">
            <Fact icon="lucide:users" label={t("site.home.players")}>{players}</Fact>
            <Fact icon="lucide:cake" label={t("site.home.ages")}>{ages}</Fact>
            <Fact icon="lucide:clock" label={t("site.home.time")}>{t("ui.minutes", { minutes })}</Fact>
          </ul>
          <span
            class="button button-primary mt-1 text-lg not-big:mt-0.5 not-big:mb-1 not-big:min-h-8 not-big:text-base"
            data-play-label={game}
          >
            {t("site.home.play")}
          </span>
        </div>
      </a>
    </li>
  );
}

interface HomeProps {
  /** The players' faces and what there is for them, which place themselves in the areas `faces` and `today`. */
  today: ComponentChildren;
  /** Rooms and codes. */
  waysIn?: ComponentChildren;
  /** These go above the games, where a phone shows them at once. */
  children?: ComponentChildren;
}

export function Home({ today, waysIn, children }: HomeProps): JSX.Element {
  return (
    <div class="flex min-h-dvh flex-col bg-rain" data-home>
      <NewVersionOffer />
      <main class="mx-auto flex w-full max-w-7xl flex-1 flex-col justify-center gap-3 px-3 pt-1.5 max-sm:min-h-dvh max-sm:pb-2 sm:gap-6 sm:px-6 sm:pt-5 short:gap-2 short:px-3 short:pt-1">
        <div class="group/top grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-1 gap-y-2 [grid-template-areas:'title_faces_language'_'today_today_today'] sm:gap-x-3 sm:gap-y-6 short:gap-y-1.5">
          <div class="flex items-center gap-1.5 [grid-area:title] sm:gap-5 short:gap-2">
            {/* The name, and then the logo, give way to a large family's faces. */}
            <Picture
              name="art:logo"
              class="size-10 -rotate-12 max-sm:group-has-data-packed/top:hidden sm:size-24 short:size-10"
            />
            <div class="max-lg:group-has-data-packed/top:sr-only max-sm:group-has-data-crowded/top:sr-only">
              <h1 class="text-2xl sm:text-6xl short:text-2xl">{APP_NAME}</h1>
              <h2 class="text-2xl font-medium text-soft not-big:sr-only">{t("site.home.question")}</h2>
            </div>
          </div>
          {today}
          <LanguageSwitch class="[grid-area:language]" />
        </div>
        {children}
        <ul data-choices class="grid grid-cols-2 gap-3 sm:gap-5 lg:grid-cols-4 short:gap-2 short:landscape:grid-cols-4">
          {GAME_IDS.map((game) => <GameCard key={game} game={game} />)}
        </ul>
        {waysIn}
      </main>
      <SiteFooter />
    </div>
  );
}
