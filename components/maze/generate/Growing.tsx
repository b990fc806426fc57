import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Carving, NO_CHANGE } from "../../../lib/maze/algorithms.ts";
import { emptyMaze, growMaze } from "../../../lib/maze/generate.ts";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import type { Recipe } from "../../../lib/maze/recipe.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import type { MazeApp } from "../app.ts";
import { MAZE_THEMES } from "../art/themes.ts";
import { MazeRenderer } from "../board/renderer.ts";
import { ProgressBar } from "../Fields.tsx";
import { BOARD_AND_PANEL, BOARD_FRAME, PANEL, PANEL_HINT } from "../layout.ts";
import { recipeName } from "../names.ts";
import { chosenMazeTheme } from "../play/settings.ts";

/** The animation takes this long for each cell, within limits, or longer if the device can't keep up. */
const [CELL_MS, SHORTEST_MS, LONGEST_MS] = [45, 2500, 7000];
/** The most of one frame that goes on generating. */
const FRAME_WORK_MS = 10;
/** More cells than this change too quickly to be painted with leaves. */
const MOST_LEAFY_CELLS = 300;
/** These carve one path at a time, so in a small maze the explorer is shown at its end. */
const PATH_CARVERS: Recipe["algorithm"][] = ["backtracker", "wilson"];

/** The markers are placed last, and until then must not leave holes in the hedge. */
const NOWHERE = -1;

/** Shows a maze being generated on a canvas, until it is done or `close` is called. */
class GrowthAnimation {
  readonly percent = signal(0);
  #maze: Maze;
  #renderer: MazeRenderer;
  #steps: Carving;
  #began = performance.now();
  #changes = 0;
  #lastChanged = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly recipe: Recipe,
    private readonly onDone: (maze: Maze) => void,
  ) {
    const maze = this.#maze = { ...emptyMaze(recipe), start: NOWHERE, finish: NOWHERE };
    this.#renderer = new MazeRenderer(canvas, maze, {
      theme: () => MAZE_THEMES[chosenMazeTheme.value],
      drawFrame: () => this.#draw(),
      plain: maze.walls.length > MOST_LEAFY_CELLS,
    });
    this.#steps = growMaze(recipe, maze);
    this.#renderer.camera.zoomRightOut();
    this.#renderer.resize();
  }

  close(): void {
    this.#renderer.close();
  }

  /** Catches up with the clock. True once the maze is complete. */
  #advance(): boolean {
    const cells = this.#maze.walls.length;
    const now = performance.now();
    const due = cells * (now - this.#began) / Math.max(SHORTEST_MS, Math.min(LONGEST_MS, cells * CELL_MS));
    // Reading the clock takes longer than a step does.
    for (let count = 1; this.#changes <= due && (count % 64 > 0 || performance.now() < now + FRAME_WORK_MS); count++) {
      const step = this.#steps.next();
      if (step.done) return true;
      if (step.value !== NO_CHANGE) this.#noteChange(step.value);
    }
    this.percent.value = Math.round(Math.min(1, this.#changes / cells) * 100);
    return false;
  }

  #noteChange(cell: number): void {
    this.#changes++;
    this.#lastChanged = cell;
    const centre = cellMiddle(this.#maze, cell);
    if (this.#renderer.camera.sees(centre)) this.#renderer.hedges.forgetAround(centre);
  }

  #draw(): void {
    if (this.#advance()) return this.onDone(this.#maze);
    this.#renderer.drawTerrain();
    if (PATH_CARVERS.includes(this.recipe.algorithm) && this.#maze.walls.length <= MOST_LEAFY_CELLS) {
      this.#renderer.drawSprite({
        shapes: MAZE_THEMES[chosenMazeTheme.value].traveller,
        at: cellMiddle(this.#maze, this.#lastChanged),
        prominent: true,
      });
    }
    this.#renderer.schedule();
  }
}

/** A maze being generated, laid out as it will be for play. */
export function Growing({ app, recipe }: { app: MazeApp; recipe: Recipe }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const [growth, setGrowth] = useState<GrowthAnimation | null>(null);
  useLayoutEffect(() => {
    const growth = new GrowthAnimation(canvas.current!, recipe, (maze) => app.openGenerated(recipe, maze));
    setGrowth(growth);
    buttons.current!.querySelector<HTMLElement>(".button-primary")!.focus();
    return () => growth.close();
  }, [recipe]);

  const cancel = (): void => void (app.growing.value = null);
  const skip = (): void => {
    growth?.close();
    app.openRecipe(recipe).finally(cancel);
  };
  return (
    <div class={`${BOARD_AND_PANEL} h-full`}>
      <div class={BOARD_FRAME}>
        <canvas
          ref={canvas}
          class="absolute inset-0 size-full rounded-[inherit]"
          role="img"
          aria-label={t("mazeMaker.growing.picture")}
        />
      </div>
      <div class={PANEL}>
        <div class="ps-1">
          <h2 class="truncate text-lg big:landscape:text-2xl">{recipeName(recipe)}</h2>
          <p class="text-xs font-bold text-soft big:landscape:text-sm">
            <bdi>{recipe.columns} × {recipe.rows}</bdi> · {t("mazeMaker.growing.status")}
          </p>
        </div>
        <div class="grid min-h-13 items-center">
          <ProgressBar label={t("maze.growing")} percent={growth?.percent.value ?? 0} />
        </div>
        <div ref={buttons} class="flex gap-2 *:flex-1">
          <Button onClick={cancel}>{t("ui.cancel")}</Button>
          <Button kind="primary" icon="lucide:fast-forward" onClick={skip}>{t("mazeMaker.growing.skip")}</Button>
        </div>
        <p class={PANEL_HINT}>{t(`mazeMaker.about.${recipe.algorithm}`)}</p>
      </div>
    </div>
  );
}
