import { PLATE_RADIUS } from "../../../lib/cheese/figures/figure.ts";
import { INK } from "../../../lib/cheese/figures/paint.ts";
import type { CheeseLevel } from "../../../lib/cheese/level.ts";
import { NEAR } from "../../../lib/cheese/round.ts";
import { centreOf, distance, lowest } from "../../../lib/geometry.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { CHEESE, HOLE, ITEM_LOOKS, mousePicture, PLATE, ROUTE, SIZES, THEME_LOOKS } from "../art/looks.ts";
import type { DragState } from "../play/input.ts";
import { FRAME, type Layout } from "../play/layout.ts";
import { isItem, type LiveEvent, type LiveGame } from "../play/live_game.ts";
import { LivePuzzle } from "../puzzles/live_puzzle.ts";
import { CREATURE_PICTURES, drawCreatures, drawPawPrints, RouteLines } from "./creatures.ts";
import { type CanvasContext, circle, drawSprite, fillPath, loadSprites, strokePath } from "./drawing.ts";
import { paintBackdrop, ScentLayer } from "./floor.ts";
import { drawAim, drawThreats, drawTutorial, EFFECT_PICTURES, Effects, FINGER, THREAT } from "./overlays.ts";
import { type Cutout, cutOut, drawCutout, Pieces } from "./pieces.ts";
import { FORECAST_PICTURES, PuzzleLayer } from "./puzzle_layer.ts";

const HEARTS = "emoji:two-hearts";
const WORRIED_CHEESE = "art:cheese/cheese-worried";
const SEAMS_FADE_SECONDS = 0.7;

export function loadArt({ theme, mice, stride }: CheeseLevel): Promise<void> {
  const { floor, props } = THEME_LOOKS[theme];
  return loadSprites([
    ...[floor, CHEESE, WORRIED_CHEESE, HOLE, FINGER, HEARTS, THREAT, ...props] as const,
    ...new Set(mice.map(mousePicture)),
    ...Object.values(ITEM_LOOKS).map(({ picture }) => picture),
    ...CREATURE_PICTURES,
    ...EFFECT_PICTURES,
    ...stride ? FORECAST_PICTURES : [],
  ]);
}

export interface Guidance {
  /** Shows how to drag, until the player has tried. */
  tutorial: boolean;
  /** Marks the pieces whose slots a mouse is heading through. */
  threats: boolean;
}

