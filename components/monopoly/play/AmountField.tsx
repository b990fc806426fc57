import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { parseAmount } from "../../../lib/monopoly/rules/money.ts";
import { pageLanguage, t } from "../../platform/messages.ts";
import { IconButton } from "../../ui/Button.tsx";
import { money, useTheme } from "../themes/theme.ts";

interface AmountFieldProps {
  label: string;
  /** Shown for nothing. */
  placeholder: string;
  /** Null while what is typed is not a whole sum, or is more than `max`. */
  value: number | null;
  min?: number;
  max: number;
  step: number;
  onChange(value: number | null): void;
  onEnter?(): void;
  class?: string;
}

/** A sum of money, typed or stepped in round figures. */
export function AmountField(
  { label, placeholder, value, min = 0, max, step, onChange, onEnter, class: classes = "" }: AmountFieldProps,
): JSX.Element {
  const [typed, setTyped] = useState("");
  const problemId = useId();
  const theme = useTheme();
  const steps = (value ?? 0) / step;
  const [stepped, setStepped] = useState("");
  const stepTo = (steps: number): void => {
    const amount = Math.max(min, Math.min(max, steps * step));
    setStepped(money(theme, amount));
    onChange(amount);
  };
  const amountIn = (text: string): number | null => {
    const amount = parseAmount(text, pageLanguage());
    return amount !== null && amount <= max ? amount : null;
  };
  const onInput = ({ currentTarget: { value: text } }: JSX.TargetedEvent<HTMLInputElement>): void => {
    setTyped(text);
    onChange(amountIn(text));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.repeat || !onEnter) return;
    event.preventDefault();
    onEnter();
  };
  return (
    <div class={`relative flex min-w-0 items-center ${classes}`}>
      <IconButton
        icon="lucide:minus"
        label={t("monopoly.amount.less", { label })}
        data-repeatable
        onClick={() => stepTo(Math.ceil(steps) - 1)}
      />
      <input
        class="field w-0 min-w-13 flex-1 px-0 text-center aria-invalid:border-bad"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        aria-invalid={value === null || undefined}
        aria-describedby={value === null ? problemId : undefined}
        placeholder={placeholder}
        value={value === null || amountIn(typed) === value ? typed : value || ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={onInput}
        onKeyDown={onKeyDown}
      />
      <IconButton
        icon="lucide:plus"
        label={t("monopoly.amount.more", { label })}
        data-repeatable
        onClick={() => stepTo(Math.floor(steps) + 1)}
      />
      <span class="sr-only" aria-live="polite">{stepped}</span>
      {value === null && (
        <p
          id={problemId}
          role="alert"
          class="absolute bottom-full left-1/2 z-10 mb-0.5 w-max -translate-x-1/2 rounded-full bg-card px-2 text-xs font-bold text-bad shadow-card"
        >
          {parseAmount(typed, pageLanguage()) === null
            ? t("monopoly.amount.notWhole")
            : t("monopoly.amount.tooMuch", { sum: money(theme, max) })}
        </p>
      )}
    </div>
  );
}
