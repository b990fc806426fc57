import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { goBack } from "../navigation.ts";

/** A screen off the welcome screen, with Back. It takes the focus, since the button that opened it has gone. */
export function Screen({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!scroller.current!.contains(document.activeElement)) scroller.current!.focus();
  }, []);
  return (
    <GameFrame
      title={title}
      tools={
        <Button icon="lucide:arrow-left" class="me-1 max-sm:px-0 short:min-h-10" onClick={goBack}>
          <span class="max-sm:sr-only">{t("cheese.back")}</span>
        </Button>
      }
    >
      <section ref={scroller} class="relative h-full overflow-y-auto outline-none" tabIndex={0} aria-label={title}>
        <div class="mx-auto flex max-w-6xl flex-col gap-4 p-3 pb-6 sm:px-6">{children}</div>
      </section>
    </GameFrame>
  );
}
