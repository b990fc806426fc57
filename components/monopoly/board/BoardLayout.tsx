import type { ComponentChildren, JSX } from "preact";

/** The largest square board that fits, with a panel below it in portrait and beside it in landscape. */
export function BoardLayout(
  { board, children }: { board: ComponentChildren; children: ComponentChildren },
): JSX.Element {
  return (
    <div class="size-full [--margin:0.25rem] [--panel:19rem] [container-type:size] big:[--margin:0.75rem] big:[--panel:20rem]">
      <div class="flex size-full flex-col items-center gap-1.5 p-(--margin) pt-0 landscape:flex-row landscape:justify-center big:gap-4">
        <div class="size-[min(100cqw-2*var(--margin),100cqh-var(--panel))] shrink-0 landscape:size-[min(100cqh-var(--margin),100cqw-19.5rem)]">
          {board}
        </div>
        {children}
      </div>
    </div>
  );
}
