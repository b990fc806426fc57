import "../components/common.ts";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../components/platform/messages.ts";
import { today } from "../components/platform/today.ts";
import { underWayFor } from "../components/platform/under_way.ts";
import { currentProfile } from "../components/players/profiles.ts";
import { forgetOldTypedNames } from "../components/rooms/lessons/class_list.ts";
import { openSaves } from "../components/saves/open.ts";
import { Faces } from "../components/site/Faces.tsx";
import { GAME_LOOKS } from "../components/site/game_looks.ts";
import { Icon, Picture, type PictureName } from "../components/ui/Picture.tsx";
import type { GameId } from "../lib/games.ts";
import { dailyMazeId, dailySizeFor } from "../lib/players/daily_size.ts";

await openSaves();

/** Older things are in their own games' lists. */
const MOST_UNFINISHED = 4;
/** A switch cannot play these. */
const TIMED_CHEESE = "/cheese#play/";

interface Offer {
  address: string;
  label: string;
  picture: PictureName;
  /** For something unfinished. */
  game?: GameId;
}

function offersFor({ id, age } = currentProfile.value): Offer[] {
  const size = dailySizeFor(age);
  const daily = size ? `daily-${size}` : "daily";
  const unfinished = underWayFor(id).slice(0, MOST_UNFINISHED)
    .map(({ game, label, address }): Offer => ({ address, game, label: t(label), picture: GAME_LOOKS[game].picture }));
  const always: Offer[] = [
    // The server does not know the visitor's date.
    {
      address: IS_BROWSER ? `/maze?${dailyMazeId(today(), size)}` : "/maze",
      label: t("site.today.maze"),
      picture: "emoji:compass",
    },
    { address: `/cheese#puzzle/${daily}`, label: t("site.today.puzzle"), picture: "emoji:puzzle-piece" },
    { address: TIMED_CHEESE + daily, label: t("site.today.level"), picture: "emoji:stopwatch" },
    { address: "/stickers", label: t("stickers.title"), picture: "emoji:glowing-star" },
  ];
  return [...unfinished, ...always];
}

/** Who is playing, and what there is for them today. It also has the games' cards say Play or Continue. */
export default function Today(): JSX.Element {
  const [, setVisit] = useState(0);
  useLayoutEffect(() => {
    // Another tab, or a page that Back has returned from, may have begun or finished something.
    const refresh = (): void => setVisit((visit) => visit + 1);
    for (const type of ["pageshow", "storage"]) addEventListener(type, refresh);
  }, []);
  useLayoutEffect(() => {
    const underWay = underWayFor(currentProfile.value.id);
    for (const label of document.querySelectorAll<HTMLElement>("[data-play-label]")) {
      const isUnderWay = underWay.some(({ game }) => game === label.dataset.playLabel);
      label.textContent = t(isUnderWay ? "site.home.continue" : "site.home.play");
    }
  });
  useEffect(() => forgetOldTypedNames(Date.now()), []);

  const offers = offersFor();
  // On a phone, what is unfinished has a row of its own, so that it pushes no daily out of sight.
  const unfinished = offers.filter(({ game }) => game).length;
  return (
    <>
      <Faces />
      <nav
        class="min-w-0 [grid-area:today]"
        aria-label={t("site.today.title")}
        data-from-server={!IS_BROWSER || undefined}
      >
        <ul class="-m-1.5 flex gap-1.5 overflow-x-auto p-1.5 max-sm:portrait:flex-wrap sm:justify-center-safe sm:gap-3 short:gap-1.5">
          {offers.map(({ address, label, picture, game }) => (
            <li
              key={`${address} ${game}`}
              data-game={game}
              data-by-hand={address.startsWith(TIMED_CHEESE) || undefined}
              class="flex max-w-56 min-w-19 flex-1 max-sm:portrait:max-w-none max-sm:portrait:min-w-0 max-sm:portrait:basis-[calc(100%/var(--in-row)-0.375rem)] sm:min-w-36 short:min-w-28"
              style={{ "--in-row": game ? unfinished : offers.length - unfinished }}
            >
              <a
                href={address}
                class={`card relative flex h-16 min-w-0 flex-1 flex-col items-center justify-center px-1 text-center text-xs/3 font-bold transition hover:shadow-raised sm:flex-row sm:gap-2 sm:px-3 sm:text-start sm:text-base/4.5 short:h-11 short:gap-1 short:px-2 short:text-xs/3 ${
                  game ? "ring-2 ring-accent" : ""
                }`}
              >
                <Picture name={picture} class="size-8 sm:size-10 short:size-7" />
                {game && <span class="sr-only">{t("site.today.continue", { game: t(`ui.game.${game}`) })}</span>}
                <span class="line-clamp-2 wrap-anywhere">{label}</span>
                {game && (
                  <Icon
                    name="lucide:play"
                    class="absolute -top-1 -inset-e-1 size-5 rounded-full bg-accent p-1 text-on-accent"
                  />
                )}
              </a>
            </li>
          ))}
        </ul>
      </nav>
    </>
  );
}
