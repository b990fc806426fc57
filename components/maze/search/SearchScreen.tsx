import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MUD_COST } from "../../../lib/maze/search/methods.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Picture.tsx";
import { UndoButton } from "../../ui/UndoButtons.tsx";
import { ShapeIcon } from "../art/Shapes.tsx";
import { ZOOM_STEP } from "../board/input.ts";
import { SEARCH_KEY } from "./marks.ts";
import { SearchPane } from "./Pane.tsx";
import { SEARCH_TOOLS, type SearchShow } from "./show.ts";
import type { SearchView } from "./view.ts";

/** A component of its own, so that a step renders little else. */
function StepSlider({ show }: { show: SearchShow }): JSX.Element {
  return (
    <input
      type="range"
      class="slider min-w-0 flex-1"
      aria-label={t("search.step")}
      min={0}
      max={show.lastStep.value}
      value={show.step.value}
      onInput={(event) => show.goTo(event.currentTarget.valueAsNumber)}
    />
  );
}

function Playback({ show }: { show: SearchShow }): JSX.Element {
  const playing = show.isPlaying.value;
  const stepBy = (steps: number) => (): void => show.goTo(show.step.value + steps);
  return (
    <div class="flex min-w-0 flex-[100] basis-56 items-center gap-1" dir="ltr">
      <IconButton
        kind="primary"
        class="big:w-20"
        icon={playing ? "lucide:pause" : "lucide:play"}
        label={t(playing ? "search.pause" : "search.play")}
        onClick={() => playing ? show.pause() : show.play()}
      />
      <IconButton icon="lucide:step-back" label={t("search.back")} data-repeatable onClick={stepBy(-1)} />
      <StepSlider show={show} />
      <IconButton icon="lucide:step-forward" label={t("search.forward")} data-repeatable onClick={stepBy(1)} />
    </div>
  );
}

function Tools({ show, views }: { show: SearchShow; views: Set<SearchView> }): JSX.Element {
  const methods = show.methods.value;
  const zoomBy = (factor: number) => (): void => [...views][0].zoom(factor);
  const pictures = {
    costs: <Icon name="lucide:pointer" />,
    mud: <ShapeIcon shapes={SEARCH_KEY.mud} class="size-6" />,
    walls: <Icon name="lucide:brick-wall" />,
  };
  return (
    <div class="flex flex-auto items-center justify-between gap-1 big:justify-center big:gap-2">
      {SEARCH_TOOLS.map((tool) => (
        <Button
          key={tool}
          class="px-0 big:px-3"
          aria-pressed={show.tool.value === tool}
          title={t(`search.tool.${tool}.hint`, { cost: MUD_COST })}
          onClick={() => show.tool.value = tool}
        >
          {pictures[tool]}
          <span class="sr-only big:not-sr-only">{t(`search.tool.${tool}.name`)}</span>
        </Button>
      ))}
      <UndoButton disabled={show.strokes.value.length === 0} onClick={() => show.undo()} />
      <IconButton icon="lucide:zoom-out" label={t("maze.zoomOut")} data-repeatable onClick={zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="lucide:zoom-in" label={t("maze.zoomIn")} data-repeatable onClick={zoomBy(ZOOM_STEP)} />
      <Button
        icon="lucide:columns-2"
        class="px-0 big:px-3"
        title={t("search.compare")}
        aria-pressed={methods.length > 1}
        onClick={() =>
          show.setMethods(methods.length > 1 ? [methods[0]] : [methods[0], methods[0] === "astar" ? "bfs" : "astar"])}
      >
        <span class="sr-only big:not-sr-only">{t("search.compare")}</span>
      </Button>
    </div>
  );
}

export function SearchScreen({ show }: { show: SearchShow }): JSX.Element {
  const views = useMemo(() => new Set<SearchView>(), [show]);
  const notice = show.failure.value ?? (show.hadRules && t("search.wallsOnly"));
  return (
    <div class="flex h-full flex-col gap-1.5 px-2 pb-2 big:gap-3 big:px-4 big:pb-3">
      {notice && (
        <p role="status" class="rounded-xl bg-accent-tint px-2 text-center text-xs font-bold big:text-lg">{notice}</p>
      )}
      <div class="grid min-h-0 flex-1 auto-cols-fr gap-x-2 gap-y-1 portrait:auto-rows-[auto_1fr_auto] landscape:grid-flow-col landscape:grid-rows-[auto_1fr_auto] big:gap-x-5">
        {show.methods.value.map((_, pane) => <SearchPane key={pane} show={show} pane={pane} views={views} />)}
      </div>
      <div class="flex flex-wrap gap-x-3 gap-y-1">
        <Playback show={show} />
        <Tools show={show} views={views} />
      </div>
    </div>
  );
}
