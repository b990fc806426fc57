// What is laid over the board's sky. None of it takes a touch.
import type { ComponentChildren, JSX } from "preact";
import { turnsToRain } from "../../../lib/candyland/rain.ts";
import { dryTurnsLeft, type State } from "../../../lib/candyland/state.ts";
import { t } from "../../platform/messages.ts";
import { CandyPicture } from "../Art.tsx";
import type { Remark } from "../board/lands.ts";
import { remarkLine } from "./narration.ts";

export function Notices({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="pointer-events-none absolute inset-x-14 top-2 flex flex-col items-center gap-1" aria-live="polite">
      {children}
    </div>
  );
}

/** The cloud on its way to the castle. */
export function RainTrack({ view }: { view: State }): JSX.Element {
  const left = dryTurnsLeft(view);
  const come = 100 - 100 * left / turnsToRain(view.options, view.positions.length);
  return (
    <div
      class="flex w-full max-w-xl items-center rounded-full bg-card/90 pe-2 ps-6 shadow-card big:ps-9"
      dir="ltr"
      role="img"
      aria-label={t("candyland.rain.left", { count: left })}
    >
      <div
        class="relative me-3 h-2.5 flex-1 rounded-full bg-[linear-gradient(to_right,#7182b8_var(--come),#ffd84d_0)] big:h-4"
        style={{ "--come": `${come}%` }}
      >
        <span class="absolute top-1/2 left-(--come) -translate-1/2 transition-[left] duration-700">
          <CandyPicture name="rain-cloud" class="size-11 max-w-none big:size-17" />
        </span>
      </div>
      <CandyPicture name="castle" class="size-9 big:size-14" />
    </div>
  );
}

export function RemarkCaption({ remark }: { remark: Remark }): JSX.Element {
  return (
    <p class="candy-remark flex items-center gap-2 rounded-3xl bg-card/95 py-0.5 pe-3 ps-2 font-display text-sm/4 font-medium shadow-card big:pe-5 big:text-2xl">
      <CandyPicture name={`host-${remark.land}`} class="size-9 shrink-0 big:size-16" />
      {remarkLine(remark)}
    </p>
  );
}
