import type { JSX } from "preact";
import { formatNumber, t } from "../../platform/messages.ts";
import { MonopolyToken } from "../board/pieces.tsx";
import { useGame } from "../play/controls.ts";

const GRID_LINES = 4;

/** The smallest of 1, 2, 2.5 or 5 times a power of ten that is at least `value`. */
function roundStep(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return [1, 2, 2.5, 5, 10].map((digit) => digit * power).find((step) => step >= value)!;
}

interface RoundsChartProps {
  /** Net worth, or the chance of winning in per cent. */
  measure: "worth" | "odds";
  /** Each seat's figure at the start of each round, and at the end. */
  history: number[][];
}

/** A line for each player, which ends in their token. */
export function RoundsChart({ measure, history }: RoundsChartProps): JSX.Element {
  const { players, view } = useGame().frame;
  const highest = history.reduce((most, figures) => Math.max(most, ...figures), GRID_LINES);
  const step = roundStep(highest / GRID_LINES);
  const marks = Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
  const xOf = (index: number): number => 100 * index / Math.max(1, history.length - 1);
  const yOf = (figure: number): number => 100 - 100 * figure / marks.at(-1)!;

  const lines = players.map((_, seat) => {
    const figures = history.map((all) => all[seat] ?? 0);
    const out = figures.indexOf(0);
    return figures.slice(0, out < 0 ? undefined : out + 1).map((figure, index) => [xOf(index), yOf(figure)]);
  });
  return (
    <figure class="min-w-0">
      <figcaption class="font-display font-medium">{t(`monopolyDialog.chart.${measure}.title`)}</figcaption>
      <div
        dir="ltr"
        class="relative mt-5 mr-3 mb-3.5 ml-12 h-32 big:h-60"
        role="img"
        aria-label={t(`monopolyDialog.chart.${measure}.description`, { rounds: view.round })}
      >
        {marks.map((mark) => (
          <span
            key={mark}
            class="absolute right-full mr-1.5 -translate-y-1/2 text-xs font-bold text-soft"
            style={{ top: `${yOf(mark)}%` }}
          >
            {measure === "odds"
              ? formatNumber(mark / 100, { style: "percent", maximumFractionDigits: 1 })
              : formatNumber(mark)}
          </span>
        ))}
        <svg
          class="size-full overflow-visible fill-none stroke-line *:[vector-effect:non-scaling-stroke]"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
        >
          {marks.map((mark) => <path key={mark} d={`M0 ${yOf(mark)}H100`} />)}
          {lines.map((points, seat) => (
            <polyline
              key={seat}
              class="stroke-[oklch(from_var(--mono-seat)_min(l,0.72)_c_h)] stroke-3 dark:stroke-(--mono-seat-ink)"
              stroke-linejoin="round"
              data-seat={seat}
              points={points.join(" ")}
            />
          ))}
        </svg>
        {lines.map((points, seat) => {
          const [x, y] = points.at(-1) ?? [0, 100];
          return (
            <span key={seat} class="absolute -translate-1/2" style={{ left: `${x}%`, top: `${y}%` }}>
              <MonopolyToken id={players[seat].token} seat={seat} class="size-6" />
            </span>
          );
        })}
      </div>
      <p dir="ltr" class="flex justify-between pl-12 text-xs font-bold text-soft">
        <span>{t("monopolyDialog.chart.start")}</span>
        <span>{t("monopoly.round", { round: view.round })}</span>
      </p>
    </figure>
  );
}
