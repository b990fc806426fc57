import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { castleOf } from "../../../lib/candyland/boards.ts";
import { usesSwitches } from "../../access/switches.tsx";
import { t } from "../../platform/messages.ts";
import { SvgPicture } from "../../ui/Picture.tsx";
import { squareName } from "../play/narration.ts";
import { boardPointOf, type BoardTransform } from "./camera.ts";
import { squareAt, type TrackLayout } from "./layout.ts";

export interface SquareSearch {
  from: number;
  wanted: number;
  onFound(): void;
  onMiss(): void;
}

const HINT_AFTER_MS = 5000;
/** To a switch, which could not go through the whole track. */
const SQUARES_OFFERED = 3;
/** In pixels, so that the target is at least 48 across. */
const TAP_REACH = 24;
const KEY_STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

function Hint({ layout: { centres, trackWidth }, square }: { layout: TrackLayout; square: number }): JSX.Element {
  return (
    <g class="candy-hint" transform={`translate(${centres[square].x} ${centres[square].y}) scale(${trackWidth / 100})`}>
      <circle r="66" fill="none" stroke="#33261f" stroke-width="20" />
      <circle r="66" fill="none" stroke="#fff" stroke-width="11" />
      <SvgPicture name="emoji:backhand-index-pointing-down" x={-66} y={-165} size={130} />
    </g>
  );
}

/** Lets a child point out a square, by a tap or with the arrow keys. A miss costs nothing, and brings the hint. */
export function SquareFinder(
  { layout, camera, search }: { layout: TrackLayout; camera: BoardTransform; search: SquareSearch },
): JSX.Element {
  const { board, centres, trackWidth, width, height } = layout;
  const [cursor, setCursor] = useState(search.from);
  const [hinted, setHinted] = useState(false);
  const control = useRef<SVGGElement>(null);

  useLayoutEffect(() => control.current!.focus({ preventScroll: true }), []);
  useEffect(() => {
    const timer = setTimeout(() => setHinted(true), HINT_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const choose = (square: number): void => {
    if (square === search.wanted) return search.onFound();
    setHinted(true);
    // A sweet can be a hundred key presses away.
    setCursor(search.wanted);
    search.onMiss();
  };
  const onClick = (event: MouseEvent): void => {
    const point = boardPointOf(event, control.current!.ownerSVGElement!, camera);
    const square = squareAt(layout, point, search.wanted, Math.max(TAP_REACH / camera.scale, trackWidth * 0.6));
    if (square !== null) choose(square);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (step) setCursor((square) => (square + step + centres.length) % centres.length);
    else if (event.key === "Enter" || event.key === " ") choose(cursor);
    else return;
    event.preventDefault();
  };

  if (usesSwitches.value) {
    const first = search.wanted - search.wanted % SQUARES_OFFERED;
    const offered = [...centres.keys()].slice(first, first + SQUARES_OFFERED);
    return (
      <g ref={control} data-choices>
        {hinted && <Hint layout={layout} square={search.wanted} />}
        {offered.map((square) => (
          <circle
            key={square}
            cx={centres[square].x}
            cy={centres[square].y}
            r={trackWidth * 0.62}
            fill="transparent"
            role="button"
            aria-label={squareName(board.squares[square])}
            onClick={() => choose(square)}
          />
        ))}
      </g>
    );
  }
  return (
    <g
      ref={control}
      class="group cursor-pointer outline-none [-webkit-tap-highlight-color:transparent]"
      role="slider"
      tabindex={0}
      aria-label={t("candyland.findSquare.keys")}
      aria-valuemin={0}
      aria-valuemax={castleOf(board)}
      aria-valuenow={cursor}
      aria-valuetext={squareName(board.squares[cursor])}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <rect x={-width} y={-height} width={3 * width} height={3 * height} fill="transparent" />
      {hinted && <Hint layout={layout} square={search.wanted} />}
      <g
        class="hidden group-focus-visible:inline"
        transform={`translate(${centres[cursor].x} ${centres[cursor].y})`}
        fill="none"
      >
        <circle r={trackWidth * 0.62} stroke="#fff" stroke-width={trackWidth / 5} />
        <circle r={trackWidth * 0.62} stroke="#33261f" stroke-width={trackWidth / 9} />
      </g>
    </g>
  );
}
