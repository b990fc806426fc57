import { cellCentre } from "../../../lib/cheese/arena.ts";
import { pathOf } from "../../../lib/cheese/figures/outline.ts";
import { INK } from "../../../lib/cheese/figures/paint.ts";
import type { Round } from "../../../lib/cheese/round.ts";
import { blocksOf, FLOOR_TILE, HOLE, holesOf, propsOf, SIZES, THEME_LOOKS } from "../art/looks.ts";
import { FRAME } from "../play/layout.ts";
import {
  blankCanvas,
  type CanvasContext,
  circle,
  drawSprite,
  fillPath,
  roundedBox,
  shifted,
  strokePath,
} from "./drawing.ts";
import { type Cutout, drawCutout } from "./pieces.ts";

const SHADOW = "#2a1c1830";

function drawFloor(ctx: CanvasContext, { arena: { width, height }, level }: Round, dim: boolean): void {
  const { floor, frame } = THEME_LOOKS[level.theme];
  const board = roundedBox(-FRAME, -FRAME, width + 2 * FRAME, height + 2 * FRAME, 1.6);
  const inside = roundedBox(0, 0, width, height, 0.8);
  fillPath(ctx, board, frame);
  ctx.save();
  ctx.clip(inside);
  for (let y = FLOOR_TILE / 2; y < height + FLOOR_TILE; y += FLOOR_TILE) {
    // Tiles overlap a little, or seams would show between them.
    for (let x = FLOOR_TILE / 2; x < width + FLOOR_TILE; x += FLOOR_TILE) {
      drawSprite(ctx, floor, { x, y }, FLOOR_TILE + 0.1);
    }
  }
  strokePath(ctx, inside, SHADOW, 0.5);
  ctx.restore();
  if (dim) fillPath(ctx, board, "#2a214533");
}

function drawWalls(ctx: CanvasContext, { arena, level }: Round): void {
  const { colours, roundness } = THEME_LOOKS[level.theme].wall;
  const blocks = arena.walls.flatMap(blocksOf);
  for (const { x, y, width, height } of blocks) {
    fillPath(ctx, roundedBox(x, y + 0.35, width, height, roundness), SHADOW);
  }
  blocks.forEach((block, index) => {
    const { x, y, width, height } = block;
    const shape = roundedBox(x, y, width, height, roundness);
    fillPath(ctx, shape, colours[index % colours.length]);
    strokePath(ctx, shape, INK, 0.14);
    fillPath(ctx, roundedBox(x + 0.3, y + 0.25, width - 0.6, height - 0.8, roundness * 0.7), "#ffffff2e");
  });
}

/** Each slot shows a faint copy of its piece, which is how a player matches them. */
function drawSlots(ctx: CanvasContext, { arena, level }: Round, pieces: Cutout[]): void {
  shifted(ctx, arena.cheese, () => fillPath(ctx, new Path2D(pathOf(level.figure.outline)), "#ffffffb8"));
  ctx.globalAlpha = 0.2;
  pieces.forEach((piece, slot) => drawCutout(ctx, piece, arena.slots[slot].centre));
  ctx.globalAlpha = 0.5;
  shifted(ctx, arena.cheese, () => pieces.forEach(({ outline }) => strokePath(ctx, outline, INK, 0.1)));
  ctx.globalAlpha = 1;
}

/** A puzzle's mice step from dot to dot, so a way can be counted before any mouse takes it. */
function drawCellDots(ctx: CanvasContext, { arena }: Round): void {
  arena.blocked.forEach((_, cell) => fillPath(ctx, circle(cellCentre(arena, cell), 0.09), `${INK}48`));
}

/** All of the board that never moves, with its frame. */
export function paintBackdrop(round: Round, pieces: Cutout[], pixelsToACell: number, dim: boolean): HTMLCanvasElement {
  const { arena, level } = round;
  const ctx = blankCanvas((arena.width + 2 * FRAME) * pixelsToACell, (arena.height + 2 * FRAME) * pixelsToACell);
  ctx.scale(pixelsToACell, pixelsToACell);
  ctx.translate(FRAME, FRAME);
  drawFloor(ctx, round, dim);
  drawSlots(ctx, round, pieces);
  if (level.stride) drawCellDots(ctx, round);
  drawWalls(ctx, round);
  propsOf(level, arena).forEach(({ picture, at }, index) =>
    drawSprite(ctx, picture, at, SIZES.prop, index % 2 ? 0.2 : -0.2)
  );
  for (const hole of holesOf(level, arena)) drawSprite(ctx, HOLE, hole, SIZES.hole);
  return ctx.canvas;
}

const SCENT_COLOUR = [226, 214, 40];
const WISP_EVERY = 23;
const WISP = "M0 0.7q0.45 -0.35 0 -0.7t0 -0.7";

/** The smell of the cheese: one pixel to a cell, which stretching blurs into a mist that ripples outward. */
export class ScentLayer {
  #small: CanvasContext;
  #pixels: ImageData;
  #wisp = new Path2D(WISP);

  constructor(private readonly round: Round) {
    this.#small = blankCanvas(round.grid.width, round.grid.height);
    this.#pixels = new ImageData(round.grid.width, round.grid.height);
    for (let at = 0; at < this.#pixels.data.length; at += 4) this.#pixels.data.set(SCENT_COLOUR, at);
  }

  draw(ctx: CanvasContext, time: number): void {
    const { scent, grid, toCheese } = this.round;
    if (!scent) return;
    scent.strength.forEach((strength, cell) => {
      const ripple = toCheese[cell] < Infinity ? Math.sin(toCheese[cell] * 1.1 - time * 3) : 0;
      this.#pixels.data[cell * 4 + 3] = strength * (84 + 28 * ripple);
    });
    this.#small.putImageData(this.#pixels, 0, 0);
    ctx.drawImage(this.#small.canvas, 0, 0);

    for (let cell = 0; cell < scent.strength.length; cell += WISP_EVERY) {
      if (scent.strength[cell] === 0) continue;
      const age = (time * 0.5 + cell * 0.137) % 1;
      const { x, y } = cellCentre(grid, cell);
      ctx.save();
      ctx.translate(x, y + 0.5 - age);
      ctx.globalAlpha = scent.strength[cell] * Math.sin(age * Math.PI);
      strokePath(ctx, this.#wisp, "#8f9410", 0.18);
      ctx.restore();
    }
  }
}
