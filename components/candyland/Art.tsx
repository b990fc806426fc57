import { asset } from "fresh/runtime";
import type { JSX } from "preact";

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
export function Sprite({ name, x, y, size, tint, class: className }: SpriteProps): JSX.Element {
  return (
    <use
      href={`${asset("/art/candyland.svg")}#${name}`}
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
export function Art({ name, class: className }: { name: string; class?: string }): JSX.Element {
  return (
    <svg viewBox="-4 -4 108 108" class={className} aria-hidden="true">
      <Sprite name={name} x={50} y={50} size={100} />
    </svg>
  );
}
