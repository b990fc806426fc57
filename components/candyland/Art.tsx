import type { JSX } from "preact";
import { lastingUrl } from "../platform/lasting_files.ts";
import type { Colour } from "../../lib/candyland/boards.ts";

interface SpriteProps {
  name: string;
  /** The picture's middle. */
  x: number;
  y: number;
  size: number;
  tint?: string;
  class?: string;
}

/** One picture from the game's sheet, for use inside an `<svg>`. */
export function CandySprite({ name, x, y, size, tint, class: className }: SpriteProps): JSX.Element {
  return (
    <use
      href={`${lastingUrl("art:candyland")}#${name}`}
      x={Math.round(x - size / 2)}
      y={Math.round(y - size / 2)}
      width={Math.round(size)}
      height={Math.round(size)}
      style={tint && { color: tint }}
      class={className}
    />
  );
}

/** One picture from the game's sheet, as a decoration among HTML. */
export function CandyPicture({ name, class: className }: { name: string; class?: string }): JSX.Element {
  return (
    <svg viewBox="-4 -4 108 108" class={className} aria-hidden="true">
      <CandySprite name={name} x={50} y={50} size={100} />
    </svg>
  );
}

/** The gingerbread token with this id. It is decoration, so put the player's name beside it. */
export function GingerbreadToken({ id, class: className }: { id: string; class?: string }): JSX.Element {
  return <CandyPicture name={`token-${id}`} class={className} />;
}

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
  return <CandySprite name={`shape-${colour}`} tint={fill ?? (colour === "yellow" ? "#a86a00" : "#fff")} {...place} />;
}
