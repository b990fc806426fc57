import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export interface Choice<Value> {
  value: Value;
  label: ComponentChildren;
  hint?: string;
  disabled?: boolean;
}

interface ChoicesProps<Value> {
  legend: string;
  hideLegend?: boolean;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange(value: Value): void;
  /** The layout of the choices: a row by default. */
  class?: string;
}

/** Radio buttons, drawn as tiles. */
export function Choices<Value>(props: ChoicesProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="min-w-0">
      <legend class={props.hideLegend ? "sr-only" : "mb-1 font-display font-medium"}>{props.legend}</legend>
      <div class={props.class ?? "flex flex-wrap gap-2"}>
        {props.choices.map(({ value, label, hint, disabled }) => (
          <label key={String(value)} class="choice">
            {label}
            {hint && <span class="text-xs font-semibold text-soft">{hint}</span>}
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
