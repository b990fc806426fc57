import { cellCentre, cellContaining, NO_SLOT } from "../../../lib/cheese/arena.ts";
import { AMBUSH } from "../../../lib/cheese/creatures/cat.ts";
import { BROWN, INK, TAN } from "../../../lib/cheese/figures/paint.ts";
import { ITEMS } from "../../../lib/cheese/items.ts";
import type { Forecast, Leg } from "../../../lib/cheese/puzzles/forecast.ts";
import type { PuzzleMove } from "../../../lib/cheese/puzzles/turns.ts";
import { between, distance, type Point } from "../../../lib/geometry.ts";
import type { PictureName } from "../../ui/Picture.tsx";
import { ITEM_LOOKS, mousePicture, ROUTE, SIZES } from "../art/looks.ts";
import type { DragState } from "../play/input.ts";
import { isItem } from "../play/live_game.ts";
import type { LivePuzzle } from "../puzzles/live_puzzle.ts";
import {
  type CanvasContext,
  circle,
  drawBadge,
  drawSprite,
  fillPath,
  polyline,
  shifted,
  strokePath,
} from "./drawing.ts";
import { type CellRegion, regionAround, regionOf } from "./regions.ts";
import { type Cutout, drawCutout } from "./pieces.ts";

const FATES: Partial<Record<Leg["fate"], PictureName>> = {
  eats: "emoji:red-exclamation-mark",
  caught: "emoji:paw-prints",
};
const HOURGLASS: PictureName = "emoji:hourglass-not-done";
const PENCIL_PICTURE: PictureName = "emoji:pencil";
export const FORECAST_PICTURES = [...Object.values(FATES), HOURGLASS, PENCIL_PICTURE];

const CAT_ORANGE = "#e07b12";
const CAT_BROWN = "#a85400";
const HINT_BLUE = "#1d55a3";
const PENCIL = "#6b3fb5";
const SMELL = { now: "#d6e60f38", next: "#d6e60f24", edge: "#55650a" };
/** In cells. */
const SHADE_REACH = 2.5;
const WAIT: PuzzleMove = { kind: "wait" };

/** What a puzzle adds to the board: fences, the cats' reach, and the smell, and where each mouse will stop on each turn after the move in hand. */
export class PuzzleLayer {
  #smell: { of: Forecast; now: CellRegion; next: CellRegion } | undefined;

  constructor(
    private readonly game: LivePuzzle,
    private readonly drag: DragState,
    private readonly cutouts: Cutout[],
  ) {}

