// The player's switch setting: its fields, and the bar that it brings to every page.
import { computed, type ReadonlySignal } from "@preact/signals";
import { asset } from "fresh/runtime";
import type { JSX } from "preact";
import { SCAN_SECONDS, type Switches } from "../../lib/players/profiles.ts";
import { t } from "../platform/messages.ts";
import { currentProfile } from "../players/profiles.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Choices } from "../ui/Fields.tsx";
import { scanWith } from "./scanner_loader.ts";

export const usesSwitches: ReadonlySignal<boolean> = computed(() => currentProfile.value.switches !== undefined);

if (typeof document !== "undefined") currentProfile.subscribe(({ switches }) => scanWith(switches));

/** Hidden until the scanner runs. It is worked by the scanner alone. */
export function SwitchBar(): JSX.Element {
  return (
    <aside class="switch-bar" aria-label={t("access.switches")} data-scanner={asset("/scripts/scanner.js")} hidden>
      <IconButton kind="plain" icon="lucide:ellipsis" label={t("access.others")} tabIndex={-1} />
      <p class="switch-needs-helper">{t("access.needsHelper")}</p>
      <p class="switch-paused">{t("access.paused")}</p>
      <Button
        icon="lucide:hand"
        class="shrink-0 flex-col gap-0 px-1.5 py-0 text-xs"
        aria-label={t("access.pause")}
        title={t("access.pause")}
        tabIndex={-1}
        aria-pressed={false}
      >
        <span class="in-aria-pressed:hidden">{t("access.hold")}</span>
      </Button>
    </aside>
  );
}

const USUAL_SECONDS = 2;

/** Folded away, since few need it. */
export function SwitchFields(
  { value, onChange }: { value: Switches | undefined; onChange(value: Switches | undefined): void },
): JSX.Element {
  return (
    <details open={value ? true : undefined}>
      <summary class="min-h-11 cursor-pointer content-center font-display font-medium">{t("access.switches")}</summary>
      <div class="flex flex-col gap-2">
        <div data-by-hand>
          <Choices<0 | 1 | 2>
            legend={t("access.switches")}
            hideLegend
            class="grid grid-cols-3 gap-1 *:px-1"
            choices={([0, 1, 2] as const).map((count) => ({ value: count, label: t("access.count", { count }) }))}
            value={value?.count ?? 0}
            onChange={(count) => onChange(count ? { count, seconds: value?.seconds ?? USUAL_SECONDS } : undefined)}
          />
        </div>
        {value && <p class="text-sm text-soft">{t(value.count === 1 ? "access.oneAbout" : "access.twoAbout")}</p>}
        {value?.count === 1 && (
          <Choices<number>
            legend={t("access.speed")}
            class="flex gap-1 *:flex-1 *:px-0"
            choices={SCAN_SECONDS.map((seconds) => ({ value: seconds, label: t("ui.seconds", { seconds }) }))}
            value={value.seconds}
            onChange={(seconds) => onChange({ count: 1, seconds })}
          />
        )}
      </div>
    </details>
  );
}
