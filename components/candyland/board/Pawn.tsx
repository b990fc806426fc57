import type { JSX } from "preact";
import type { Point } from "../../../lib/geometry.ts";
import { CandySprite } from "../Art.tsx";
import type { TokenPlace } from "./layout.ts";
import type { Movement, MovementKind } from "./movement.ts";

export type Mood = "gasp" | "laugh";

const MOODS: Record<MovementKind, Mood> = {
  hop: "laugh",
  leap: "laugh",
  balloon: "laugh",
  slide: "laugh",
  train: "laugh",
  wobble: "gasp",
};

interface PawnProps {
  token: string;
  place: TokenPlace;
  movement: Movement | null;
  faded?: boolean;
  /** What it does while it is not on the move. */
  idle?: "eager" | "dancing";
  mood?: Mood;
  /** The point of the board that its eyes turn to. */
  watching: Point;
}

/** How far the eyes can turn, in a face 44 wide. */
const GLANCE = 4.5;

/** A token on the board. It is drawn 100 tall with its feet at the origin; the style sheet has its movements. */
export function Pawn({ token, place: { x, y, size }, movement, faded, idle, mood, watching }: PawnProps): JSX.Element {
  const away = Math.max(size, Math.hypot(watching.x - x, watching.y - y));
  const face = movement ? MOODS[movement.kind] : idle === "dancing" ? "laugh" : mood;
  return (
    <g
      class="candy-pawn"
      opacity={faded ? 0.2 : undefined}
      data-movement={movement?.kind ?? idle}
      data-mood={face}
      style={{
        transform: `translate(${x}px, ${y}px) scale(${size / 100})`,
        "--movement": `${movement?.ms ?? 250}ms`,
        "--look-x": `${(GLANCE * (watching.x - x) / away).toFixed(1)}px`,
        "--look-y": `${(GLANCE * 0.7 * (watching.y - y) / away).toFixed(1)}px`,
      }}
    >
      <ellipse rx="32" ry="8" cy="-3" opacity="0.25" />
      <g class="candy-pawn-body">
        {movement?.kind === "balloon" && <CandySprite name="balloon" x={0} y={-130} size={200} />}
        <CandySprite name={`token-${token}`} x={0} y={movement?.kind === "train" ? -72 : -50} size={100} touch="jump" />
        {movement?.kind === "balloon" && <CandySprite name="basket" x={0} y={-44} size={100} />}
        {movement?.kind === "train" && <CandySprite name="train" x={14} y={-58} size={125} />}
      </g>
    </g>
  );
}
