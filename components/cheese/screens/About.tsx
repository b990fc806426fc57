import type { JSX } from "preact";
import { APP_NAME } from "../../../lib/games.ts";
import { rich, t } from "../../platform/messages.ts";
import { MouseArt, Sprite } from "../art/FigureArt.tsx";
import { TUNES } from "../audio/tunes.ts";
import { Screen } from "./Screen.tsx";

const AUTHORS_BLOG = "http://samilkorkmaz.blogspot.com";

/** `blog` is the game's own, where the operator has one. */
export function About({ blog }: { blog: string | null }): JSX.Element {
  return (
    <Screen title={t("cheese.screen.about")}>
      <div class="card mx-auto flex w-full max-w-lg flex-col items-center gap-3 p-5 text-center">
        <svg viewBox="-11 -3.2 22 6.4" class="w-full max-w-sm" aria-hidden="true">
          <MouseArt picture="art:cheese/mouse-smart" pose={{ x: -5.5, y: 0.5, heading: -0.1 }} phase={1} />
          <Sprite name="art:cheese/cheese" at={{ x: 0, y: 0 }} size={7} />
          <MouseArt picture="art:cheese/mouse-stupid" pose={{ x: 5.5, y: 0.5, heading: 3.25 }} phase={3} />
        </svg>
        <h2 class="text-3xl">{t("ui.game.cheese")}</h2>
        <p class="text-lg">
          {rich("cheeseMenus.about.concept", { b: (text) => <b>{text}</b> })}
        </p>
        <a class="link flex min-h-11 items-center" href={blog ?? AUTHORS_BLOG} target="_blank" rel="noopener">
          {blog ? t("cheeseMenus.about.gameBlog") : t("cheeseMenus.about.authorBlog")}
        </a>
        <h3 class="text-xl">{t("cheeseMenus.about.music")}</h3>
        <ul class="text-soft">
          {Object.values(TUNES).map(({ id }) => <li key={id}>{t(`cheeseMenus.tune.${id}`)}</li>)}
        </ul>
        <p class="text-sm text-soft">
          {rich("cheeseMenus.about.rights", {
            site: APP_NAME,
            link: (text) => <a class="link" href="/credits">{text}</a>,
          })}
        </p>
      </div>
    </Screen>
  );
}
