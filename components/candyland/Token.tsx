import type { JSX } from "preact";
import { Art } from "./Art.tsx";

/** The gingerbread token with this id. It is decoration, so put the player's name beside it. */
export function Token({ id, class: className }: { id: string; class?: string }): JSX.Element {
  return <Art name={`token-${id}`} class={className} />;
}
