// The first chapter's editor, for those who cannot read: picture cards, tapped to add or remove and dragged to order.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { centreOf, contains, cornersOf, distance, lowest, type Point } from "../../../lib/geometry.ts";
import type { Direction } from "../../../lib/maze/maze.ts";
import { MOST_BLOCKS, type ProgramBlock } from "../../../lib/maze/programs/program.ts";
import { useNoFling } from "../../platform/fling.ts";
import { t } from "../../platform/messages.ts";
import { playTones } from "../../platform/sound.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import type { ProgramAttempt } from "./attempt.ts";
import { ARROW_LOOKS } from "./block_looks.ts";
import { answerBadge } from "./stage_view.ts";

const TRAY: Direction[] = ["west", "north", "south", "east"];
const DRAG_PIXELS = 10;
const CARD = "grid shrink-0 place-items-center rounded-2xl border-b-4 border-black/25 select-none";
const IN_ROW = "size-13 big:size-20 xl:size-26 short:size-11";

/** The `from` of a card from the tray is null, and so is the `to` of one that is held off the row. */
interface Drag {
  direction: Direction;
  from: number | null;
  to: number | null;
  point: Point;
}

function Arrow({ direction }: { direction: Direction }): JSX.Element {
  return (
    <svg viewBox="-12 -12 24 24" class="size-4/5" aria-hidden="true">
      <path
        d={ARROW_LOOKS[direction].path}
        fill="none"
        stroke="#fff"
        stroke-width="4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

function afterDrag(cards: Direction[], { direction, from, to }: Omit<Drag, "point">): Direction[] {
  const rest = cards.filter((_, index) => index !== from);
  if (to !== null) rest.splice(to, 0, direction);
  return rest;
}

export function CardEditor({ attempt, coaches }: { attempt: ProgramAttempt; coaches: boolean }): JSX.Element {
  const { program, playback, level } = attempt;
  const cards = program.value.main.map((block) => (block as ProgramBlock & { do: "go" }).to);
  const [editor, row] = [useRef<HTMLDivElement>(null), useRef<HTMLOListElement>(null)];
  const [drag, setDrag] = useState<Drag | null>(null);
  const wasDragged = useRef(false);
  useNoFling(editor);
  const cardAt = (index: number): HTMLElement | undefined => row.current!.querySelectorAll("button")[index];
  const running = program.value.main.indexOf(playback.step.value?.block as ProgramBlock);
  useLayoutEffect(() => cardAt(running < 0 ? cards.length - 1 : running)?.scrollIntoView({ block: "nearest" }), [
    running,
    cards.length,
  ]);

  function change(move: Omit<Drag, "point">): void {
    const main = afterDrag(cards, move).map((to): ProgramBlock => ({ do: "go", to }));
    if (main.length > MOST_BLOCKS) return;
    playTones([{ hertz: move.to === null ? 260 : 520, seconds: 0.08, volume: 0.08 }]);
    attempt.edit({ main, routines: [] });
  }

  function placeUnder(point: Point, last: number): number | null {
    if (!contains(cornersOf(row.current!.getBoundingClientRect()), point)) return null;
    const places = [...row.current!.children].map((place) => centreOf(place.getBoundingClientRect()));
    return Math.min(last, lowest(places.keys(), (index) => distance(places[index], point))!);
  }

  function pickUp(down: PointerEvent, direction: Direction, from: number | null): void {
    if (!down.isPrimary) return;
    const listening = new AbortController();
    let held: Drag | null = null;
    wasDragged.current = false;
    const follow = ({ clientX: x, clientY: y, pointerId }: PointerEvent): void => {
      const point = { x, y };
      if (
        pointerId !== down.pointerId || !held && distance(point, { x: down.clientX, y: down.clientY }) < DRAG_PIXELS
      ) return;
      setDrag(held = { direction, from, point, to: placeUnder(point, cards.length - Number(from !== null)) });
    };
    const drop = ({ type, pointerId }: PointerEvent): void => {
      if (pointerId !== down.pointerId) return;
      listening.abort();
      setDrag(null);
      wasDragged.current = held !== null;
      // A small finger slides as it taps, and that still adds the card.
      const slid = from === null && held?.to === null &&
        contains(cornersOf((down.target as Element).closest("button")!.getBoundingClientRect()), held.point);
      if (held && type === "pointerup") change(slid ? { ...held, to: cards.length } : held);
    };
    addEventListener("pointermove", follow, listening);
    addEventListener("pointerup", drop, listening);
    addEventListener("pointercancel", drop, listening);
  }

  /** A drag with a mouse ends in a click too. One from the keyboard has no count. */
  const isTap = ({ detail }: MouseEvent): boolean => detail === 0 || !wasDragged.current;

  function remove(index: number): void {
    if (index === cards.length - 1) {
      (cardAt(index - 1) ?? editor.current!.querySelector<HTMLElement>("[data-repeatable]"))!.focus();
    }
    change({ direction: cards[index], from: index, to: null });
  }

  function onKeyDown({ key }: KeyboardEvent, index: number): void {
    if (key === "Delete" || key === "Backspace") return remove(index);
    const to = index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN);
    if (!cards[to]) return;
    change({ direction: cards[index], from: index, to });
    cardAt(to)!.focus();
  }

  // A card that is held off the row keeps its place, since a touch ends if its element goes.
  const shown = drag && drag.to !== null ? afterDrag(cards, drag) : cards;
  const lifted = drag && (drag.to ?? drag.from);
  const isAtFault = playback.end.value?.ending === "bump";
  return (
    <div ref={editor} dir="ltr" class="card flex min-h-0 flex-1 flex-col gap-2 p-2 big:gap-4 big:p-4">
      <ol
        ref={row}
        aria-label={t("programs.cards.row")}
        class="flex min-h-0 flex-1 flex-wrap content-start gap-1.5 overflow-y-auto rounded-2xl bg-sunken p-2 portrait:max-h-[26dvh] portrait:flex-auto big:gap-3 big:p-3"
      >
        {shown.map((direction, index) => (
          <li key={index}>
            <button
              type="button"
              class={`${CARD} ${IN_ROW} relative touch-none transition-transform ${
                index === lifted ? "opacity-30" : ""
              } ${index === running ? `scale-110 ring-4 ${isAtFault ? "-rotate-6 ring-bad" : "ring-ink"}` : ""}`}
              style={{ background: ARROW_LOOKS[direction].colour }}
              aria-label={t("programs.cards.remove", { number: index + 1, card: t(`programs.block.go-${direction}`) })}
              aria-current={index === running && "step"}
              // A switch is offered the card that bumped, or else the last. The others are with the rest of the page.
              data-choices={index === (isAtFault ? running : shown.length - 1) || undefined}
              onPointerDown={(event) => pickUp(event, direction, index)}
              onClick={(event) => isTap(event) && remove(index)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              <Arrow direction={direction} />
              {index === running && isAtFault && (
                <ShapeIcon shapes={answerBadge(false)} class="absolute -end-6 -top-6 size-14" />
              )}
            </button>
          </li>
        ))}
        {Array.from(
          { length: Math.max(level.par - shown.length, Number(shown.length === 0)) },
          (_, index) => (
            <li
              key={`empty ${index}`}
              aria-hidden="true"
              class={`${IN_ROW} rounded-2xl border-2 border-dashed border-soft/50`}
            />
          ),
        )}
      </ol>
      <div
        class="flex shrink-0 justify-center gap-2 big:gap-3"
        role="group"
        aria-label={t("programs.cards.tray")}
        data-choices
      >
        {TRAY.map((direction) => (
          <button
            key={direction}
            type="button"
            class={`${CARD} aspect-square max-w-18 min-w-0 flex-1 touch-none shadow-card active:translate-y-0.5 big:max-w-26 ${
              coaches && direction === "east" && cards.length < level.par ? "animate-bounce" : ""
            }`}
            style={{ background: ARROW_LOOKS[direction].colour }}
            aria-label={t(`programs.block.go-${direction}`)}
            data-repeatable
            onPointerDown={(event) => pickUp(event, direction, null)}
            onClick={(event) => isTap(event) && change({ direction, from: null, to: cards.length })}
          >
            <Arrow direction={direction} />
          </button>
        ))}
      </div>
      {drag && (
        <div
          class={`${CARD} ${IN_ROW} pointer-events-none fixed z-40 -translate-1/2 scale-110 rotate-3 shadow-raised`}
          style={{ left: drag.point.x, top: drag.point.y, background: ARROW_LOOKS[drag.direction].colour }}
        >
          <Arrow direction={drag.direction} />
        </div>
      )}
    </div>
  );
}
