import type { JSX } from "preact";
import { castleOf, type Square } from "../../../lib/candyland/boards.ts";
import { between, type Point } from "../../../lib/geometry.ts";
import { CandySprite, ColourShape } from "../Art.tsx";
import { castleFoot, startFlag, svgPath, type TrackLayout } from "./layout.ts";

const RAINBOW = ["red", "orange", "yellow", "green", "blue"];

function paintOf({ colour }: Square): string {
  return `var(--candy-${colour ?? "cream"})`;
}

function Rainbow({ from, to, width }: { from: Point; to: Point; width: number }): JSX.Element {
  const band = width / RAINBOW.length;
  const d = svgPath([from, to]);
  const middle = between(from, to, 0.5);
  return (
    <g fill="none">
      <path d={d} stroke="#fff" stroke-width={width + band * 1.5} />
      {RAINBOW.map((colour, index) => (
        <path
          key={colour}
          d={d}
          stroke={`var(--candy-${colour})`}
          stroke-width={band}
          transform={`translate(${(index - 2) * band})`}
        />
      ))}
      <path
        d={`M${middle.x - 10} ${middle.y}l10-11 10 11m-20 13 10-11 10 11`}
        stroke="#fff"
        stroke-width="5"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </g>
  );
}

/** What is drawn on a square: its colour's shape, its sweet, or the arrow at the start. */
function Mark({ square, at, width }: { square: Square; at: Point; width: number }): JSX.Element {
  const { colour, sweet, sticky } = square;
  if (sweet) {
    return (
      <g>
        <circle
          cx={at.x}
          cy={at.y}
          r={width * 0.63}
          fill="var(--candy-cream)"
          stroke="#ff7db4"
          stroke-width={width / 12}
        />
        <CandySprite name={sweet} {...at} size={width * 0.95} touch="jump" />
      </g>
    );
  }
  if (!colour) return <CandySprite name="start-arrow" {...at} size={width * 0.7} />;
  return (
    <>
      {sticky && <CandySprite name="toffee" {...at} size={width * 0.92} />}
      <ColourShape colour={colour} {...at} size={width * 0.44} fill={sticky ? paintOf(square) : undefined} />
    </>
  );
}

/** The squares, from the starting flag to the castle. */
export function Track({ layout }: { layout: TrackLayout }): JSX.Element {
  const { board, centres, stretches, track, shortcuts, trackWidth: width, castleSize } = layout;
  const road = svgPath(track);
  const foot = castleFoot(layout);
  // The first and last squares are round.
  const ends = [0, castleOf(board)];
  const border = width / 11;
  return (
    <g>
      <CandySprite name="castle" x={foot.x} y={foot.y - castleSize / 2} size={castleSize} touch="swell" />
      {shortcuts.map((shortcut) => <Rainbow key={shortcut.from.x} {...shortcut} width={width * 0.7} />)}
      <g fill="none" stroke-linejoin="round">
        <g stroke-width={width + 2 * border} stroke-linecap="round">
          <path d={road} stroke="#3a1f10" opacity="0.2" transform={`translate(0 ${border})`} />
          <path d={road} stroke="#fff" />
        </g>
        {board.squares.map((square, index) =>
          !ends.includes(index) && (
            <path
              key={index}
              d={svgPath(stretches[index])}
              stroke={paintOf(square)}
              stroke-width={width}
              pathLength="100"
              stroke-dasharray="0 3 94 3"
            />
          )
        )}
      </g>
      <CandySprite name="start-flag" {...startFlag(layout)} size={width * 1.3} touch="sway" />
      {ends.map((end) => (
        <circle
          key={end}
          cx={centres[end].x}
          cy={centres[end].y}
          r={width * 0.62}
          fill={paintOf(board.squares[end])}
          stroke="#fff"
          stroke-width={border}
        />
      ))}
      {board.squares.map((square, index) => <Mark key={index} square={square} at={centres[index]} width={width} />)}
    </g>
  );
}
