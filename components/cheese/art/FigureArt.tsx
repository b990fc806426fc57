import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Figure, PLATE_RADIUS, RIM_WIDTH } from "../../../lib/cheese/figures/figure.ts";
import { pathOf } from "../../../lib/cheese/figures/outline.ts";
import { INK } from "../../../lib/cheese/figures/paint.ts";
import { boundsOf, centreOf, type Point, type Polygon } from "../../../lib/geometry.ts";
import { type PictureName, SvgPicture } from "../../ui/Picture.tsx";
import { CHEESE, PLATE, SIZES, TAIL, tailPath } from "./looks.ts";

export function Sprite(
  { name, at, size, angle = 0 }: { name: PictureName; at: Point; size: number; angle?: number },
): JSX.Element {
  const transform = `translate(${at.x.toFixed(2)} ${at.y.toFixed(2)}) rotate(${Math.round(angle * 180 / Math.PI)})`;
  return <SvgPicture name={name} x={-size / 2} y={-size / 2} size={size} transform={transform} />;
}

/** The parts of a figure's picture that lie inside `parts`, measured from the cheese. */
export function Painted({ figure, parts }: { figure: Figure; parts: Polygon[] }): JSX.Element {
  const clip = useId();
  const outline = parts.map(pathOf).join("");
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      <g clip-path={`url(#${clip})`}>
        <rect {...boundsOf(figure.outline)} fill={figure.colour} />
        {figure.paint.map(({ path, colour, width, flipped }, index) => (
          <path
            key={index}
            d={path}
            transform={flipped ? "scale(-1 1)" : undefined}
            {...width ? { "fill": "none", "stroke": colour, "stroke-width": width } : { fill: colour }}
          />
        ))}
        <circle r={PLATE_RADIUS + RIM_WIDTH} fill={figure.rim} />
      </g>
      <path d={outline} fill="none" stroke={INK} stroke-width={0.22} />
    </g>
  );
}

export function CheeseOnPlate(): JSX.Element {
  return (
    <>
      <circle r={PLATE_RADIUS} fill={PLATE} stroke={INK} stroke-width={0.18} />
      <Sprite name={CHEESE} at={{ x: 0, y: 0 }} size={SIZES.cheese} />
    </>
  );
}

interface FigureArtProps {
  figure: Figure;
  /** Shows only its shape, for a picture that is still to be earned. */
  hidden?: boolean;
  class?: string;
}

export function FigureArt({ figure, hidden, class: classes }: FigureArtProps): JSX.Element {
  const bounds = boundsOf(figure.outline);
  const { x, y } = centreOf(bounds);
  const side = Math.max(bounds.width, bounds.height) + 1;
  return (
    <svg viewBox={`${x - side / 2} ${y - side / 2} ${side} ${side}`} class={classes} aria-hidden="true">
      {hidden ? <path d={pathOf(figure.outline)} fill="currentColor" /> : (
        <>
          <Painted figure={figure} parts={[figure.outline]} />
          <CheeseOnPlate />
        </>
      )}
    </svg>
  );
}

/** Larger than in play, since these pictures are small. */
const MOUSE_SIZE = SIZES.mouse * 1.45;

interface MouseArtProps {
  picture: PictureName;
  pose: Point & { heading: number };
  /** Of its tail's swing. */
  phase: number;
}

export function MouseArt({ picture, pose, phase }: MouseArtProps): JSX.Element {
  const tail = tailPath(pose, 1.8, 2.8, phase);
  return (
    <g fill="none" stroke-linecap="round">
      <path d={tail} stroke={INK} stroke-width={0.46} />
      <path d={tail} stroke={TAIL} stroke-width={0.26} />
      <Sprite name={picture} at={pose} size={MOUSE_SIZE} angle={pose.heading} />
    </g>
  );
}
