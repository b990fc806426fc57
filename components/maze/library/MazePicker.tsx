import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import type { MazeCard } from "../../../lib/maze/card.ts";
import { t } from "../../platform/messages.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Picture.tsx";
import type { MazeApp } from "../app.ts";
import { EXPLORER } from "../art/figures.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { COMPUTING_PAGE } from "../saves/carried.ts";
import { SavedDrafts, SavedWalks } from "../saves/SavedLists.tsx";
import { Gallery } from "./Gallery.tsx";
import { LevelPath, nextOnPath } from "./LevelPath.tsx";

interface MazePickerProps {
  app: MazeApp;
  cards: readonly MazeCard[];
  onLoad(): void;
}

/** The page before any maze is loaded. */
export function MazePicker({ app, cards, onLoad }: MazePickerProps): JSX.Element {
  const next = nextOnPath();
  return (
    <div class="h-full overflow-y-auto">
      <div class="mx-auto flex max-w-6xl flex-col gap-4 px-4 pb-6">
        <div class="flex flex-wrap items-center gap-3">
          <ShapeIcon shapes={EXPLORER} class="size-18 short:size-14" />
          <div class="min-w-48 flex-1">
            <h2 class="text-3xl short:text-2xl">{t("maze.picker.title")}</h2>
            <p class="text-soft">{t("maze.picker.about")}</p>
          </div>
          {/* Only the browser knows which maze is this player's next. */}
          <Button
            kind="primary"
            large
            icon="lucide:play"
            class="w-full sm:w-64"
            disabled={!IS_BROWSER}
            onClick={() => app.openHere(`/maze?level=${next}`)}
          >
            {t("maze.picker.play", { number: next })}
          </Button>
        </div>
        <SavedDrafts app={app} />
        <SavedWalks app={app} />
        <LevelPath app={app} />
        {/* It may have been opened before the island started, whose first render would close it. */}
        <details id="more-mazes" class="group" open={IS_BROWSER && !!document.querySelector("#more-mazes[open]")}>
          <summary class="button w-full [&::-webkit-details-marker]:hidden">
            <Icon name="lucide:chevron-down" class="size-5 group-open:rotate-180" />
            {t("maze.picker.more")}
          </summary>
          <div class="my-4 grid grid-cols-2 gap-3 *:px-3 sm:grid-cols-4">
            <Button icon="lucide:sprout" disabled={!IS_BROWSER} onClick={() => app.askForNew()}>
              {t("maze.newMaze")}
            </Button>
            <Button icon="lucide:folder-open" disabled={!IS_BROWSER} data-by-hand onClick={onLoad}>
              {t("maze.picker.load")}
            </Button>
            <LinkButton icon="lucide:library-big" href="/mazes">{t("maze.library")}</LinkButton>
            <LinkButton icon="lucide:printer" href="/mazes/print">{t("maze.picker.classSet")}</LinkButton>
            <LinkButton icon="lucide:blocks" class="col-span-full" href={COMPUTING_PAGE}>
              {t("maze.computing")}
            </LinkButton>
          </div>
          <Gallery cards={cards} />
        </details>
      </div>
    </div>
  );
}
