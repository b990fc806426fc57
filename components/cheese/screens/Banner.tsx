import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ADSENSE_SCRIPT, type AdSenseBanner, type Banner, type OwnBanner } from "../../../lib/cheese/banner.ts";
import { GAME_IDS } from "../../../lib/games.ts";
import { t } from "../../platform/messages.ts";
import { GAME_LOOKS } from "../../site/game_looks.ts";
import { Picture } from "../../ui/Picture.tsx";

/** Asks AdSense to fill the advert element that is on the page, loading its script the first time. */
function requestAdvert({ publisher }: AdSenseBanner): void {
  const page = globalThis as { adsbygoogle?: { push(request: object): void } };
  if (!page.adsbygoogle) {
    page.adsbygoogle = [] as object[];
    const src = `${ADSENSE_SCRIPT}?client=ca-${publisher}`;
    document.head.append(
      Object.assign(document.createElement("script"), { src, async: true, crossOrigin: "anonymous" }),
    );
  }
  try {
    page.adsbygoogle.push({});
  } catch (error) {
    // The network's trouble must not stop the game.
    console.warn(error);
  }
}

const OTHER_GAMES = GAME_IDS.filter((game) => game !== "cheese");

function OtherGames(): JSX.Element {
  return (
    <>
      <span class="me-1 text-sm font-bold text-soft max-sm:hidden">{t("cheese.banner.also")}</span>
      {OTHER_GAMES.map((game) => (
        <a
          key={game}
          href={`/${game}`}
          data-game={game}
          class="flex h-11 items-center gap-1 rounded-full bg-accent-tint px-2 font-display text-sm/none font-medium text-accent-ink -outline-offset-2 hover:underline sm:px-4"
        >
          <Picture name={GAME_LOOKS[game].picture} class="size-6 max-[25rem]:size-4" />
          {t(`ui.game.${game}`)}
        </a>
      ))}
    </>
  );
}

function Own({ text = t("cheese.banner.advert"), image, link }: OwnBanner): JSX.Element {
  const content = image ? <img src={image} alt={text} class="h-full max-w-full object-contain" /> : text;
  const classes = "flex h-full min-w-0 items-center font-bold";
  return link
    ? <a href={link} target="_blank" rel="sponsored noopener" class={`link ${classes}`}>{content}</a>
    : <p class={classes}>{content}</p>;
}

function AdSense(banner: AdSenseBanner): JSX.Element {
  useEffect(() => requestAdvert(banner), []);
  return (
    <ins
      class="adsbygoogle block h-[50px] w-80"
      data-ad-client={`ca-${banner.publisher}`}
      data-ad-slot={banner.slot}
      data-tag-for-age-treatment="1"
      data-tag-for-child-directed-treatment="1"
    />
  );
}

/** Its height is fixed, so that nothing moves when an advert arrives, or fails to. */
export function WelcomeBanner({ banner }: { banner: Banner }): JSX.Element {
  return (
    <aside
      class="flex h-[50px] shrink-0 items-center justify-center gap-1 overflow-hidden"
      aria-label={banner.kind === "games" ? t("cheese.banner.games") : t("cheese.banner.advert")}
    >
      {banner.kind === "games" && <OtherGames />}
      {banner.kind === "own" && <Own {...banner} />}
      {banner.kind === "adsense" && <AdSense {...banner} />}
    </aside>
  );
}
