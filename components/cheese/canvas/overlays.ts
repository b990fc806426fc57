import { INK, RED } from "../../../lib/cheese/figures/paint.ts";
import { ITEMS } from "../../../lib/cheese/items.ts";
import type { ItemId } from "../../../lib/cheese/level.ts";
import { miceHeadingThrough, miceInReach, slotsFor } from "../../../lib/cheese/moves.ts";
import type { Round } from "../../../lib/cheese/round.ts";
import { ahead, between, clamp, lowest, type Point, TURN } from "../../../lib/geometry.ts";
import type { MessageCode } from "../../../lib/messages/message.ts";
import { pick } from "../../../lib/random/mod.ts";
import { t } from "../../platform/messages.ts";
import { random } from "../../platform/world.ts";
import type { PictureName } from "../../ui/Picture.tsx";
import { ITEM_LOOKS } from "../art/looks.ts";
import { type Layout, toCells, trayOrder } from "../play/layout.ts";
import type { LiveEvent } from "../play/live_game.ts";
import {
  type CanvasContext,
  circle,
  displayFont,
  drawSprite,
  fillPath,
  roundedBox,
  shifted,
  strokePath,
} from "./drawing.ts";
import { type Cutout, drawCutout } from "./pieces.ts";

export const FINGER: PictureName = "emoji:backhand-index-pointing-up";
export const THREAT: PictureName = "emoji:mouse-face";
const SMALLEST_BADGE_PIXELS = 22;
const TUTORIAL_SECONDS = 2.2;

/** A bomb's reach, with a ring round each mouse that it would catch. */
export function drawAim(ctx: CanvasContext, round: Round, item: ItemId, at: Point): void {
  const { picture, colour } = ITEM_LOOKS[item];
  const reach = circle(at, ITEMS[item].reach);
  fillPath(ctx, reach, `${colour}30`);
  strokePath(ctx, reach, colour, 0.3, [0.8, 0.7]);
  for (const mouse of miceInReach(round, item, at)) strokePath(ctx, circle(mouse, 2), colour, 0.3);
  drawSprite(ctx, picture, at, 3);
}

/** Rings the tile of each piece that would block a mouse's route, so that the eye need not hunt for it. */
export function drawThreats(ctx: CanvasContext, round: Round, layout: Layout): void {
  const pixel = 1 / layout.scale;
  trayOrder(round).forEach((piece, index) => {
    if (
      round.filledBy.includes(piece) || !slotsFor(round, piece).some((slot) => miceHeadingThrough(round, slot).length)
    ) return;
    const tile = layout.tiles[index];
    const { x, y } = toCells(layout, tile);
    const ring = roundedBox(x + pixel, y + pixel, (tile.width - 2) * pixel, (tile.height - 2) * pixel, 15 * pixel);
    strokePath(ctx, ring, RED, 3.5 * pixel, [0, 7 * pixel]);
    const badge = Math.max(SMALLEST_BADGE_PIXELS, Math.min(tile.width, tile.height) / 4) * pixel;
    drawSprite(ctx, THREAT, { x: x + badge / 2, y: y + badge / 2 }, badge);
  });
}

/** For a first game: a finger drags a faint copy of the piece that is most needed from the tray to its slot. */
export function drawTutorial(ctx: CanvasContext, round: Round, cutouts: Cutout[], homes: Point[], time: number): void {
  const { arena } = round;
  const piece = lowest(arena.slots.keys(), (slot) => -miceHeadingThrough(round, slot).length)!;
  const share = Math.min(1, time % TUTORIAL_SECONDS / TUTORIAL_SECONDS * 1.4);
  const at = between(homes[piece], arena.slots[piece].centre, share * share * (3 - 2 * share));
  ctx.globalAlpha = 0.55 * Math.min(1, share * 4);
  drawCutout(ctx, cutouts[piece], at, 0.6 + 0.4 * share);
  ctx.globalAlpha = 1;
  drawSprite(ctx, FINGER, { x: at.x + 0.6, y: at.y + 2 }, 4.5);
}

const SPARK: PictureName = "emoji:star";
const PUFF: PictureName = "emoji:dashing-away";
export const EFFECT_PICTURES = [SPARK, PUFF];

const REMARKS: Partial<Record<LiveEvent["kind"], MessageCode[]>> = {
  "rerouted": ["cheese.remark.thisWay", "cheese.remark.oops", "cheese.remark.goRound", "cheese.remark.hey"],
  "shut-out": ["cheese.remark.noFair", "cheese.remark.aww", "cheese.remark.rats"],
  "smelled": ["cheese.remark.cheese"],
  "refused": ["cheese.remark.here"],
  "caught": ["cheese.remark.eek"],
};
const MOST_BUBBLES = 2;
const SMALLEST_TEXT_PIXELS = 13;

