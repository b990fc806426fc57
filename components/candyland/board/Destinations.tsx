import type { JSX } from "preact";
import { between, type Box, clamp, distance, lowest, type Point } from "../../../lib/geometry.ts";
import { CandySprite, CardFace } from "../Art.tsx";
import type { CardChoice } from "../play/choices.ts";
import type { TrackLayout } from "./layout.ts";

/** A choice, placed by the middle of its sign. */
export interface Signpost extends Point {
  choice: CardChoice;
  square: Point;
  size: number;
}

/** The narrowest that a sign is drawn, in pixels. */
const SMALLEST_SIGN = 48;

/** Places round the best one, in widths of a sign. */
const STEPS = [0, 1, -1, 2, -2, 3, -3].flatMap((y, _, steps) => steps.map((x) => ({ x, y })));

/** Each sign stands over its square, or as near as it can while wholly in `view` and clear of signs and their squares. */
export function signpostsFor(
  { centres, trackWidth }: TrackLayout,
  choices: CardChoice[],
  scale: number,
  view: Box,
): Signpost[] {
  const size = Math.max(trackWidth * 1.45, SMALLEST_SIGN / scale);
  const signs: Signpost[] = [];
  for (const choice of choices) {
    const square = centres[choice.square];
    const best = { x: square.x, y: square.y - size * 1.05 };
    const places = STEPS.map(({ x, y }) => ({
      x: clamp(best.x + x * size, view.x + size / 2, view.x + view.width - size / 2),
      y: clamp(best.y + y * size, view.y + size / 2, view.y + view.height - size / 2),
    }));
    const isFree = (place: Point): boolean =>
      signs.every((sign) => distance(sign, place) >= size * 0.99) &&
      choices.every(({ square }) => distance(centres[square], place) >= size * 0.8);
    const free = lowest(places.filter(isFree), (place) => 2 * distance(place, best) + distance(place, square)) ?? best;
    signs.push({ ...free, choice, square, size });
  }
  return signs;
}

/** The choice whose sign or square is nearest to a tap, if the tap is on one. */
export function choiceAt(signs: Signpost[], tap: Point): CardChoice | undefined {
  const offsetOf = (sign: Signpost): number => Math.min(distance(sign, tap), distance(sign.square, tap)) / sign.size;
  return signs.filter((sign) => offsetOf(sign) <= 0.65).sort((a, b) => offsetOf(a) - offsetOf(b))[0]?.choice;
}

/** Where each choice leads. The panel has the same choices as buttons. */
export function Destinations({ signs, width }: { signs: Signpost[]; width: number }): JSX.Element {
  const radius = width * 0.56;
  return (
    <>
      {signs.map((sign, index) => {
        const foot = between(sign.square, sign, radius / distance(sign.square, sign));
        return (
          <g key={index} class="candy-destination" fill="none" stroke-linecap="round">
            {[["#33261f", 0.2], ["#fff", 0.11]].map(([stroke, share]) => (
              <g key={stroke} stroke={String(stroke)} stroke-width={width * Number(share)}>
                <circle cx={sign.square.x} cy={sign.square.y} r={radius} />
                <path d={`M${sign.x} ${sign.y}L${foot.x} ${foot.y}`} />
              </g>
            ))}
          </g>
        );
      })}
      {/* After all the posts, so that none crosses a sign. */}
      {signs.map(({ x, y, size, choice: { card, token, action } }, index) => (
        <g key={`sign ${index}`} transform={`translate(${x} ${y}) scale(${size / 100})`}>
          <g class="candy-sign">
            <circle r="50" fill="#fff" stroke="#33261f" stroke-width="4" />
            {action.type === "give"
              ? <CandySprite name={`token-${token}`} x={0} y={0} size={80} />
              : (
                <g transform="scale(0.6) translate(-50 -68)">
                  <CardFace card={card} />
                </g>
              )}
          </g>
        </g>
      ))}
    </>
  );
}
