import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cellStateAt, costAt, MUD_COST, SEARCH_METHODS, type SearchMethod } from "../../../lib/maze/search/methods.ts";
import { useNoFling } from "../../platform/fling.ts";
import { formatNumber, rich, t } from "../../platform/messages.ts";
import type { Shape } from "../art/shape.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { listenToGestures } from "../board/input.ts";
import { BOARD_FRAME } from "../layout.ts";
import { SearchControls } from "./controls.ts";
import { SEARCH_KEY } from "./marks.ts";
import type { SearchShow } from "./show.ts";
import { SearchView } from "./view.ts";

interface PaneProps {
  show: SearchShow;
  /** Which of the show's searches. */
  pane: number;
}

const STATE_NAMES = ["unseen", "frontier", "expanded"] as const;

function Count({ shapes, label, children }: { shapes: Shape[]; label: string; children: string }): JSX.Element {
  return (
    <p class="flex min-w-0 items-center gap-[0.3em] leading-none">
      <ShapeIcon shapes={shapes} class="size-[2em]" />
      <span class="min-w-0">
        <b class="block font-display text-[1.5em] font-semibold tabular-nums">{children}</b>{" "}
        <span class="font-bold text-soft">{label}</span>
      </span>
    </p>
  );
}

/** They are also the key to the picture. */
function Counts({ show, pane }: PaneProps): JSX.Element {
  const search = show.records.value[pane];
  const step = Math.min(show.step.value, search?.expanded.length ?? 0);
  const route = search && step === search.expanded.length ? search.route : undefined;
  const seen = search?.seenCounts[step] ?? 0;
  const routeLabel = route
    ? t("search.count.route", route)
    : t(route === null ? "search.count.noRoute" : "search.count.looking");
  return (
    <div class="grid grid-cols-[1fr_1fr_1.4fr] gap-1">
      <Count shapes={SEARCH_KEY.expanded} label={t("search.count.expanded")}>{formatNumber(step)}</Count>
      <Count shapes={SEARCH_KEY.frontier} label={t("search.count.frontier")}>{formatNumber(seen - step)}</Count>
      <Count shapes={SEARCH_KEY.route} label={routeLabel}>{route ? formatNumber(route.moves) : "–"}</Count>
      <p class="sr-only" role="status">
        {route !== undefined &&
          t(route ? "search.found" : "search.notFound", { name: t(`search.method.${search.method}`), step, ...route })}
      </p>
    </div>
  );
}

/** What the search knows of the cell that was asked about. It lies at the far side of the maze from that cell. */
function CellCosts(
  { show, pane, controls, view }: PaneProps & { controls: SearchControls; view: SearchView },
): JSX.Element {
  const [cell, search] = [show.cursor.value, show.records.value[pane]];
  if (cell === null || !search) return <p aria-live="polite" />;
  const step = show.step.value;
  const [cost, estimate] = [costAt(show.maze, show.mud, search, cell, step), search.estimates?.[cell]];
  const b = (text: unknown): JSX.Element => <b class="font-display text-[1.3em] font-semibold">{text as string}</b>;
  const lines = [
    controls.arrows.question,
    t(`search.cell.${STATE_NAMES[cellStateAt(search, cell, step)]}`),
    show.mud[cell] === 1 && t("search.cell.mud", { cost: MUD_COST }),
    cost !== null && rich("search.cell.cost", { cost, b }),
    estimate !== undefined && rich("search.cell.estimate", { estimate, b }),
    cost !== null && search.method === "astar" && rich("search.cell.total", { total: cost + estimate!, b }),
  ];
  return (
    <p
      aria-live={show.isPlaying.value ? "off" : "polite"}
      class={`card pointer-events-none absolute inset-x-1 mx-auto flex w-fit flex-wrap items-baseline justify-center gap-x-[0.8em] px-3 py-1 font-bold ${
        view.isInTopHalf(cell) ? "bottom-1" : "top-1"
      }`}
    >
      {lines.filter(Boolean).map((line, at) => <span key={at}>{line}</span>)}
    </p>
  );
}

/** One search: its name, its promise, the maze and the counts. Its text grows with the screen, for a projector. */
export function SearchPane({ show, pane, views }: PaneProps & { views: Set<SearchView> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [board, setBoard] = useState<{ view: SearchView; controls: SearchControls }>();
  useNoFling(canvas);
  useLayoutEffect(() => {
    const view = new SearchView(canvas.current!, show, pane, views);
    const [controls, listening] = [new SearchControls(show, view), new AbortController()];
    listenToGestures(view, controls, listening.signal);
    setBoard({ view, controls });
    return () => {
      listening.abort();
      view.close();
    };
  }, [show]);
  function onKeyDown(event: KeyboardEvent): void {
    const command = board?.controls.commandFor(event);
    if (command) event.preventDefault();
    command?.();
  }

  const methods = show.methods.value;
  const method = methods[pane];
  return (
    <section
      aria-label={t(pane === 0 ? "search.first" : "search.second")}
      aria-busy={show.isSearching.value}
      class="row-span-3 grid min-h-0 min-w-0 grid-cols-1 grid-rows-subgrid gap-1 text-[clamp(0.75rem,min(1.35vmax,2.5vmin),2rem)]"
    >
      <div class="flex items-center gap-[0.7em]">
        <select
          class="field shrink-0 px-[0.5em] font-display text-[max(1rem,1.35em)] text-accent-ink"
          aria-label={t("search.choose")}
          value={method}
          onChange={({ currentTarget: { value } }) => show.setMethods(methods.with(pane, value as SearchMethod))}
        >
          {SEARCH_METHODS.map((name) => <option key={name} value={name}>{t(`search.method.${name}`)}</option>)}
        </select>
        <p class="min-w-0 leading-tight font-bold">{t(`search.promise.${method}`)}</p>
      </div>
      <div class={BOARD_FRAME}>
        <canvas
          ref={canvas}
          class="absolute inset-0 size-full cursor-pointer touch-none rounded-[inherit] outline-offset-0 outline-blue-500 select-none"
          dir="ltr"
          role="application"
          tabIndex={0}
          aria-label={t("search.board")}
          onKeyDown={onKeyDown}
        />
        {board && <CellCosts show={show} pane={pane} {...board} />}
      </div>
      <Counts show={show} pane={pane} />
    </section>
  );
}