  /** Under the pieces. It stays as it was foretold while the mice walk. */
  drawSmell(ctx: CanvasContext): void {
    const forecast = this.game.isWalking ? undefined : this.#forecast();
    if (forecast?.smell && forecast !== this.#smell?.of) {
      const [now, next] = forecast.smell.map((cells) => regionOf(this.game.round.grid, (cell) => cells[cell]));
      this.#smell = { of: forecast, now, next };
    }
    if (!this.#smell) return;
    const { now, next } = this.#smell;
    fillPath(ctx, next.area, SMELL.next);
    fillPath(ctx, now.area, SMELL.now);
    strokePath(ctx, next.edge, SMELL.edge, 0.14, [0.1, 0.4]);
    strokePath(ctx, now.edge, SMELL.edge, 0.26);
  }

  /** Under the creatures. */
  drawGround(ctx: CanvasContext, time: number): void {
    const { round, hinted } = this.game;
    for (const place of round.fences) this.#drawFence(ctx, place);
    if (round.outcome) return;
    for (const cat of round.creatures) {
      const { area, edge } = regionAround(round.grid, cat, (away) => away < AMBUSH.reach);
      if (cat.isHunting) fillPath(ctx, area, `${CAT_ORANGE}48`);
      strokePath(ctx, edge, cat.isHunting ? CAT_ORANGE : `${INK}60`, 0.24, cat.isHunting ? [] : [0.1, 0.4]);
    }
    if (this.game.isWalking) return;
    const held = this.drag.held.peek();
    if (held !== null && typeof held !== "number" && !isItem(held)) {
      for (const { post } of round.fencePlaces) fillPath(ctx, circle(cellCentre(round.arena, post), 0.28), `${INK}70`);
    }
    const hint = hinted.peek();
    if (hint) this.#drawRinged(ctx, hint, HINT_BLUE, time);
    if (this.game.mistake) this.#drawRinged(ctx, this.game.mistake.move, ROUTE, time);
    const [sketch, inHand] = [this.game.sketch.peek() ?? [], this.#moveInHand()];
    for (const { move } of sketch) if (move.kind === "piece") this.#fadePiece(ctx, move.slot);
    if (inHand) this.#drawMove(ctx, inHand);
    const ways = this.#forecast()?.legs ?? [];
    for (const leg of ways.flat()) this.#drawTakenSlot(ctx, leg);
    const planned = Math.max(1, sketch.length + (inHand ? 1 : 0));
    ways.forEach((legs, mouse) => this.#drawWay(ctx, legs.slice(0, planned), legs.slice(planned), mouse));
  }

  #fadePiece(ctx: CanvasContext, slot: number): void {
    shifted(ctx, this.game.round.arena.cheese, () => {
      fillPath(ctx, this.cutouts[slot].outline, "#ffffffa0");
      strokePath(ctx, this.cutouts[slot].outline, PENCIL, 0.22, [0.5, 0.4]);
    });
  }

  /** Each move in pencil has its turn's number, to set against the mice's. Waits stand in a row along the foot. */
  #drawSketch(ctx: CanvasContext): void {
    let waits = 0;
    this.game.sketch.peek()?.forEach(({ move, at }, turn) => {
      const { x, y } = at ?? { x: 2.5 + 3 * waits++, y: this.game.round.arena.height - 1.5 };
      const picture = move.kind === "bomb"
        ? ITEM_LOOKS[move.item].picture
        : move.kind === "wait"
        ? HOURGLASS
        : PENCIL_PICTURE;
      drawSprite(ctx, picture, { x: x + 0.4, y: y - 2.4 }, 2.4);
      drawBadge(ctx, { x: x - 0.9, y: y - 1.6 }, `${turn + 1}`, PENCIL);
    });
  }

  /** Ways often run along a cut. The shade round a stop keeps to the one slot that the mouse would block there. */
  #drawTakenSlot(ctx: CanvasContext, { track, fate }: Leg): void {
    const [{ arena }, end] = [this.game.round, track.at(-1)];
    const slot = end && track.length > 1 && fate === "walks" ? arena.slotAt[cellContaining(arena, end)] : NO_SLOT;
    if (slot === NO_SLOT) return;
    const shade = new Path2D();
    for (const at of arena.slots[slot].cells.map((cell) => cellCentre(arena, cell))) {
      if (distance(at, end!) < SHADE_REACH) shade.rect(at.x - 0.5, at.y - 0.5, 1, 1);
    }
    fillPath(ctx, shade, `${ROUTE}48`);
  }

