import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Shape } from "./shape.ts";
import { Shapes } from "./Shapes.tsx";

/** A theme's motif, repeated round the maze. */
export function ThemeBackdrop({ motif }: { motif: Shape[] }): JSX.Element {
  const id = useId();
  return (
    <svg class="absolute inset-0 size-full rounded-[inherit]" aria-hidden="true">
      <pattern id={id} width="130" height="120" patternUnits="userSpaceOnUse">
        <Shapes shapes={motif} transform="translate(32 30) scale(.6)" />
        <Shapes shapes={motif} transform="translate(98 90) scale(-.45 .45)" />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
}