interface Effect {
  seconds: number;
  age: number;
  isBubble?: boolean;
  /** `share` runs from 0 to 1 over its life. */
  draw(ctx: CanvasContext, share: number, pixelsToACell: number): void;
}

function bubble(round: Round, speaker: Point, text: string): Effect["draw"] {
  return (ctx, share, pixelsToACell) => {
    // Text is laid out in pixels, since browsers round very small font sizes.
    const size = Math.max(SMALLEST_TEXT_PIXELS, pixelsToACell * 0.95);
    ctx.font = displayFont(size);
    const [width, height] = [ctx.measureText(text).width + size, size * 1.6];
    const margin = width / 2 / pixelsToACell;
    const x = clamp(speaker.x, margin, round.grid.width - margin);
    shifted(ctx, { x, y: speaker.y + (speaker.y < 4 ? 3 : -3) }, () => {
      ctx.scale(1 / pixelsToACell, 1 / pixelsToACell);
      ctx.globalAlpha = Math.min(1, share * 12, (1 - share) * 6);
      const balloon = roundedBox(-width / 2, -height / 2, width, height, height / 2);
      fillPath(ctx, balloon, "#fff");
      strokePath(ctx, balloon, INK, 1.5);
      Object.assign(ctx, { fillStyle: INK, textAlign: "center", textBaseline: "middle" }).fillText(text, 0, 1);
    });
  };
}

function sparks(at: Point, radius: number, count: number): Effect["draw"] {
  return (ctx, share) => {
    for (let spark = 0; spark < count; spark++) {
      const out = radius * (0.5 + Math.sqrt(share) * (spark % 2 ? 0.7 : 0.5));
      drawSprite(ctx, SPARK, ahead(at, spark / count * TURN, out), 1.8 * (1 - share), share * 3);
    }
  };
}

function shockWave(at: Point, reach: number, colour: string): Effect["draw"] {
  return (ctx, share) => {
    const wave = circle(at, reach * Math.min(1, Math.sqrt(share * 2)));
    ctx.globalAlpha = 1 - share;
    fillPath(ctx, wave, "#ffffffa0");
    strokePath(ctx, wave, colour, 0.7);
    ctx.globalAlpha = 1;
  };
}

/** Short-lived things over the board: remarks, sparks and blasts. */
export class Effects {
  #running: Effect[] = [];

  constructor(private readonly round: Round, private readonly reducedMotion: boolean) {}

  show(event: LiveEvent): void {
    const { arena } = this.round;
    if ("mouse" in event) this.#remark(event.mouse, REMARKS[event.kind], event.kind === "refused");
    if (event.kind === "blast") {
      this.#add(0.7, shockWave(event.at, ITEMS[event.item].reach, ITEM_LOOKS[event.item].colour));
    }
    if (event.kind === "caught" || event.kind === "burrowed") {
      this.#add(0.6, (ctx, share) => drawSprite(ctx, PUFF, event.mouse, 4 * Math.sin(share * Math.PI)));
    }
    if (this.reducedMotion) return;
    if (event.kind === "snapped") this.#add(0.5, sparks(arena.slots[event.slot].centre, 5, 8));
    if (event.kind === "won") this.#add(1.3, sparks(arena.cheese, 14, 18));
  }

  draw(ctx: CanvasContext, seconds: number, pixelsToACell: number): void {
    this.#running = this.#running.filter((effect) => (effect.age += seconds) < effect.seconds);
    for (const { draw, age, seconds } of this.#running) draw(ctx, age / seconds, pixelsToACell);
  }

  #add(seconds: number, draw: Effect["draw"]): void {
    this.#running.push({ seconds, age: 0, draw });
  }

  #remark(speaker: Point, choices: MessageCode[] | undefined, urgent: boolean): void {
    const talking = this.#running.filter(({ isBubble }) => isBubble);
    const someoneJustSpoke = talking.some(({ age }) => age < 0.4);
    if (!choices || (!urgent && (someoneJustSpoke || talking.length >= MOST_BUBBLES))) return;
    this.#running.push({
      seconds: 1.4,
      age: 0,
      isBubble: true,
      draw: bubble(this.round, speaker, t(pick(random, choices))),
    });
  }
}
