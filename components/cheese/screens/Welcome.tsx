import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import type { Banner } from "../../../lib/cheese/banner.ts";
import { upNext } from "../../../lib/cheese/players.ts";
import { t } from "../../platform/messages.ts";
import { currentProfile, profileName } from "../../players/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { GameFrame, MuteButton } from "../../ui/GameFrame.tsx";
import { BoardPicture, COVER } from "../art/BoardPicture.tsx";
import { titleOf } from "../level_names.ts";
import { goTo } from "../navigation.ts";
import { player, unfinishedLevels } from "../saves.ts";
import { WelcomeBanner } from "./Banner.tsx";

const SCREENS = [
  ["puzzles", "lucide:puzzle"],
  ["levels", "lucide:map"],
  ["editor", "lucide:pencil-ruler"],
  ["help", "lucide:circle-help"],
  ["settings", "lucide:settings"],
  ["about", "lucide:info"],
] as const;

export function CheeseWelcome({ banner }: { banner: Banner }): JSX.Element {
  const unfinished = unfinishedLevels.value.at(0);
  return (
    <GameFrame betweenGames title={t("ui.game.cheese")} tools={<MuteButton />} class="flex flex-col px-3">
      <WelcomeBanner banner={banner} />
      <div class="mx-auto grid min-h-0 w-full max-w-6xl flex-1 grid-rows-[minmax(0,1fr)_auto] gap-3 pt-2 pb-4 sm:portrait:max-w-2xl sm:portrait:grid-rows-[auto_auto] sm:portrait:content-center sm:portrait:gap-8 landscape:grid-cols-[minmax(0,2fr)_minmax(16rem,1fr)] landscape:grid-rows-[minmax(0,1fr)] landscape:items-center landscape:gap-x-[3vw] landscape:short:pt-1 landscape:short:pb-2">
        <div class="m-auto aspect-4/3 max-h-full w-full overflow-hidden rounded-card border-6 border-[#7cc35a] shadow-card">
          <BoardPicture moment={COVER} class="size-full" />
        </div>
        <div class="flex flex-col justify-center gap-3 sm:gap-4 short:gap-2">
          <div class="text-center">
            <h2 class="text-2xl sm:text-4xl short:text-xl">{t("cheese.welcome.heading")}</h2>
            <p class="mx-auto text-balance wrap-anywhere text-soft max-sm:max-w-72 sm:text-lg short:text-sm">
              {unfinished
                ? t("cheese.welcome.unfinished", {
                  name: profileName(currentProfile.value),
                  level: titleOf(unfinished)!,
                })
                : t("cheese.welcome.aim")}
            </p>
          </div>
          <Button
            kind="primary"
            large
            icon="lucide:play"
            disabled={!IS_BROWSER}
            onClick={() => goTo(`play/${unfinished ?? upNext(player.value).id}`)}
          >
            {unfinished ? t("cheese.welcome.continue") : t("cheese.welcome.start")}
          </Button>
          <div class="grid grid-cols-3 gap-2 *:flex-col *:gap-0 *:px-0 big:*:py-3 short:*:text-sm">
            {SCREENS.map(([name, icon]) => (
              <Button
                key={name}
                icon={icon}
                disabled={!IS_BROWSER}
                onClick={() => goTo(name)}
              >
                {t(`cheese.screen.${name}`)}
              </Button>
            ))}
          </div>
        </div>
      </div>
    </GameFrame>
  );
}
