import { type Point, TURN } from "../../../lib/geometry.ts";
import { loadPicture, type PictureName } from "../../ui/Picture.tsx";

/** Drawing code works in cells: the context is already scaled. */
export type CanvasContext = CanvasRenderingContext2D;

const SPRITE_PIXELS = 256;
const sprites = new Map<PictureName, HTMLCanvasElement>();

export function blankCanvas(width: number, height: number): CanvasContext {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.max(1, Math.ceil(width)),
    height: Math.max(1, Math.ceil(height)),
  });
  return Object.assign(canvas.getContext("2d")!, { lineCap: "round", lineJoin: "round" });
}

/** Turns pictures into bitmaps once, since an SVG would be drawn afresh at every angle. One that fails is left out. */
export async function loadSprites(names: PictureName[]): Promise<void> {
  await Promise.allSettled(
    names.filter((name) => !sprites.has(name)).map(async (name) => {
      const image = await loadPicture(name);
      const side = Math.max(SPRITE_PIXELS, image.width);
      const ctx = blankCanvas(side, side);
      ctx.drawImage(image, 0, 0, side, side);
      sprites.set(name, ctx.canvas);
    }),
  );
}

export function drawSprite(ctx: CanvasContext, name: PictureName, { x, y }: Point, size: number, angle = 0): void {
  const bitmap = sprites.get(name);
  if (!bitmap) return;
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle);
  ctx.drawImage(bitmap, -size / 2, -size / 2, size, size);
  ctx.restore();
}

export function circle({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, Math.max(0, radius), 0, TURN);
  return path;
}

export function roundedBox(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function fillPath(ctx: CanvasContext, path: Path2D, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill(path);
}

export function strokePath(
  ctx: CanvasContext,
  path: Path2D,
  colour: string,
  width: number,
  dashes: number[] = [],
): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.setLineDash(dashes);
  ctx.stroke(path);
}

/** Whatever `draw` changes about the context is undone afterwards. */
export function shifted(ctx: CanvasContext, { x, y }: Point, draw: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  draw();
  ctx.restore();
}

export function polyline(points: Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

let displayFamily: string | undefined;

/** The page's heading font, which is one that has its language's letters. */
export function displayFont(pixels: number): string {
  displayFamily ??= getComputedStyle(document.documentElement).getPropertyValue("--font-display");
  return `600 ${pixels}px ${displayFamily}`;
}

const SMALLEST_BADGE_TEXT = 12;

/** A number on a pill. It is laid out in pixels, since browsers round very small font sizes. */
export function drawBadge(ctx: CanvasContext, at: Point, text: string, colour: string): void {
  const pixelsToACell = ctx.getTransform().a / devicePixelRatio;
  const size = Math.max(SMALLEST_BADGE_TEXT, pixelsToACell * 0.9);
  shifted(ctx, at, () => {
    ctx.scale(1 / pixelsToACell, 1 / pixelsToACell);
    Object.assign(ctx, { font: displayFont(size), direction: "ltr" });
    const [width, height] = [Math.max(size * 1.35, ctx.measureText(text).width + size * 0.6), size * 1.35];
    const pill = roundedBox(-width / 2, -height / 2, width, height, height / 2);
    fillPath(ctx, pill, colour);
    strokePath(ctx, pill, "#fff", 1.5);
    Object.assign(ctx, { fillStyle: "#fff", textAlign: "center", textBaseline: "middle" }).fillText(text, 0, 1);
  });
}
