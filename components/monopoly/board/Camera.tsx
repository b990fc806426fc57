// Where the board is too small to read whole, it is laid out large and slid under the screen. The stylesheet decides
// `--board`, its width, so nothing is measured, and following a token changes only a transform.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, CSSProperties, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../../lib/geometry.ts";
import { DEPTH, sideOf, squareCentre } from "./geometry.ts";

/** Where on the screen a followed square lies, in hundredths: near one end, so that those ahead of it show. */
const ANCHORS = { bottom: { x: 84, y: 50 }, left: { x: 50, y: 84 }, top: { x: 16, y: 50 }, right: { x: 50, y: 16 } };
const NO_PAN: Point = { x: 0, y: 0 };
/** A finger that moves less than this, in pixels, is tapping. */
const LEAST_DRAG = 10;
const LEAST_PINCH = 1.2;

/** A hundredth of the stage's width, or of its height. */
type Unit = "cqw" | "cqh";

/** The board's offset along one axis. It is centred if it fits, and otherwise leaves no gap. */
function offset(unit: Unit, anchor: number, place: number, pan: number): string {
  const spare = `(100${unit} - var(--board))`;
  const bounded = (wanted: string): string => `clamp(min(${spare}, ${spare} / 2), ${wanted}, max(0px, ${spare} / 2))`;
  const following = bounded(`${anchor}${unit} - ${place / 100} * var(--board)`);
  return pan === 0 ? following : bounded(`${following} + ${pan}px`);
}

/**
 * The part of the screen that shows the middle of the board, and its centre. Only a transform can glide without a
 * layout in every frame. So the middle takes its place at once, and its centre is put back and moved there by one.
 */
function middleOf(x: string, y: string): { middle: CSSProperties; centre: CSSProperties } {
  const near = (offset: string): string => `max(0px, ${offset} + ${DEPTH / 100} * var(--board))`;
  const far = (unit: Unit, offset: string): string =>
    `max(0px, 100${unit} - ${offset} - ${1 - DEPTH / 100} * var(--board))`;
  const [left, top, right, bottom] = [near(x), near(y), far("cqw", x), far("cqh", y)];
  const halfOf = (one: string, other: string): string => `calc((${one} - ${other}) / 2)`;
  return {
    middle: { left, top, right, bottom },
    centre: {
      left: halfOf(right, left),
      top: halfOf(bottom, top),
      transform: `translate(${halfOf(left, right)}, ${halfOf(top, bottom)})`,
    },
  };
}

function useGestures(onDrag: (by: Point) => void, onPinch: (apart: boolean) => void): JSX.IntrinsicElements["div"] {
  const { current: gesture } = useRef({ fingers: new Map<number, Point>(), span: 0, moved: false });
  const { fingers } = gesture;
  const span = (): number => {
    const [one, other] = fingers.values();
    return Math.hypot(one.x - other.x, one.y - other.y);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.delete(pointerId);
    // The click that ends a drag comes first.
    if (fingers.size === 0) setTimeout(() => gesture.moved = false);
  };
  return {
    onPointerDown({ pointerId, clientX: x, clientY: y }) {
      fingers.set(pointerId, { x, y });
      if (fingers.size === 2) gesture.span = span();
    },
    onPointerMove({ pointerId, clientX: x, clientY: y }) {
      const last = fingers.get(pointerId);
      if (!last || !gesture.moved && Math.hypot(x - last.x, y - last.y) < LEAST_DRAG) return;
      gesture.moved = true;
      fingers.set(pointerId, { x, y });
      if (fingers.size === 1) return onDrag({ x: x - last.x, y: y - last.y });
      const growth = span() / gesture.span;
      if (Math.max(growth, 1 / growth) > LEAST_PINCH) onPinch(growth > 1);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    onClickCapture: (event) => void (gesture.moved && event.stopPropagation()),
  };
}

/** Laying the board out at another size is slow. So it first grows or shrinks as it is, while the camera slides. */
function useZoom(sheet: RefObject<HTMLElement>, whole: boolean): { isLaidOutWhole: boolean; isZooming: boolean } {
  // Each change is a wish of its own, so that turning back halfway is a zoom too.
  const wish = useMemo(() => ({ whole }), [whole]);
  const [laidOut, setLaidOut] = useState(wish);
  useLayoutEffect(() => {
    const [board, camera] = [sheet.current!, sheet.current!.parentElement!];
    const earlier = board.getAnimations();
    if (laidOut !== wish) {
      const { transitionDuration, transitionTimingFunction: easing } = getComputedStyle(camera);
      board.animate(
        { scale: [getComputedStyle(board).scale, String(camera.offsetWidth / board.offsetWidth)] },
        { duration: 1000 * parseFloat(transitionDuration), easing, fill: "forwards" },
      ).onfinish = () => setLaidOut(wish);
    }
    for (const zoom of earlier) zoom.cancel();
  }, [wish, laidOut]);
  return { isLaidOutWhole: laidOut.whole, isZooming: laidOut !== wish };
}

interface CameraProps {
  /** The square to follow. */
  focus: ReadonlySignal<number>;
  whole: boolean;
  onWhole(whole: boolean): void;
  board: ComponentChildren;
  /** What lies on the middle of the board, and stays in view as the board slides. */
  children?: ComponentChildren;
  /** What lies at the centre of that, and glides there. */
  centred?: ComponentChildren;
}

export function BoardCamera({ focus, whole, onWhole, board, centred, children }: CameraProps): JSX.Element {
  const square = focus.value;
  const camera = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const { isLaidOutWhole, isZooming } = useZoom(sheet, whole);
  const [pan, setPan] = useState(NO_PAN);
  useLayoutEffect(() => setPan(NO_PAN), [square, whole]);

  const drag = (by: Point): void => {
    // A finger that goes on past the board's edge must not have to come all the way back.
    const [inner, outer] = [camera.current!, camera.current!.parentElement!].map((box) => box.getBoundingClientRect());
    const x = Math.max(Math.min(0, outer.right - inner.right), Math.min(by.x, Math.max(0, outer.left - inner.left)));
    const y = Math.max(Math.min(0, outer.bottom - inner.bottom), Math.min(by.y, Math.max(0, outer.top - inner.top)));
    setPan((pan) => ({ x: pan.x + x, y: pan.y + y }));
  };
  const gestures = useGestures(drag, (apart) => onWhole(!apart));

  const [anchor, place] = [ANCHORS[sideOf(square)], squareCentre(square)];
  const [x, y] = [offset("cqw", anchor.x, place.x, pan.x), offset("cqh", anchor.y, place.y, pan.y)];
  const { middle, centre } = middleOf(x, y);
  return (
    <div
      class="mono-view"
      dir="ltr"
      data-whole={whole || undefined}
      data-zooming={isZooming || undefined}
      data-dragged={pan !== NO_PAN || undefined}
      {...gestures}
    >
      <div ref={camera} class="mono-camera" style={{ transform: `translate(${x}, ${y})` }}>
        <div ref={sheet} class="mono-sheet" data-whole={isLaidOutWhole || undefined}>{board}</div>
      </div>
      <div class="mono-middle" data-side={sideOf(square)} style={middle}>
        <div class="mono-centred" style={centre}>{centred}</div>
        {children}
      </div>
    </div>
  );
}
