import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import { geometryOf } from "../../../lib/maze/geometry.ts";
import { rulesIn } from "../../../lib/maze/rules/pieces.ts";
import { t } from "../../platform/messages.ts";
import type { Layer } from "../art/shape.ts";
import { Layers } from "../art/Shapes.tsx";
import { printedRule } from "../class_set/set_kind.ts";
import type { OpenMaze } from "../open_maze.ts";
import { drawPicture, MARGIN, type MazeArt } from "./picture.ts";

/** A whole maze, with black walls on white. */
export function MazePicture({ art, class: classes }: { art: MazeArt; class: string }): JSX.Element {
  const layers: Layer[] = [];
  drawPicture(art, (layer) => layers.push(layer));
  const { width, height } = geometryOf(art.maze);
  return (
    <svg
      class={classes}
      viewBox={[-MARGIN, -MARGIN, width + MARGIN * 2, height + MARGIN * 2].join(" ")}
      role="img"
      aria-label={t("maze.preview")}
    >
      <Layers layers={layers} />
    </svg>
  );
}

/** While the page is being printed, puts the whole maze in its place. A solution that is showing is printed too. */
export function usePrintout(open: OpenMaze): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const sheet = Object.assign(document.createElement("div"), { className: "maze-printout" });
    addEventListener("beforeprint", () => {
      const route = open.play.showsSolution.value ? open.analyser.current.value?.route ?? null : null;
      const art = { maze: open.maze, route, figures: open.theme.outlines, theme: open.themeName.value, inGreys: true };
      render(
        <>
          <h1 class="text-center text-3xl wrap-anywhere">{open.name.value}</h1>
          <p class="text-center">{rulesIn(open.maze).map(printedRule).join(" ")}</p>
          <MazePicture art={art} class="max-h-[75vh] w-full" />
        </>,
        document.body.appendChild(sheet),
      );
    }, { signal });
    addEventListener("afterprint", () => {
      render(null, sheet);
      sheet.remove();
    }, { signal });
    return () => listening.abort();
  }, [open]);
}
