import type { JSX } from "preact";
import { RATS, START_FLAG, TREASURE } from "../../client/maze/art/figures.ts";
import { Figure } from "./Shapes.tsx";

const PIECES = [[START_FLAG, "The start"], [TREASURE, "The finish"], [RATS[0], "A harmless rat"]] as const;

const KEYS = [
  ["Arrows", "Move the cursor"],
  ["Shift + arrow", "Change a wall"],
  ["S", "Start here"],
  ["F", "Finish here"],
  ["Ctrl + Z", "Undo"],
];

/** Fills the foot of the panel on a screen with room to spare. */
export function Legend({ editing }: { editing: boolean }): JSX.Element {
  return (
    <ul class="mt-auto hidden flex-col gap-2 text-sm font-bold text-soft roomy:flex">
      {editing
        ? KEYS.map(([keys, action]) => (
          <li key={keys} class="flex items-center justify-between gap-2">
            {action}
            <kbd class="rounded-lg bg-sunken px-2 py-0.5 font-sans text-ink">{keys}</kbd>
          </li>
        ))
        : PIECES.map(([shapes, meaning]) => (
          <li key={meaning} class="flex items-center gap-2">
            <Figure shapes={shapes} class="size-9" />
            {meaning}
          </li>
        ))}
    </ul>
  );
}
