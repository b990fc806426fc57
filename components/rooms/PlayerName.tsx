import type { JSX } from "preact";

/** Longer names than this are set smaller, down to a little over half size. */
const FULL_SIZE_LETTERS = 9;

/** A name is never cut short: it shrinks, and then wraps. */
export function PlayerName({ name, class: classes = "" }: { name: string; class?: string }): JSX.Element {
  const scale = Math.min(1, Math.sqrt(FULL_SIZE_LETTERS / name.length));
  return (
    <bdi
      class={`min-w-0 font-display leading-none font-semibold wrap-anywhere ${classes}`}
      style={{ fontSize: `max(12px, ${scale.toFixed(2)}em)` }}
    >
      {name}
    </bdi>
  );
}
