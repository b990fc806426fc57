import type { ComponentChildren, JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import type { SaveFormat } from "../../lib/saves.ts";
import { clipName } from "../../lib/turns/player.ts";
import { t } from "../platform/messages.ts";
import { beforeLanguageChange, TabSave } from "../platform/tab_save.ts";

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
            {hint && <bdi class="text-xs font-semibold text-soft">{hint}</bdi>}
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

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="flex min-h-11 items-center justify-between gap-4">
      <span class="leading-tight">
        <span class="block font-bold">{label}</span>
        {hint && <span class="block text-sm text-soft">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface NameFieldProps extends Omit<JSX.IntrinsicElements["input"], "class"> {
  onName(name: string): void;
  /** Someone else has this name. The field says so on a line of its own, so its row must wrap. */
  taken?: boolean;
  class?: string;
}

const TYPED_NAME: SaveFormat<string> = { name: "typed-name", schema: v.string() };

/** Carries what was typed through a change of language. A name that the page gave is left to follow the language. */
function useTypedName(onName: (name: string) => void): [RefObject<HTMLInputElement>, (name: string) => void] {
  const [input, typed] = [useRef<HTMLInputElement>(null), useRef<string>()];
  const type = (name: string): void => onName(typed.current = name);
  useLayoutEffect(() => {
    const entry = (): TabSave<string> =>
      new TabSave(TYPED_NAME, [...document.querySelectorAll("[data-name-field]")].indexOf(input.current!));
    const carried = entry().take();
    if (carried !== undefined) type(carried);
    return beforeLanguageChange(() => typed.current === input.current!.value && entry().write(typed.current));
  }, []);
  return [input, type];
}

/** A player's name, in any script, which stops growing at the limit. */
export function NameField({ onName, taken, class: classes = "", ...rest }: NameFieldProps): JSX.Element {
  const messageId = useId();
  const [input, type] = useTypedName(onName);
  const onInput = ({ currentTarget: field }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const name = clipName(field.value);
    // A name that is cut back to what it was causes no new render. Any other write could end an input method's word.
    if (name !== field.value) field.value = name;
    type(name);
  };
  return (
    <>
      <input
        ref={input}
        data-name-field
        class={`field aria-invalid:border-bad ${classes}`}
        aria-invalid={taken || undefined}
        aria-describedby={taken ? messageId : undefined}
        dir="auto"
        autocomplete="off"
        onInput={onInput}
        {...rest}
      />
      {taken && (
        <p id={messageId} role="alert" class="order-last w-full text-sm font-bold text-bad">
          {t("ui.nameTaken")}
        </p>
      )}
    </>
  );
}
