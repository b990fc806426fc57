import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, distance, type Point } from "../../lib/geometry.ts";
import { freePlace, OWNER, type Sticker, type Stickers, STICKERS_FORMAT } from "../../lib/players/stickers.ts";
import { t } from "../platform/messages.ts";
import { playTones } from "../platform/sound.ts";
import { Face } from "../players/Face.tsx";
import { currentProfile } from "../players/profiles.ts";
import { profileSignal } from "../players/saves.ts";
import { LinkButton } from "../ui/Button.tsx";
import { Backdrop } from "./Backdrop.tsx";
import { StickerPicture } from "./StickerPicture.tsx";

const stickers = profileSignal<Stickers>(STICKERS_FORMAT, () => ({}));

const KEY_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -4, y: 0 },
  ArrowRight: { x: 4, y: 0 },
  ArrowUp: { x: 0, y: -4 },
  ArrowDown: { x: 0, y: 4 },
};
/** In pixels. A press that moves less is a tap. */
const LEAST_DRAG = 8;

function stick(win: string, place: Point | null): void {
  const inside = place && { x: Math.round(clamp(place.x, 4, 96)), y: Math.round(clamp(place.y, 4, 96)) };
  stickers.value = { ...stickers.value, [win]: { ...stickers.value[win], place: inside, at: Date.now() } };
  playTones([{ hertz: place ? 420 : 700, toHertz: place ? 840 : 350, seconds: 0.12, wave: "sine" }]);
}

/** The picture, and the sheet of stickers that are not on it yet. */
export function StickerScene(): JSX.Element {
  const scene = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ win: string; at: Point } | null>(null);
  const press = useRef<{ from: Point; isDrag: boolean } | null>(null);
  // A sticker that goes from the sheet to the scene is another element there.
  const keyed = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (keyed.current) document.querySelector<HTMLElement>(`[data-win="${CSS.escape(keyed.current)}"]`)?.focus();
    keyed.current = null;
  });

  function controlsOf(
    win: string,
    { id, place }: Sticker,
  ): JSX.ButtonHTMLAttributes<HTMLButtonElement> & { "data-win": string } {
    return {
      "aria-label": t(`stickers.name.${id}`),
      "aria-describedby": "sticker-help",
      "data-win": win,
      onPointerDown(event) {
        if (!event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = { from: { x: event.clientX, y: event.clientY }, isDrag: false };
      },
      onPointerMove({ clientX: x, clientY: y, isPrimary, buttons }) {
        if (!press.current || !isPrimary || buttons === 0) return;
        press.current.isDrag ||= distance(press.current.from, { x, y }) > LEAST_DRAG;
        if (press.current.isDrag) setDrag({ win, at: { x, y } });
      },
      onPointerUp({ clientX, clientY, isPrimary }) {
        if (!press.current?.isDrag || !isPrimary) return;
        const { x, y, width } = scene.current!.getBoundingClientRect();
        const at = { x: 100 * (clientX - x) / width, y: 100 * (clientY - y) / width };
        stick(win, Math.max(Math.abs(at.x - 50), Math.abs(at.y - 50)) <= 52 ? at : null);
        setDrag(null);
      },
      onPointerCancel: () => setDrag(null),
      onClick({ detail }) {
        if (detail > 0 && press.current?.isDrag) return;
        keyed.current = detail === 0 ? win : null;
        stick(win, place ?? freePlace(stickers.value));
      },
      onKeyDown(event) {
        const step = KEY_STEPS[event.key];
        if (!place || !step && !["Delete", "Backspace"].includes(event.key)) return;
        event.preventDefault();
        keyed.current = win;
        stick(win, step ? { x: place.x + step.x, y: place.y + step.y } : null);
      },
    };
  }

  const all = Object.entries(stickers.value);
  const byAge = all.map(([, { at }]) => at).sort((a, b) => a - b);
  const loose = all.filter(([, { place }]) => !place).reverse();
  return (
    <div class="flex size-full flex-col gap-3 p-3 pt-0 landscape:flex-row landscape:justify-center">
      <div
        ref={scene}
        dir="ltr"
        class="relative isolate mx-auto aspect-square w-[min(100%,62dvh)] shrink-0 overflow-hidden rounded-card shadow-card landscape:mx-0 landscape:h-fit landscape:w-[min(62%,100dvh-4.25rem)]"
        role="group"
        aria-label={t("stickers.scene")}
      >
        <Backdrop />
        <span class="absolute size-[17%] -translate-1/2" style={{ left: `${OWNER.x}%`, top: `${OWNER.y}%` }}>
          <Face profile={currentProfile.value} class="size-full" />
        </span>
        {all.map(([win, sticker]) =>
          sticker.place && (
            <button
              key={win}
              type="button"
              class={`absolute size-[15%] min-h-11 min-w-11 -translate-1/2 cursor-grab touch-none ${
                drag?.win === win ? "opacity-0" : ""
              }`}
              style={{ left: `${sticker.place.x}%`, top: `${sticker.place.y}%`, zIndex: byAge.indexOf(sticker.at) + 1 }}
              {...controlsOf(win, sticker)}
            >
              <StickerPicture key={sticker.at} id={sticker.id} class="new-sticker size-full" />
            </button>
          )
        )}
      </div>
      <section
        class="card flex min-h-0 flex-1 flex-col items-center gap-2 overflow-y-auto p-3 landscape:max-w-80"
        aria-label={t("stickers.sheet")}
      >
        <div class="flex flex-wrap justify-center gap-3 px-4">
          {loose.map(([win, sticker]) => (
            <button
              key={win}
              type="button"
              class={`size-14 cursor-grab touch-none big:size-18 ${drag?.win === win ? "opacity-25" : ""}`}
              {...controlsOf(win, sticker)}
            >
              <StickerPicture id={sticker.id} />
            </button>
          ))}
        </div>
        {loose.length === 0 && (
          <div class="m-auto flex flex-col items-center gap-3 text-center">
            <p class="font-display text-lg">{t(all.length === 0 ? "stickers.none" : "stickers.more")}</p>
            <LinkButton kind="primary" icon="lucide:play" href="/">{t("site.home.play")}</LinkButton>
          </div>
        )}
        <p id="sticker-help" class="sr-only">{t("stickers.help")}</p>
      </section>
      {drag && (
        <span class="pointer-events-none fixed z-30 size-20 -translate-1/2" style={{ left: drag.at.x, top: drag.at.y }}>
          <StickerPicture id={stickers.value[drag.win].id} />
        </span>
      )}
    </div>
  );
}
