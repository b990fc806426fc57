import type { JSX } from "preact";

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