/** Draws one game at one size, on a canvas that covers both the board and the tray. */
export class CheeseRenderer {
  #ctx: CanvasContext;
  #reducedMotion = prefersReducedMotion();
  #density = devicePixelRatio;
  #dark = matchMedia("(prefers-color-scheme: dark)").matches;
  #routes = new RouteLines();
  #pieces: Pieces;
  #effects: Effects;
  #haze: ScentLayer;
  #puzzle: PuzzleLayer | undefined;
  #backdrop: HTMLCanvasElement;
  #wholeFigure: Cutout | undefined;
  #time = 0;
  #secondsOver = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private game: LiveGame,
    private drag: DragState,
    private layout: Layout,
    private guidance: Guidance,
  ) {
    canvas.width = Math.round(layout.width * this.#density);
    canvas.height = Math.round(layout.height * this.#density);
    this.#ctx = Object.assign(canvas.getContext("2d")!, { lineCap: "round", lineJoin: "round" });
    this.#pieces = new Pieces(game.round, drag, layout, this.#density);
    if (game instanceof LivePuzzle) this.#puzzle = new PuzzleLayer(game, drag, this.#pieces.cutouts);
    this.#effects = new Effects(game.round, this.#reducedMotion);
    this.#haze = new ScentLayer(game.round);
    this.#backdrop = paintBackdrop(game.round, this.#pieces.cutouts, layout.scale * this.#density, this.#dark);
  }

  show(event: LiveEvent): void {
    this.#pieces.show(event);
    this.#effects.show(event);
  }

  draw(seconds: number): void {
    const { round, phase } = this.game;
    const ctx = this.#ctx;
    if (phase.peek() !== "paused" && !this.#reducedMotion) this.#time += seconds;
    this.#secondsOver = round.outcome ? this.#secondsOver + seconds : 0;
    this.#pieces.advance(seconds);

    this.#startFrame();
    if (!round.outcome) {
      if (this.#puzzle) this.#puzzle.drawSmell(ctx);
      else this.#haze.draw(ctx, this.#time);
      this.#pieces.drawSlotLights(ctx);
      drawPawPrints(ctx, round);
      if (!this.#puzzle) this.#routes.draw(ctx, round, seconds);
    }
    this.#pieces.drawPlaced(ctx, this.#reducedMotion);
    if (round.outcome === "won") this.#drawWholeFigure();
    this.#drawCheese();
    this.#puzzle?.drawGround(ctx, this.#time);
    drawCreatures(ctx, round, this.#time);
    this.#puzzle?.drawCountdowns(ctx);
    if (round.outcome === "lost") this.#drawHearts();
    if (!round.outcome && phase.peek() !== "lost") this.#drawTrayAndHeld();
    this.#effects.draw(ctx, seconds, this.layout.scale);
    const { finger } = this.drag;
    if (finger) drawSprite(ctx, FINGER, { x: finger.x + 0.6, y: finger.y + 2 }, 4.5);
  }

  #drawTrayAndHeld(): void {
    const [ctx, pieces, { round }] = [this.#ctx, this.#pieces, this.game];
    const held = this.drag.held.peek();
    if (this.guidance.threats) drawThreats(ctx, round, this.layout);
    pieces.drawLoose(ctx);
    if (isItem(held) && this.drag.at && !this.#puzzle) drawAim(ctx, round, held, this.drag.at);
    const hasTried = held !== null || round.filledBy.some((piece) => piece !== null);
    if (this.guidance.tutorial && !hasTried && !this.#reducedMotion) {
      drawTutorial(ctx, round, pieces.cutouts, pieces.homes, this.#time);
    }
  }

  /** Leaves the context measuring in cells from the corner of the floor. */
  #startFrame(): void {
    const [ctx, density, { board, scale }] = [this.#ctx, this.#density, this.layout];
    const [left, top] = [Math.round(board.x * density), Math.round(board.y * density)];
    ctx.resetTransform();
    ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.drawImage(this.#backdrop, left, top);
    ctx.setTransform(scale * density, 0, 0, scale * density, left, top);
    ctx.translate(FRAME, FRAME);
  }

  /** It frowns and trembles when a mouse is near. */
  #drawCheese(): void {
    const { arena: { cheese }, mice, toCheese, outcome } = this.game.round;
    const plate = circle(cheese, PLATE_RADIUS);
    const afraid = !outcome && mice.some((mouse) => toCheese[mouse.cell] < 1.5 * NEAR);
    const rocking = afraid && !this.#puzzle
      ? Math.sin(this.#time * 30) * 0.08
      : outcome === "won"
      ? Math.sin(this.#time * 5) * 0.15
      : 0;
    fillPath(this.#ctx, plate, PLATE);
    strokePath(this.#ctx, plate, afraid ? ROUTE : INK, 0.16);
    strokePath(this.#ctx, circle(cheese, PLATE_RADIUS - 0.45), "#9cc4f0", 0.14);
    drawSprite(this.#ctx, afraid || outcome === "lost" ? WORRIED_CHEESE : CHEESE, cheese, SIZES.cheese, rocking);
  }

  /** The cuts melt away, leaving the picture. */
  #drawWholeFigure(): void {
    const { level: { figure }, arena: { cheese } } = this.game.round;
    this.#wholeFigure ??= cutOut(figure, figure.outline, this.layout.scale * this.#density);
    const middle = centreOf(this.#wholeFigure.box);
    this.#ctx.globalAlpha = Math.min(1, this.#secondsOver / SEAMS_FADE_SECONDS);
    drawCutout(this.#ctx, this.#wholeFigure, { x: cheese.x + middle.x, y: cheese.y + middle.y });
    this.#ctx.globalAlpha = 1;
  }

  #drawHearts(): void {
    const { mice, arena: { cheese } } = this.game.round;
    const { x, y } = lowest(mice, (mouse) => distance(mouse, cheese))!;
    drawSprite(this.#ctx, HEARTS, { x, y: y - 2.6 + Math.sin(this.#time * 4) * 0.3 }, 2.8);
  }
}
