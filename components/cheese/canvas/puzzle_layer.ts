import { cellCentre } from "../../../lib/cheese/arena.ts";
import { AMBUSH } from "../../../lib/cheese/creatures/cat.ts";
import { BROWN, INK, TAN } from "../../../lib/cheese/figures/paint.ts";
import type { PuzzleMove } from "../../../lib/cheese/puzzles/turns.ts";
import { between, distance, type Point } from "../../../lib/geometry.ts";
import type { PictureName } from "../../ui/Picture.tsx";
import { mousePicture, ROUTE, SIZES } from "../art/looks.ts";
import type { DragState } from "../play/input.ts";
import { isItem } from "../play/live_game.ts";
import type { LivePuzzle, MouseForecast } from "../puzzles/live_puzzle.ts";
import { type CanvasContext, circle, drawBadge, drawSprite, fillPath, polyline, strokePath } from "./drawing.ts";
import { drawAim } from "./overlays.ts";
import { type Cutout, drawCutout } from "./pieces.ts";

const FATES: Partial<Record<MouseForecast["fate"], PictureName>> = {
  eats: "emoji:red-exclamation-mark",
  caught: "emoji:paw-prints",
};
export const FORECAST_PICTURES = Object.values(FATES);

const CAT_ORANGE = "#e07b12";
const HINT_BLUE = "#1d55a3";
const WAIT: PuzzleMove = { kind: "wait" };

/** What a puzzle adds to the board: fences, the cats' reach, and where each mouse will be after the move in hand. */
export class PuzzleLayer {
  constructor(
    private readonly game: LivePuzzle,
    private readonly drag: DragState,
    private readonly cutouts: Cutout[],
  ) {}

  /** Under the creatures. */
  drawGround(ctx: CanvasContext, time: number): void {
    const { round, hinted } = this.game;
    for (const place of round.fences) this.#drawFence(ctx, place);
    if (round.outcome) return;
    for (const cat of round.creatures) {
      const reach = circle(cat, AMBUSH.reach);
      if (cat.isHunting) fillPath(ctx, reach, `${CAT_ORANGE}38`);
      strokePath(ctx, reach, cat.isHunting ? CAT_ORANGE : `${INK}50`, 0.22, cat.isHunting ? [] : [0.4, 0.6]);
    }
    if (this.game.isWalking) return;
    const held = this.drag.held.peek();
    if (held !== null && typeof held !== "number" && !isItem(held)) {
      for (const { post } of round.fencePlaces) fillPath(ctx, circle(cellCentre(round.arena, post), 0.28), `${INK}70`);
    }
    const hint = hinted.peek();
    if (hint) this.#drawHint(ctx, hint, time);
    const inHand = this.#moveInHand();
    if (inHand) this.#drawMove(ctx, inHand);
    const move = inHand ?? hint ?? WAIT;
    if (!this.game.refusal(move)) this.#drawForecast(ctx, this.game.forecast(move));
  }

  /** Over the creatures: how many turns each has yet to sit out, or to be under a bomb. */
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
    for (const cat of creatures) show(cat, cat.restsUntil);
    for (const mouse of mice) if (mouse.isOut) show(mouse, mouse.override?.until ?? 0);
    for (const mouse of mice.toSorted((a, b) => b.restsUntil - a.restsUntil)) show(mouse, mouse.restsUntil);
  }

  #moveInHand(): PuzzleMove | undefined {
    const { held, pointedAt, at, tolerance } = this.drag;
    const draggable = held.peek() ?? pointedAt;
    if (draggable === null) return undefined;
    // A piece on its way across the board already shows what it will do in its slot.
    return this.game.moveFor(draggable, at, tolerance) ?? this.game.moveFor(draggable, null, tolerance);
  }

  #drawMove(ctx: CanvasContext, move: PuzzleMove): void {
    const { round } = this.game;
    if (move.kind === "bomb") return drawAim(ctx, round, move.item, round.mice[move.mouse]);
    ctx.globalAlpha = this.game.refusal(move) ? 0.25 : 0.65;
    if (move.kind === "fence") this.#drawFence(ctx, move.place);
    if (move.kind === "piece") drawCutout(ctx, this.cutouts[move.slot], round.arena.slots[move.slot].centre);
    ctx.globalAlpha = 1;
  }

  #drawHint(ctx: CanvasContext, move: PuzzleMove, time: number): void {
    if (move.kind === "wait") return;
    this.#drawMove(ctx, move);
    const ring = circle(this.game.placeOf(move), 3 + 0.3 * Math.sin(time * 5));
    strokePath(ctx, ring, "#fff", 0.8);
    strokePath(ctx, ring, HINT_BLUE, 0.4);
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

  /** A bold line to a pale copy of each mouse, and faint dots for the rest of its way. */
  #drawForecast(ctx: CanvasContext, forecasts: MouseForecast[]): void {
    for (const at of forecasts.flatMap(({ onward }) => onward)) {
      fillPath(ctx, circle(at, 0.3), "#ffffff90");
      fillPath(ctx, circle(at, 0.18), ROUTE);
    }
    forecasts.forEach(({ track, course, fate }, index) => {
      const [mouse, end] = [this.game.round.mice[index], track.at(-1)];
      if (!end) return;
      if (track.length > 1 && distance(track[0], end) > 0) {
        strokePath(ctx, polyline(track), "#ffffffc0", 0.75);
        strokePath(ctx, polyline(track), ROUTE, 0.36);
        fillPath(ctx, circle(end, 1.35), "#ffffffd0");
        strokePath(ctx, circle(end, 1.35), ROUTE, 0.2, [0.35, 0.4]);
        ctx.globalAlpha = 0.6;
        drawSprite(ctx, mousePicture(mouse.plan), end, SIZES.mouse * 0.68, course);
        ctx.globalAlpha = 1;
      }
      if (FATES[fate]) drawSprite(ctx, FATES[fate], { x: end.x, y: end.y - 2.4 }, 2.8);
    });
  }
}
