import type { Size } from "../../../lib/geometry.ts";
import { geometryOf } from "../../../lib/maze/geometry.ts";
import { micromouseDrawing } from "../../../lib/maze/write.ts";
import { message } from "../../../lib/messages/message.ts";
import { fail, ok, type Result } from "../../../lib/result.ts";
import { type Layer, paint, type Shape, transformOf } from "../art/shape.ts";
import { drawPicture, MARGIN, type MazeArt, WALL_WIDTH } from "./picture.ts";

const PAPER = "#fff";
const CELL_PIXELS = 32;

/** Every value is ours, a number or a colour, so none needs escaping. */
function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values).map(([name, value]) => value === undefined ? "" : ` ${name}="${value}"`).join("");
}

function shapeMarkup({ path, fill, stroke, width, offset }: Shape): string {
  const transform = offset && `translate(${offset})`;
  return path && `<path${attributes({ d: path, fill, stroke, "stroke-width": width, transform })}/>`;
}

export function layerMarkup(layer: Layer): string {
  return `<g${attributes({ transform: transformOf(layer) })}>${layer.shapes.map(shapeMarkup).join("")}</g>\n`;
}

/** The opening tag of a picture with `margin` cells round its maze. */
export function svgTag(size: Size, margin: number): string {
  const [width, height] = [size.width + margin * 2, size.height + margin * 2];
  const values = {
    xmlns: "http://www.w3.org/2000/svg",
    width: Math.round(width * CELL_PIXELS),
    height: Math.round(height * CELL_PIXELS),
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    fill: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return `<svg${attributes(values)}>\n`;
}

function svgOf(art: MazeArt): Blob {
  const paper = attributes({ x: -MARGIN, y: -MARGIN, width: "100%", height: "100%", fill: PAPER });
  const parts: BlobPart[] = [svgTag(geometryOf(art.maze), MARGIN), `<rect${paper}/>\n`];
  drawPicture(art, (layer) => parts.push(new Blob([layerMarkup(layer)])));
  return new Blob([...parts, "</svg>\n"], { type: "image/svg+xml" });
}

/** The largest canvas that phones and tablets will make. */
const [MOST_PIXELS, LONGEST_SIDE] = [4096 * 4096, 16_384];
/** A small maze comes out about this wide, which prints sharply. */
const USUAL_SIDE = 2000;
const [LEAST_CELL, USUAL_CELL] = [2, 16];

function cellPixels({ width, height }: Size): number {
  const [across, down] = [width + MARGIN * 2, height + MARGIN * 2];
  const longer = Math.max(across, down);
  const wanted = Math.max(USUAL_CELL, USUAL_SIDE / longer);
  return Math.floor(Math.min(wanted, LONGEST_SIDE / longer, Math.sqrt(MOST_PIXELS / (across * down))));
}

async function pngOf(art: MazeArt): Promise<Result<Blob>> {
  const size = geometryOf(art.maze);
  const cell = cellPixels(size);
  if (cell < LEAST_CELL) return fail(message("mazeMaker.export.tooLongForPng"));
  const canvas = new OffscreenCanvas(
    Math.floor((size.width + MARGIN * 2) * cell),
    Math.floor((size.height + MARGIN * 2) * cell),
  );
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);

  // Walls cover whole pixels, or they would blur to grey where cells are small.
  const wall = Math.max(1, Math.round(cell * WALL_WIDTH));
  const origin = MARGIN * cell + (wall % 2) / 2;
  drawPicture(art, ({ shapes, place = { x: 0, y: 0, scale: 1 } }) => {
    const scale = cell * place.scale;
    context.setTransform(scale, 0, 0, scale, origin + place.x * cell, origin + place.y * cell);
    context.rotate((place.degrees ?? 0) * Math.PI / 180);
    paint(context, shapes);
  }, wall / cell);
  const png = await canvas.convertToBlob().catch(() => null);
  return png ? ok(png) : fail(message("mazeMaker.export.pngFailed"));
}

export type ExportFormat = "png" | "svg" | "drawing";

/** A drawing has no way to show the solution. */
export async function exportFile(art: MazeArt, format: ExportFormat): Promise<Result<Blob>> {
  if (format === "drawing") {
    const text = micromouseDrawing(art.maze);
    return text.ok ? ok(new Blob([text.value], { type: "text/plain" })) : text;
  }
  return format === "svg" ? ok(svgOf(art)) : await pngOf(art);
}
