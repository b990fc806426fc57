import type { JSX } from "preact";
import { TUNES } from "../../../client/cheese/audio/tunes.ts";
import { APP_NAME, GAME_NAMES } from "../../../lib/games.ts";
import { Picture } from "../../ui/Picture.tsx";
import { Screen } from "./Screen.tsx";

const AUTHORS_BLOG = "http://samilkorkmaz.blogspot.com";

/** `blog` is the game's own, where the operator has one. */
export function About({ blog }: { blog: string | null }): JSX.Element {
  return (
    <Screen title="About">
      <div class="card mx-auto flex w-full max-w-lg flex-col items-center gap-3 p-5 text-center">
        <div class="flex items-center">
          <Picture name="art:cheese/mouse-smart" class="size-20" />
          <Picture name="art:cheese/cheese" class="size-24" />
          <Picture name="art:cheese/mouse-stupid" class="size-20 -scale-x-100" />
        </div>
        <h2 class="text-3xl">{GAME_NAMES.cheese}</h2>
        <p class="text-lg">
          Concept by <b>Şamil Korkmaz</b>, copyright 2015.
        </p>
        <a class="link flex min-h-11 items-center" href={blog ?? AUTHORS_BLOG} target="_blank" rel="noopener">
          {blog ? "The game's blog" : "Şamil Korkmaz's blog"}
        </a>
        <h3 class="text-xl">The music</h3>
        <ul class="text-soft">{Object.values(TUNES).map(({ title }) => <li key={title}>{title}</li>)}</ul>
        <p class="text-sm text-soft">
          The tunes are in the public domain. Their arrangements, the figures, the mice and the cats were made for{" "}
          {APP_NAME}. See <a class="link" href="/credits">credits and rights</a> for the rest.
        </p>
      </div>
    </Screen>
  );
}
