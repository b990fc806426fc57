import type { JSX } from "preact";
import { clipName } from "../../lib/turns/player.ts";

type NameFieldProps = { onName(name: string): void; class?: string } & Omit<JSX.IntrinsicElements["input"], "class">;

/** A player's name, in any script, which stops growing at the limit. */
export function NameField({ onName, class: classes = "", ...rest }: NameFieldProps): JSX.Element {
  return (
    <input
      class={`field ${classes}`}
      dir="auto"
      autocomplete="off"
      // Set here too, since a name that is cut back to what it was causes no new render.
      onInput={({ currentTarget }) => onName(currentTarget.value = clipName(currentTarget.value))}
      {...rest}
    />
  );
}
