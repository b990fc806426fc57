import type { JSX } from "preact";
import type { Point } from "../../../lib/geometry.ts";
import { useAfterPaint } from "../../platform/motion.ts";
import { CandyFigure, CandySprite } from "../Art.tsx";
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
const GLANCE = 4.4;

/** A token on the board. It is drawn 100 tall with its feet at the origin; the style sheet has its movements. */
export function Pawn({ token, place: { x, y, size }, movement, faded, idle, mood, watching }: PawnProps): JSX.Element {
  const away = Math.max(size, Math.hypot(watching.x - x, watching.y - y));
  // A face is slow to restyle, and may as well react to a card once it shows.
  const face = useAfterPaint(movement ? MOODS[movement.kind] : idle === "dancing" ? "laugh" : mood);
  const lookX = useAfterPaint(`${Math.round(GLANCE * (watching.x - x) / away)}px`);
  const lookY = useAfterPaint(`${Math.round(GLANCE * 0.7 * (watching.y - y) / away)}px`);
  return (
    <div
      class="candy-pawn"
      data-movement={movement?.kind ?? idle}
      data-mood={face}
      style={{
        transform: `translate(${x}px, ${y}px) scale(${size / 100})`,
        opacity: faded ? 0.2 : undefined,
        "--movement": `${movement?.ms ?? 250}ms`,
        "--look-x": lookX,
        "--look-y": lookY,
      }}
    >
      <CandyFigure class="candy-pawn-body">
        {movement?.kind === "balloon" && <CandySprite name="balloon" x={0} y={-130} size={200} />}
        <CandySprite name={`token-${token}`} x={0} y={movement?.kind === "train" ? -72 : -50} size={100} touch="jump" />
        {movement?.kind === "balloon" && <CandySprite name="basket" x={0} y={-44} size={100} />}
        {movement?.kind === "train" && <CandySprite name="train" x={14} y={-58} size={125} />}
      </CandyFigure>
    </div>
  );
}
