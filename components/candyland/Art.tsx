import type { ComponentChildren, JSX } from "preact";
import type { Card, Colour } from "../../lib/candyland/boards.ts";
import { lastingUrl } from "../platform/lasting_files.ts";
import type { TouchKind } from "./board/touches.ts";

interface SpriteProps {
  name: string;
  /** The picture's middle. */
  x: number;
  y: number;
  size: number;
  tint?: string;
  /** How it answers a finger. */
  touch?: TouchKind;
  class?: string;
}

/** One picture from the game's sheet, for use inside an `<svg>`. */
export function CandySprite({ name, x, y, size, tint, touch, class: className }: SpriteProps): JSX.Element {
  return (
    <use
      href={`${lastingUrl("art:candyland")}#${name}`}
      x={Math.round(x - size / 2)}
      y={Math.round(y - size / 2)}
      width={Math.round(size)}
      height={Math.round(size)}
      style={tint && { color: tint }}
      data-touch={touch}
      class={className}
    />
  );
}

/**
 * A drawing round the origin of its parent. What is always on the move is one of these, since a browser animates a box
 * without painting it again, and a part of a picture at a cost that slows every tap.
 */
export function CandyFigure(
  { class: className, children }: { class: string; children: ComponentChildren },
): JSX.Element {
  return (
    <div class={className} aria-hidden="true">
      <svg>{children}</svg>
    </div>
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

/** For use inside an `<svg>`, in a box 100 wide and 136 tall. */
export function CardFace({ card }: { card: Card }): JSX.Element {
  if ("sweet" in card) {
    return (
      <>
        <rect x="6" y="6" width="88" height="124" rx="9" fill="#ffe0ee" />
        <CandySprite name={card.sweet} x={50} y={68} size={80} />
      </>
    );
  }
  const height = card.count === 1 ? 124 : 60;
  return (
    <>
      {[6, 70].slice(0, card.count).map((y) => (
        <g key={y}>
          <rect x="6" y={y} width="88" height={height} rx="9" fill={`var(--candy-${card.colour})`} />
          <ColourShape colour={card.colour} x={50} y={y + height / 2} size={card.count === 1 ? 60 : 42} />
        </g>
      ))}
    </>
  );
}
