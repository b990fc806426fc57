import type { JSX } from "preact";

interface NumberFieldProps {
  label: string;
  /** As typed, so that whatever reads it can say what is wrong. */
  value: string;
  placeholder?: string;
  disabled?: boolean;
  onInput(value: string): void;
}

export function NumberField({ label, onInput, ...input }: NumberFieldProps): JSX.Element {
  return (
    <label class="flex min-w-0 flex-1 items-center gap-2 text-sm font-bold">
      {label}
      <input
        class="field w-0 flex-1 px-2"
        inputMode="numeric"
        autocomplete="off"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...input}
      />
    </label>
  );
}
