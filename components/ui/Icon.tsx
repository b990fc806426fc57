import { asset } from "fresh/runtime";
import type { JSX } from "preact";

/** A Lucide icon. Write the whole name as one string, so that the build finds it. */
export type IconName = `lucide:${string}`;

export function Icon({ name, class: classes = "size-5" }: { name: IconName; class?: string }): JSX.Element {
  return (
    <svg class={`shrink-0 ${classes}`} aria-hidden="true">
      <use href={`${asset("/icons.svg")}#${name.split(":")[1]}`} />
    </svg>
  );
}
