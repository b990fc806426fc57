import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import type { MazeCard } from "../../../lib/maze/card.ts";
import { t } from "../../platform/messages.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import type { MazeApp } from "../app.ts";
import { EXPLORER } from "../art/figures.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { SavedDrafts, SavedWalks } from "../saves/SavedLists.tsx";
import { Gallery } from "./Gallery.tsx";
import { LevelPath } from "./LevelPath.tsx";

interface MazePickerProps {
  app: MazeApp;
  cards: readonly MazeCard[];
  onLoad(): void;
}

/** The page before any maze is loaded. */
export function MazePicker({ app, cards, onLoad }: MazePickerProps): JSX.Element {
  return (
    <div class="h-full overflow-y-auto">
      <div class="mx-auto flex max-w-6xl flex-col gap-4 px-4 pb-6">
        <div class="flex flex-wrap items-center gap-3">
          <ShapeIcon shapes={EXPLORER} class="size-18 short:size-14" />
          <div class="min-w-48 flex-1">
            <h2 class="text-3xl short:text-2xl">{t("maze.picker.title")}</h2>
            <p class="text-soft">{t("maze.picker.about")}</p>
          </div>
          <div class="grid w-full grid-cols-2 gap-3 *:px-3 sm:grid-cols-4 lg:flex lg:w-auto lg:*:px-5">
            <Button kind="primary" icon="lucide:sprout" disabled={!IS_BROWSER} onClick={() => app.askForNew()}>
              {t("maze.newMaze")}
            </Button>
            <LinkButton icon="lucide:printer" href="/mazes/print">{t("maze.picker.classSet")}</LinkButton>
            <Button icon="lucide:folder-open" disabled={!IS_BROWSER} onClick={onLoad}>{t("maze.picker.load")}</Button>
            <LinkButton icon="lucide:library-big" href="/mazes">{t("maze.library")}</LinkButton>
          </div>
        </div>
        <SavedDrafts app={app} />
        <SavedWalks app={app} />
        <LevelPath app={app} />
        <Gallery cards={cards} />
      </div>
    </div>
  );
}
