import { type Signal, signal } from "@preact/signals";
import { cellContaining, isFloor, NO_SLOT } from "../../../lib/cheese/arena.ts";
import { slotsFor, SNAP_TOLERANCE } from "../../../lib/cheese/moves.ts";
import type { Round } from "../../../lib/cheese/round.ts";
import { centreOf, clamp, distance, lowest, type Point } from "../../../lib/geometry.ts";
import { type Layout, toCells } from "./layout.ts";
import { type Draggable, isItem, type LiveGame } from "./live_game.ts";

const SNAP_PIXELS = 24;

/** Of `places`, the nearest that lies that way. */
function placeTowards<Place extends Point>(way: Point, from: Point, places: Place[]): Place | undefined {
  return lowest(places, ({ x, y }) => {
    const onward = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
    return onward > 0.5 ? onward + 2 * aside : Infinity;
  });
}

function emptySlotAt({ grid, arena }: Round, point: Point): number {
  return isFloor(grid, point) ? arena.slotAt[cellContaining(grid, point)] : NO_SLOT;
}

/** What the player is holding, and where. Pointer and keyboard both work through it. Positions are in cells. */
export class DragState {
  readonly held: Signal<Draggable | null> = signal(null);
  /** Counts the keyboard's moves over the board, so that each can be spoken. */
  readonly keyMoves: Signal<number> = signal(0);
  /** Null while it is chosen but still in the tray. */
  at: Point | null = null;
  /** The piece that the keyboard is on. */
  pointedAt: number | null = null;
  /** Where a demonstration is pointing. */
  finger: Point | null = null;
  pixelsToACell = 1;

  constructor(private readonly game: LiveGame) {}

  get tolerance(): number {
    return Math.max(SNAP_TOLERANCE, SNAP_PIXELS / this.pixelsToACell);
  }

  get aim(): string | undefined {
    const held = this.held.peek();
    return held === null ? undefined : this.game.aimOf(held, this.at, this.tolerance);
  }

  pickUp(draggable: Draggable): boolean {
    if (!this.game.isLive) return false;
    this.held.value = draggable;
    this.at = null;
    this.game.tell({ kind: "lifted" });
    return true;
  }

  /** In a puzzle, where matching shapes is not the point, a tap on an empty slot picks up its piece. */
  pickUpFor(point: Point): boolean {
    const { round } = this.game;
    const [slot, held] = [emptySlotAt(round, point), this.held.value];
    const wantsIt = held === null || typeof held === "number" && !slotsFor(round, held).includes(slot);
    return round.level.stride !== undefined && slot !== NO_SLOT && wantsIt && this.pickUp(slot);
  }

  putBack(): void {
    this.held.value = this.at = null;
  }

  release(): void {
    const { at, held: { value: draggable } } = this;
    this.putBack();
    if (draggable === null || at === null) return;
    if (!this.game.drop(draggable, at, this.tolerance)) this.game.tell({ kind: "returned" });
  }

  /** A tap anywhere in a slot that the held piece fits counts as the middle of that slot. */
  pointTo(point: Point): void {
    const { round } = this.game;
    const [slot, piece] = [emptySlotAt(round, point), this.held.value];
    const fits = typeof piece === "number" && slotsFor(round, piece).includes(slot);
    this.at = fits ? round.arena.slots[slot].centre : point;
  }

  /**
   * Enter picks something up, and then lets go of it. Against the clock a piece starts over the cheese, so that the
   * player has to find its slot. A bomb or fence starts where a hint points, or else at the mouse that is
   * nearest the cheese.
   */
  pressKey(draggable: Draggable): void {
    if (this.held.value === draggable && this.at) {
      // Over the cheese it has not been carried anywhere, though a small piece's slot may be within reach.
      return this.at === this.game.round.arena.cheese ? this.putBack() : this.release();
    }
    if (!this.pickUp(draggable)) return;
    const { mice, toCheese, arena, level } = this.game.round;
    if (typeof draggable === "number") this.at = level.stride ? arena.slots[draggable].centre : arena.cheese;
    else {
      const nearestMouse = lowest(mice, (mouse) => mouse.isOut ? toCheese[mouse.cell] : Infinity);
      const { x, y } = this.game.hintedToolPlace ?? nearestMouse ?? arena.cheese;
      this.at = { x, y };
    }
    this.keyMoves.value++;
  }

  /** An arrow moves it to the next target that way, or a little further if it has none. */
  steer(way: Point): void {
    const { at, game: { round: { grid, level } } } = this;
    if (!at) return;
    const [targets, step] = [this.#targets(), level.stride ? FENCE_STEP : AIM_STEP];
    this.#carryTo(
      targets
        ? placeTowards(way, at, targets) ?? at
        : { x: clamp(at.x + way.x * step, 0, grid.width), y: clamp(at.y + way.y * step, 0, grid.height) },
    );
  }

