import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Banner } from "../../../lib/cheese/banner.ts";
import { upNext } from "../../../lib/cheese/players.ts";
import { t } from "../../platform/messages.ts";
import { currentProfile, profileName } from "../../players/profiles.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { GameFrame, MuteButton } from "../../ui/GameFrame.tsx";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { BoardPicture, COVER } from "../art/BoardPicture.tsx";
import { titleOf } from "../level_names.ts";
import { goTo } from "../navigation.ts";
import { player, unfinishedLevels } from "../saves.ts";
import { WelcomeBanner } from "./Banner.tsx";

const SCREENS = [
  ["levels", "lucide:map"],
  ["editor", "lucide:pencil-ruler"],
] as const;
const QUIET_SCREENS = [
  ["help", "lucide:circle-help"],
  ["settings", "lucide:settings"],
  ["about", "lucide:info"],
] as const;

interface WayInProps {
  picture: PictureName;
  name: string;
  hint: string;
  /** The other game needs a pointer or a keyboard. */
  takesSwitches?: true;
  onClick(): void;
}

/** One of the two games, told by its picture. */
function WayIn({ picture, name, hint, takesSwitches, onClick }: WayInProps): JSX.Element {
  const hintId = useId();
  return (
    <div class="min-w-0 text-center" data-choices={takesSwitches} data-by-hand={!takesSwitches || undefined}>
      <Button
        kind="primary"
        class="w-full flex-col gap-0 px-1 py-2 short:py-1"
        aria-describedby={hintId}
        disabled={!IS_BROWSER}
        onClick={onClick}
      >
        <Picture name={picture} class="mb-1 size-14 rounded-full bg-white p-1.5 big:size-24 big:p-3 short:size-10" />
        <span class="text-xl leading-tight big:text-2xl">{name}</span>
      </Button>
      <p id={hintId} class="mt-1.5 text-sm/4 font-bold text-soft big:text-base">{hint}</p>
    </div>
  );
}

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
            <p class="mx-auto text-balance wrap-anywhere text-soft max-sm:max-w-72 sm:text-lg short:sr-only">
              {unfinished
                ? t("cheese.welcome.unfinished", {
                  name: profileName(currentProfile.value),
                  level: titleOf(unfinished)!,
                })
                : t("cheese.welcome.aim")}
            </p>
          </div>
          <div class="grid grid-cols-2 gap-3">
            <WayIn
              picture="emoji:stopwatch"
              name={unfinished ? t("cheese.welcome.continue") : t("cheese.welcome.start")}
              hint={t("cheese.welcome.timed")}
              onClick={() => goTo(`play/${unfinished ?? upNext(player.value).id}`)}
            />
            <WayIn
              picture="emoji:puzzle-piece"
              name={t("cheese.screen.puzzles")}
              hint={t("cheese.welcome.untimed")}
              takesSwitches
              onClick={() => goTo("puzzles")}
            />
          </div>
          <div class="flex flex-wrap justify-center gap-x-1 gap-y-2">
            {SCREENS.map(([name, icon]) => (
              <Button
                key={name}
                icon={icon}
                class="flex-auto gap-1 px-1.5"
                data-by-hand={name === "levels" || undefined}
                disabled={!IS_BROWSER}
                onClick={() => goTo(name)}
              >
                {t(`cheese.screen.${name}`)}
              </Button>
            ))}
            <div class="flex">
              {QUIET_SCREENS.map(([name, icon]) => (
                <IconButton
                  key={name}
                  icon={icon}
                  label={t(`cheese.screen.${name}`)}
                  disabled={!IS_BROWSER}
                  onClick={() => goTo(name)}
                />
              ))}
            </div>
          </div>
        </div>
      </div>
    </GameFrame>
  );
}
