import type { JSX } from "preact";
import { clipName } from "../../lib/turns/player.ts";

type NameFieldProps = { onName(name: string): void; class?: string } & Omit<JSX.IntrinsicElements["input"], "class">;

/** A player's name, in any script, which stops growing at the limit. */
export function NameField({ onName, class: classes = "", ...rest }: NameFieldProps): JSX.Element {
  const onInput = ({ currentTarget: field }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const name = clipName(field.value);
    // A name that is cut back to what it was causes no new render. Any other write could end an input method's word.
    if (name !== field.value) field.value = name;
    onName(name);
  };
  return (
    <input
      class={`field ${classes}`}
      dir="auto"
      autocomplete="off"
      onInput={onInput}
      {...rest}
    />
  );
}
