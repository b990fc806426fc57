import type { JSX } from "preact";
import { distance, type Point } from "../../../lib/geometry.ts";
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

/** Each sign stands over its square, and steps aside where another is in the way. */
export function signpostsFor(
  { centres, trackWidth, width }: TrackLayout,
  choices: CardChoice[],
  scale: number,
): Signpost[] {
  const size = Math.max(trackWidth * 1.45, SMALLEST_SIGN / scale);
  const signs: Signpost[] = [];
  for (const choice of choices) {
    const square = centres[choice.square];
    const places = [0, 1, -1, 2, -2, 3, -3].map((step) => ({ x: square.x + step * size, y: square.y - size * 1.05 }));
    const isFree = (place: Point): boolean =>
      place.x > size / 3 && place.x < width - size / 3 && signs.every((sign) => distance(sign, place) >= size * 0.99);
    const free = places.find(isFree) ?? places[0];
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
  return (
    <>
      {signs.map(({ x, y, size, square, choice: { card, token, action } }, index) => (
        <g key={index} class="candy-destination" fill="none" stroke-linecap="round">
          {[["#33261f", 0.2], ["#fff", 0.11]].map(([stroke, share]) => (
            <g key={stroke} stroke={String(stroke)} stroke-width={width * Number(share)}>
              <circle cx={square.x} cy={square.y} r={width * 0.56} />
              <path d={`M${x} ${y}L${square.x} ${square.y - width * 0.56}`} />
            </g>
          ))}
          <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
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
        </g>
      ))}
    </>
  );
}
