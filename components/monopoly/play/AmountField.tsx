import type { JSX } from "preact";
import { IconButton } from "../../ui/Button.tsx";

interface AmountFieldProps {
  label: string;
  /** Shown for nothing. */
  placeholder: string;
  value: number;
  min?: number;
  max: number;
  step: number;
  onChange(value: number): void;
}

/** A sum of money, typed or stepped in round figures. */
export function AmountField(
  { label, placeholder, value, min = 0, max, step, onChange }: AmountFieldProps,
): JSX.Element {
  const stepTo = (steps: number): void => onChange(Math.max(min, Math.min(max, steps * step)));
  return (
    <div class="flex min-w-0 items-center">
      <IconButton icon="lucide:minus" label={`${label}: less`} onClick={() => stepTo(Math.ceil(value / step) - 1)} />
      <input
        class="field w-0 min-w-13 flex-1 px-0 text-center"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        placeholder={placeholder}
        value={value || ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          const typed = Math.min(max, Number(currentTarget.value.replace(/\D/g, "")));
          currentTarget.value = String(typed || "");
          onChange(typed);
        }}
      />
      <IconButton icon="lucide:plus" label={`${label}: more`} onClick={() => stepTo(Math.floor(value / step) + 1)} />
    </div>
  );
}
