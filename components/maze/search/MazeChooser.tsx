import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sizeFor } from "../../../lib/maze/generate.ts";
import { type GridName, GRIDS, type GridSize } from "../../../lib/maze/maze.ts";
import { newSeed, recipeQuery } from "../../../lib/maze/recipe.ts";
import { sourceOfLink } from "../../../lib/maze/search/link.ts";
import { SEARCH_METHODS } from "../../../lib/maze/search/methods.ts";
import { t } from "../../platform/messages.ts";
import { Button, FileButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { carriedSearch, type SearchApp } from "./search_app.ts";
import { SearchPicture } from "./SearchPicture.tsx";

const HUGE = { columns: 500, rows: 500 };
/** A new maze's side, and its percentage of loops. Without loops every search finds the same route. */
const [SIDE, LOOPS] = [14, 70];

const BUTTONS = "grid grid-cols-2 gap-2 *:px-2 sm:grid-cols-3";
const HEADING = "mt-4 mb-2 text-lg";

export function SearchMazeChooser({ app, onClose }: { app: SearchApp; onClose(): void }): JSX.Element {
  const [link, setLink] = useState("");
  const [carried] = useState(carriedSearch);
  const pasted = sourceOfLink(link);
  function chooseNew(size: GridSize, grid?: GridName): void {
    const recipe = { ...size, grid, algorithm: "kruskal", loops: LOOPS, seed: newSeed(Math.random) } as const;
    app.choose({ source: `?${recipeQuery(recipe)}` });
  }
  function choosePasted(event: Event): void {
    event.preventDefault();
    if (pasted) app.choose({ source: pasted });
  }
  return (
    <Dialog title={t("search.mazes.title")} wide onClose={onClose}>
      {carried && (
        <Button kind="primary" class="mb-4 w-full" onClick={() => app.choose(carried)}>
          {t("search.mazes.carried")}
        </Button>
      )}
      <h3 class="mb-2 text-lg">{t("search.mazes.ready")}</h3>
      <div class="grid grid-cols-2 gap-3 sm:grid-cols-3">
        {SEARCH_METHODS.map((method) => (
          <Button
            key={method}
            class="flex-col justify-start gap-1 p-2"
            onClick={() => app.choose({ ready: method })}
          >
            <SearchPicture method={method} class="w-full rounded-xl" />
            {t(`search.method.${method}`)}
            <span class="font-sans text-sm font-bold text-soft">{t(`search.ready.${method}`)}</span>
          </Button>
        ))}
      </div>
      <h3 class={HEADING}>{t("maze.newMaze")}</h3>
      <div class={BUTTONS}>
        {GRIDS.map((grid) => (
          <Button key={grid} onClick={() => chooseNew(sizeFor({ grid }, SIDE), grid)}>{t(`maze.grid.${grid}`)}</Button>
        ))}
        <Button onClick={() => chooseNew(HUGE)}>{t("search.mazes.huge", { cells: HUGE.columns * HUGE.rows })}</Button>
      </div>
      <h3 class={HEADING}>{t("search.mazes.other")}</h3>
      <div class="grid gap-2">
        <FileButton accept="" onFile={(file) => app.openFile(file)}>{t("maze.picker.load")}</FileButton>
        <form class="flex gap-2" onSubmit={choosePasted}>
          <input
            class="field w-0 flex-1"
            aria-label={t("search.mazes.link")}
            placeholder={t("search.mazes.link")}
            value={link}
            onInput={(event) => setLink(event.currentTarget.value)}
          />
          <Button type="submit" disabled={!pasted}>{t("search.mazes.open")}</Button>
        </form>
        {link.trim() && !pasted && <p class="text-sm font-bold text-soft">{t("search.mazes.notLink")}</p>}
      </div>
      <h3 class={HEADING}>{t("mazeLibrary.ours")}</h3>
      <div class={BUTTONS}>
        {app.builtIn.map(({ id, name }) => <Button key={id} onClick={() => app.choose({ source: id })}>{name}</Button>)}
      </div>
    </Dialog>
  );
}
