import type { JSX } from "preact";
import type { Point, Size } from "../../../lib/geometry.ts";
import { CandySprite } from "../Art.tsx";
import { landAt, LANDS } from "./lands.ts";
import { castleFoot, curveThrough, svgPath, type TrackLayout } from "./layout.ts";
import type { BoardMap } from "./scenery.ts";
import { touchKindOf } from "./touches.ts";

/** How far the sky and hills run past the board, so that no screen sees their end. */
const BEYOND = 1500;
const PEAK_SIZES = [1.05, 0.75, 0.95, 0.7];

function wholePicture({ width, height }: TrackLayout): Point & Size {
  return { x: -BEYOND, y: -BEYOND, width: width + 2 * BEYOND, height: height + 2 * BEYOND };
}

/** Positions across the whole picture, `gap` apart. */
function across(width: number, gap: number): number[] {
  return Array.from({ length: Math.ceil((width + 2 * BEYOND) / gap) + 1 }, (_, index) => index * gap - BEYOND);
}

/** Each land's colour spreads this far from its part of the track, in turn, so that the nearest land ends on top. */
const SPREADS = [14, 5, 2.3];

function Ground({ layout }: { layout: TrackLayout }): JSX.Element {
  const { board, centres, width, height, horizon, trackWidth } = layout;
  const ridge = across(width, 230).map((x, index) => ({ x, y: horizon + 12 * (-1) ** index }));
  const outline = `${svgPath(curveThrough(ridge))}V${height + BEYOND}H${-BEYOND}z`;
  const id = `candy-ground-${board.squares.length}-${width}`;
  const ways = LANDS.map((land) => svgPath(centres.filter((_, square) => landAt(board, square) === land)));
  return (
    <g clip-path={`url(#${id})`} fill="none" stroke-linecap="round" stroke-linejoin="round">
      <clipPath id={id}>
        <path d={outline} />
      </clipPath>
      <path d={outline} fill="var(--candy-land-meadow)" />
      {SPREADS.map((spread) => (
        <g key={spread} stroke-width={trackWidth * spread}>
          {LANDS.map((land, index) => <path key={land} d={ways[index]} stroke={`var(--candy-land-${land})`} />)}
        </g>
      ))}
    </g>
  );
}

function Sky({ layout }: { layout: TrackLayout }): JSX.Element {
  const { width, horizon, sun: [sunX, sunY] } = layout;
  const sun = { x: sunX, y: sunY, size: horizon * 0.6, touch: "swell" as const };
  const peaks = across(width, horizon * 0.66).filter((x) => Math.abs(x - castleFoot(layout).x) > layout.castleSize / 2);
  return (
    <>
      <rect {...wholePicture(layout)} fill="var(--candy-sky)" />
      {across(width, 255).map((x, index) => (
        <CandySprite
          key={x}
          name="cloud"
          x={x}
          y={horizon * (index % 3 - 0.7) / 7}
          size={110}
          tint="var(--candy-cloud)"
          touch="squash"
        />
      ))}
      <CandySprite name="sun" class="dark:hidden" {...sun} />
      <CandySprite name="moon" class="hidden dark:inline" {...sun} />
      {peaks.map((x, index) => {
        const size = horizon * (Math.abs(x - sunX) < horizon / 2 ? 0.6 : PEAK_SIZES[index % PEAK_SIZES.length]);
        const tint = `var(--candy-peak-${index % 3})`;
        return (
          <CandySprite key={x} name="peak" x={x} y={horizon + 16 - size / 2} size={size} tint={tint} touch="squash" />
        );
      })}
    </>
  );
}

function ChocolateRiver({ layout: { river, trackWidth } }: { layout: TrackLayout }): JSX.Element {
  const d = svgPath(river);
  const [spring] = river;
  return (
    <g fill="none" stroke-linejoin="round">
      <path d={d} stroke="var(--candy-bank)" stroke-width={trackWidth * 0.95} />
      <path d={d} stroke="#7b4326" stroke-width={trackWidth * 0.76} />
      <g stroke="#b3774c" stroke-width="4" stroke-linecap="round">
        <path d={d} stroke-dasharray="30 44" transform={`translate(${-trackWidth / 7} 8)`} />
        <path d={d} stroke-dasharray="16 50" transform={`translate(${trackWidth / 7} 16)`} />
      </g>
      <CandySprite name="cocoa" x={spring.x} y={spring.y - trackWidth * 0.6} size={trackWidth * 1.9} touch="jump" />
    </g>
  );
}

/** Everything behind the track. */
export function Landscape({ layout }: { layout: BoardMap }): JSX.Element {
  return (
    <g>
      <Sky layout={layout} />
      <Ground layout={layout} />
      {layout.scenery.map((prop) => (
        <CandySprite
          key={`${prop.x},${prop.y}`}
          {...prop}
          touch={touchKindOf(prop.name)}
        />
      ))}
      {/* A haze keeps the scenery from competing with the track and the tokens. */}
      <rect {...wholePicture(layout)} fill="var(--candy-sky)" opacity="0.15" />
      <ChocolateRiver layout={layout} />
    </g>
  );
}
