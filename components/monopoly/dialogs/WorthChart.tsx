import type { JSX } from "preact";
import type { GameEvent } from "../../../lib/monopoly/mod.ts";
import { useTable } from "../play/table.ts";
import { Token } from "../Token.tsx";

const GRID_LINES = 4;

/** The smallest of 1, 2 or 5 times a power of ten that is at least `value`. */
function roundStep(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return [1, 2, 5, 10].map((digit) => digit * power).find((step) => step >= value)!;
}

/** Everyone's net worth at the start of each round, and at the end. Each line ends in its player's token. */
export function WorthChart({ log }: { log: GameEvent[] }): JSX.Element {
  const { players, view } = useTable().frame;
  const history = log.flatMap((event) => "worths" in event ? [event.worths] : []);
  const highest = history.reduce((most, worths) => Math.max(most, ...worths), GRID_LINES);
  const step = roundStep(highest / GRID_LINES);
  const marks = Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
  const xOf = (index: number): number => 100 * index / Math.max(1, history.length - 1);
  const yOf = (worth: number): number => 100 - 100 * worth / marks.at(-1)!;

  const lines = players.map((_, seat) => {
    const worths = history.map((all) => all[seat] ?? 0);
    const out = worths.indexOf(0);
    return worths.slice(0, out < 0 ? undefined : out + 1).map((worth, index) => [xOf(index), yOf(worth)]);
  });
  return (
    <figure class="min-w-0">
      <figcaption class="font-display font-medium">Net worth, round by round</figcaption>
      <div class="mono-chart" role="img" aria-label={`A chart of each player’s net worth over ${view.round} rounds`}>
        {marks.map((mark) => (
          <span key={mark} class="mono-chart-mark" style={{ top: `${yOf(mark)}%` }}>{mark.toLocaleString("en")}</span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {marks.map((mark) => <path key={mark} d={`M0 ${yOf(mark)}H100`} />)}
          {lines.map((points, seat) => <polyline key={seat} data-seat={seat} points={points.join(" ")} />)}
        </svg>
        {lines.map((points, seat) => {
          const [x, y] = points.at(-1) ?? [0, 100];
          return (
            <span key={seat} class="absolute -translate-1/2" style={{ left: `${x}%`, top: `${y}%` }}>
              <Token id={players[seat].token} seat={seat} class="size-6" />
            </span>
          );
        })}
      </div>
      <p class="flex justify-between pl-12 text-xs font-bold text-soft">
        <span>Start</span>
        <span>Round {view.round}</span>
      </p>
    </figure>
  );
}