  /** Of the move in hand, or else of waiting. */
  #forecast(): Forecast | undefined {
    const { game } = this;
    const move = game.mistake?.move ?? this.#moveInHand() ?? game.hinted.peek() ?? WAIT;
    if (!game.refusal(move)) return game.forecast(move);
    // A sketch stays on show, also once it has won or lost.
    return game.sketch.peek()?.length ? game.forecast(WAIT) : undefined;
  }

  /** Over the creatures: the turns on each way, and how many each has yet to sit out or to be under a bomb. */
  drawCountdowns(ctx: CanvasContext): void {
    const { mice, creatures, seconds: turn, outcome } = this.game.round;
    if (outcome) return;
    const show = ({ x, y }: Point, until: number): void => {
      if (until > turn) {
        drawBadge(
          ctx,
          { x: x - 1.5, y: Math.min(y + 1.5, this.game.round.arena.height - 0.5) },
          `${until - turn}`,
          HINT_BLUE,
        );
      }
    };
    if (!this.game.isWalking) this.#drawStops(ctx, this.#forecast()?.legs ?? []);
    this.#drawSketch(ctx);
    if (this.game.mistake?.move.kind === "wait") this.#drawMistakenWait(ctx);
    for (const cat of creatures) show(cat, cat.restsUntil);
    for (const mouse of mice) if (mouse.isOut) show(mouse, mouse.override?.until ?? 0);
    for (const mouse of mice.toSorted((a, b) => b.restsUntil - a.restsUntil)) show(mouse, mouse.restsUntil);
  }

  /** A wait has no place on the board, so its picture goes in the corner above its button. */
  #drawMistakenWait(ctx: CanvasContext): void {
    const at = { x: 4, y: this.game.round.arena.height - 4 };
    fillPath(ctx, circle(at, 3), "#ffffffd0");
    strokePath(ctx, circle(at, 3), ROUTE, 0.4);
    drawSprite(ctx, HOURGLASS, at, 4);
  }

  #moveInHand(): PuzzleMove | undefined {
    const { held, pointedAt, at, tolerance } = this.drag;
    const draggable = held.peek() ?? pointedAt;
    if (draggable === null) return this.game.considered ?? undefined;
    // A piece on its way across the board already shows what it will do in its slot.
    return this.game.moveFor(draggable, at, tolerance) ?? this.game.moveFor(draggable, null, tolerance);
  }

  #drawMove(ctx: CanvasContext, move: PuzzleMove): void {
    const { round } = this.game;
    if (move.kind === "bomb") return this.#drawBomb(ctx, move);
    ctx.globalAlpha = this.game.refusal(move) ? 0.25 : 0.65;
    if (move.kind === "fence") this.#drawFence(ctx, move.place);
    if (move.kind === "piece") drawCutout(ctx, this.cutouts[move.slot], round.arena.slots[move.slot].centre);
    ctx.globalAlpha = 1;
  }

  #drawBomb(ctx: CanvasContext, move: PuzzleMove & { kind: "bomb" }): void {
    const [{ picture, colour }, at] = [ITEM_LOOKS[move.item], this.game.placeOf(move)];
    const { area, edge } = regionAround(this.game.round.grid, at, (away) => away <= ITEMS[move.item].reach);
    fillPath(ctx, area, `${colour}40`);
    strokePath(ctx, edge, colour, 0.3);
    drawSprite(ctx, picture, { x: at.x, y: at.y - 2.2 }, 3);
  }

  #drawRinged(ctx: CanvasContext, move: PuzzleMove, colour: string, time: number): void {
    if (move.kind === "wait") return;
    this.#drawMove(ctx, move);
    const ring = circle(this.game.placeOf(move), 3 + 0.3 * Math.sin(time * 5));
    strokePath(ctx, ring, "#fff", 0.8);
    strokePath(ctx, ring, colour, 0.4);
  }

  #drawFence(ctx: CanvasContext, place: number): void {
    const { arena, fencePlaces } = this.game.round;
    const points = fencePlaces[place].cells.map((cell) => cellCentre(arena, cell));
    strokePath(ctx, polyline(points.map(({ x, y }) => ({ x, y: y + 0.35 }))), "#2a1c1830", 1.1);
    strokePath(ctx, polyline(points), INK, 0.9);
    strokePath(ctx, polyline(points), TAN, 0.6);
    for (const share of [0, 0.5, 1]) {
      const post = circle(between(points[0], points.at(-1)!, share), 0.62);
      fillPath(ctx, post, BROWN);
      strokePath(ctx, post, INK, 0.16);
    }
  }

  /** A bold line to a pale copy of the mouse, and dots for the rest of its way. */
  #drawWay(ctx: CanvasContext, planned: Leg[], later: Leg[], mouse: number): void {
    for (const at of later.flatMap(({ track }) => track)) {
      fillPath(ctx, circle(at, 0.32), "#ffffffb0");
      fillPath(ctx, circle(at, 0.2), ROUTE);
    }
    const walked = planned.filter(({ track }) => track.length > 1);
    if (walked.length === 0) return;
    for (const { track } of walked) strokePath(ctx, polyline(track), "#ffffffc0", 0.75);
    for (const { track } of walked) strokePath(ctx, polyline(track), ROUTE, 0.36);
    const { track, course } = walked.at(-1)!;
    ctx.globalAlpha = 0.55;
    drawSprite(ctx, mousePicture(this.game.round.mice[mouse].plan), track.at(-1)!, SIZES.mouse * 0.68, course);
    ctx.globalAlpha = 1;
  }

  /** Each turn's number, where the mouse stops on it. The one on which it would eat is red, and the soonest is on top. */
  #drawStops(ctx: CanvasContext, ways: Leg[][]): void {
    const stops = ways.flatMap((legs) => legs.map((leg, turn) => ({ ...leg, turn })));
    stops.sort((a, b) => b.turn - a.turn).forEach(({ track, fate, turn }) => {
      const end = track.at(-1);
      if (!end || track.length < 2 && fate !== "eats") return;
      // On the plate, clear of the number before it.
      const at = fate === "eats" ? between(end, this.game.round.arena.cheese, 0.4) : end;
      if (fate !== "shut-out") {
        drawBadge(ctx, at, `${turn + 1}`, fate === "eats" ? ROUTE : fate === "caught" ? CAT_BROWN : INK);
      }
      if (FATES[fate] && (turn === 0 || fate === "caught")) {
        drawSprite(ctx, FATES[fate], { x: end.x, y: end.y - 2.2 }, 2.6);
      }
    });
  }
}
