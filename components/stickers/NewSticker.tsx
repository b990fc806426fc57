import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../platform/messages.ts";
import { newSticker } from "./earning.ts";
import { StickerPicture } from "./StickerPicture.tsx";

/** Long enough for the win's own dialog to open. A popover goes on top of whatever is open by then. */
const WAIT_MS = 500;

/** Says for a moment that a sticker has been won. It takes no touch, so it holds nobody up. */
export function NewSticker(): JSX.Element | null {
  const sticker = newSticker.value;
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!sticker) return;
    const timer = setTimeout(() => notice.current?.showPopover?.(), WAIT_MS);
    return () => clearTimeout(timer);
  }, [sticker]);
  return sticker && (
    <div
      ref={notice}
      popover="manual"
      class="new-sticker pointer-events-none fixed inset-x-0 top-1 bottom-auto not-big:[:has(dialog[open])_&]:top-auto not-big:[:has(dialog[open])_&]:bottom-28 z-30 mx-auto w-fit overflow-visible rounded-full bg-card py-0.5 pe-4 ps-2 text-ink shadow-raised"
    >
      <p class="flex items-center gap-2 font-display font-semibold big:text-xl" aria-live="polite">
        <StickerPicture id={sticker.id} class="size-10 -rotate-12 big:size-14" />
        {t("stickers.won")}
      </p>
    </div>
  );
}