  /** Tab goes through every target in turn. False if what is held has none. */
  cycle(by: number): boolean {
    const [{ at }, targets] = [this, this.#targets()];
    if (!at || !targets?.length) return false;
    this.#carryTo(targets.at((targets.findIndex((target) => distance(target, at) === 0) + by) % targets.length)!);
    return true;
  }

  /** In a puzzle a piece is swapped for that slot's own, so that the keys show each move in turn. */
  #carryTo(target: Point): void {
    const { arena, level } = this.game.round;
    const slot = arena.slots.findIndex(({ centre }) => centre === target);
    if (level.stride && slot >= 0) this.held.value = slot;
    this.at = target;
    this.keyMoves.value++;
  }

  #targets(): Point[] | undefined {
    const [held, { arena, filledBy, level, mice }] = [this.held.value, this.game.round];
    if (typeof held === "number") {
      return arena.slots.filter((_, slot) => filledBy[slot] === null).map(({ centre }) => centre);
    }
    return level.stride && isItem(held) ? mice.filter(({ isOut }) => isOut).map(({ x, y }) => ({ x, y })) : undefined;
  }
}

/** In cells. */
const AIM_STEP = 2;
const FENCE_STEP = 2.5;

/** In pixels. A finger would hide what it carries. */
export const LIFT_ABOVE_FINGER = 44;
const LONGEST_TAP = 10;

interface Press {
  pointerId: number;
  start: Point;
  /** Otherwise it began on the board, with something already chosen by a tap. */
  fromTray: boolean;
  /** The move that was on show when it began. */
  aim: string | undefined;
}

/** Dragging from the tray, or tapping a piece or bomb and then its place. One captured pointer owns each press. */
export class Pointers {
  #press: Press | null = null;

  constructor(
    private readonly drag: DragState,
    private readonly area: () => HTMLElement,
    private readonly layout: () => Layout,
  ) {}

  /** `draggable` is what it landed on in the tray. */
  down(event: PointerEvent, draggable?: Draggable): void {
    const { drag } = this;
    if (this.#press || event.button !== 0) return;
    const start = this.#pixelsOf(event);
    const fromTray = draggable !== undefined;
    if (!fromTray && (event.target as Element).closest("button")) return drag.putBack();
    if (
      fromTray ? !drag.pickUp(draggable) : drag.pickUpFor(toCells(this.layout(), start)) || drag.held.value === null
    ) return;
    this.#press = { pointerId: event.pointerId, start, fromTray, aim: drag.aim };
    this.area().setPointerCapture(event.pointerId);
    this.move(event);
  }

  move(event: PointerEvent): void {
    const { drag } = this;
    const { x, y } = this.#pixelsOf(event);
    const press = this.#press;
    if (drag.held.value === null || (press && press.pointerId !== event.pointerId)) return;
    if (!press?.fromTray) return drag.pointTo(toCells(this.layout(), { x, y }));
    if (!drag.at && distance(press.start, { x, y }) <= LONGEST_TAP) return;
    drag.at = toCells(this.layout(), { x, y: event.pointerType === "touch" ? y - LIFT_ABOVE_FINGER : y });
  }

  up(event: PointerEvent): void {
    const { drag } = this;
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    this.move(event);
    this.#press = null;
    // A finger cannot hover, so in a puzzle its first tap on a target shows the move, and its second makes it.
    const showsNewMove = !press.fromTray && drag.aim !== undefined && drag.aim !== press.aim;
    if (drag.at && !showsNewMove) drag.release();
  }

  /** With no event, it drops whichever press is under way. */
  cancel(event?: PointerEvent): void {
    if (event && this.#press?.pointerId !== event.pointerId) return;
    this.#press = null;
    this.drag.putBack();
  }

  /** Measured afresh each time, since the area may have moved. */
  #pixelsOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.area().getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}

export const ARROW_WAYS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest button that lies that way, or else the next in order. */
function buttonTowards(way: Point, from: HTMLElement, buttons: HTMLElement[]): HTMLElement | undefined {
  const places = buttons.map((button) => ({ button, ...centreOf(button.getBoundingClientRect()) }));
  return placeTowards(way, centreOf(from.getBoundingClientRect()), places)?.button ??
    buttons.at((buttons.indexOf(from) + way.x + way.y) % buttons.length);
}

/** Arrows and Tab move what is held over the board, or else move about the tray. Escape puts it back, or else pauses. */
export function steerByKey(event: KeyboardEvent, game: LiveGame, drag: DragState, buttons: HTMLElement[]): void {
  const way = ARROW_WAYS[event.key];
  if (event.key === "Tab") return drag.cycle(event.shiftKey ? -1 : 1) ? event.preventDefault() : drag.putBack();
  if (!way && event.key !== "Escape") return;
  event.preventDefault();
  if (!way) return drag.held.value === null ? game.pause() : drag.putBack();
  if (drag.at) drag.steer(way);
  else buttonTowards(way, event.target as HTMLElement, buttons)?.focus();
}
