import type { JSX } from "preact";
import type { Colour } from "../../../lib/candyland/mod.ts";
import { Sprite } from "../Art.tsx";

interface ColourShapeProps {
  colour: Colour;
  x: number;
  y: number;
  size: number;
  /** By default, whatever shows well on the colour itself. */
  fill?: string;
}

/** Each colour has a shape, so that nothing is told by colour alone. */
export function ColourShape({ colour, fill, ...place }: ColourShapeProps): JSX.Element {
  return <Sprite name={`shape-${colour}`} tint={fill ?? (colour === "yellow" ? "#a86a00" : "#fff")} {...place} />;
}
