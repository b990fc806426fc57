import { convertIndexedToRgb, decode, type DecodedPng } from "fast-png";
import { Unzlib } from "fflate";
import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { type GridSize, MAX_CELLS, MAX_FILE_BYTES } from "../maze.ts";
import { DARK, LIGHT, readBlocks } from "./blocks.ts";
import type { Reading } from "./scanner.ts";
import { greatestDivisor } from "./text.ts";

export interface Shades extends GridSize {
  /** From 0 for black to 255 for white or clear. */
  shades: Uint8Array;
}

const DAMAGED = message("mazeFile.png.damaged");
const MOST_PIXELS = 4096 * 4096;
const SIGNATURE_BYTES = 8;
/** By a PNG's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Deflate can multiply its input by a thousand, so it is fed this much at a time. */
const SLICE_BYTES = 2048;

/** The decoder unpacks whatever it is given. So it gets only the chunks that it needs, once they are known to fit. */
function checkedChunks(bytes: Uint8Array): Result<Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const rowBytes = Math.ceil(width * view.getUint8(24) * CHANNELS[view.getUint8(25)] / 8);
  if (width * height > MOST_PIXELS || rowBytes * height > MAX_FILE_BYTES) {
    return fail(
      message("mazeFile.png.tooLarge", { width, height, limit: MOST_PIXELS, mebibytes: MAX_FILE_BYTES / 2 ** 20 }),
    );
  }
  if (!(rowBytes * height > 0)) return fail(DAMAGED);
  // Each row has a filter byte, and an interlaced picture has nearly twice the rows.
  let room = (rowBytes + 4) * height + 64;
  const inflater = new Unzlib((unpacked) => room -= unpacked.length);
  const kept = new Uint8Array(bytes.length);
  kept.set(bytes.subarray(0, SIGNATURE_BYTES));
  let length = SIGNATURE_BYTES;
  for (let at = SIGNATURE_BYTES, type = ""; type !== "IEND";) {
    const chunk = bytes.subarray(at, at + view.getUint32(at) + 12);
    type = String.fromCharCode(...chunk.subarray(4, 8));
    if ((type === "IHDR") !== (at === SIGNATURE_BYTES)) return fail(DAMAGED);
    if ((type === "PLTE" || type === "tRNS") && chunk.length > 1024) return fail(DAMAGED);
    for (let from = 8; type === "IDAT" && from < chunk.length - 4; from += SLICE_BYTES) {
      inflater.push(chunk.subarray(from, Math.min(from + SLICE_BYTES, chunk.length - 4)));
      if (room < 0) return fail(DAMAGED);
    }
    at += chunk.length;
    if (!["IHDR", "PLTE", "tRNS", "IDAT", "IEND"].includes(type)) continue;
    kept.set(chunk, length);
    length += chunk.length;
  }
  return ok(kept.subarray(0, length));
}

function shadeOf(samples: ArrayLike<number>, at: number, channels: number, most: number): number {
  const grey = channels < 3 ? samples[at] : samples[at] * 0.3 + samples[at + 1] * 0.59 + samples[at + 2] * 0.11;
  const opacity = channels % 2 ? 1 : samples[at + channels - 1] / most;
  return Math.round(255 * (1 - opacity * (1 - grey / most)));
}

function shadesOf(png: DecodedPng): Uint8Array {
  const { width, height, depth, channels, data, palette } = png;
  const most = 2 ** depth - 1;
  if (channels > 1 || (depth >= 8 && !palette)) {
    return new Uint8Array(width * height).map((_, pixel) => shadeOf(data, pixel * channels, channels, most));
  }
  // A palette of one shade for each colour unpacks pixels that share a byte, too.
  const shades = palette?.map((colour) => [shadeOf(colour, 0, colour.length, 255)]) ??
    Array.from({ length: most + 1 }, (_, grey) => [grey * 255 / most]);
  return convertIndexedToRgb({ ...png, palette: shades });
}

export function decodePng(bytes: Uint8Array): Result<Shades> {
  try {
    const checked = checkedChunks(bytes);
    if (!checked.ok) return checked;
    const png = decode(checked.value, { checkCrc: true });
    return ok({ columns: png.width, rows: png.height, shades: shadesOf(png) });
  } catch {
    return fail(DAMAGED);
  }
}

/** 1 for each dark pixel. Null unless nearly all are close to the darkest or the lightest. */
function twoTones(shades: Uint8Array): Uint8Array | null {
  const counts = new Uint32Array(256);
  for (let pixel = 0; pixel < shades.length; pixel++) counts[shades[pixel]]++;
  const [darkest, lightest] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  const quarter = Math.ceil((lightest - darkest) / 4);
  const between = counts.subarray(darkest + quarter, lightest - quarter).reduce((sum, count) => sum + count, 0);
  if (quarter < 8 || between > shades.length / 20) return null;
  return shades.map((shade) => Number(shade * 2 < darkest + lightest));
}

/** Where each run of like rows, or of like columns, begins, and then where the last ends. */
function runEdges(count: number, length: number, toneAt: (line: number, along: number) => number): number[] {
  const edges = [0];
  for (let line = 1; line < count && edges.length <= MAX_CELLS; line++) {
    let along = 0;
    while (along < length && toneAt(line, along) === toneAt(line - 1, along)) along++;
    if (along < length) edges.push(line);
  }
  edges.push(count);
  return edges;
}

const LARGEST_PITCH = 256;

/** The rows or columns of pixels to read: one for each place, whether places are squares or walls are thin lines. */
function sampledLines(across: number[], down: number[]): number[][] {
  const offsets = [across, down].flatMap((edges) => edges.map((edge) => edge - edges[0]));
  const wall = offsets[1];
  // Each edge is at one side or the other of a wall, and walls stand a pitch apart.
  for (let pitch = Math.min(offsets[2], LARGEST_PITCH); pitch > wall * 2 && pitch > 3; pitch--) {
    if (!offsets.every((offset) => offset % pitch === 0 || offset % pitch === wall)) continue;
    return [across, down].map((edges) =>
      Array.from(
        { length: Math.floor((edges.at(-1)! - edges[0]) / pitch) * 2 + 1 },
        (_, at) => edges[0] + (at >> 1) * pitch + (at % 2) * wall,
      )
    );
  }
  const scale = offsets.reduce(greatestDivisor);
  return [across, down].map((edges) =>
    Array.from({ length: Math.min(MAX_CELLS, (edges.at(-1)! - edges[0]) / scale) }, (_, at) => edges[0] + at * scale)
  );
}

const NOT_A_GRID = message("mazeFile.png.notAGrid");

/** A two-tone picture, as a grid of blocks. */
export function readPng(bytes: Uint8Array): Reading {
  const picture = decodePng(bytes);
  if (!picture.ok) return picture;
  const { columns: width, rows: height, shades } = picture.value;
  const tones = twoTones(shades);
  if (!tones || Math.min(width, height) < 3) return fail(NOT_A_GRID);
  let across = runEdges(width, height, (x, y) => tones[y * width + x]);
  let down = runEdges(height, width, (y, x) => tones[y * width + x]);
  // Paper round a maze is light on all four sides, and has the maze's dark corner just inside it.
  const hasMargin = across.length > 3 && down.length > 3 && tones[down[1] * width + across[1]] === 1 &&
    across.slice(0, -1).every((x) => !tones[x] && !tones[(height - 1) * width + x]) &&
    down.slice(0, -1).every((y) => !tones[y * width] && !tones[(y + 1) * width - 1]) &&
    across.slice(1, -2).filter((x) => !tones[down[1] * width + x]).length <= 1;
  if (hasMargin) [across, down] = [across.slice(1, -1), down.slice(1, -1)];

  const [xs, ys] = sampledLines(across, down);
  const size = { columns: xs.length, rows: ys.length };
  if (size.columns * size.rows > MAX_CELLS) {
    return fail(message("mazeFile.png.tooManyCells", { limit: MAX_CELLS }));
  }
  if (Math.min(size.columns, size.rows) < 3) return fail(NOT_A_GRID);
  const places = new Uint8Array(size.columns * size.rows)
    .map((_, cell) => tones[ys[Math.floor(cell / size.columns)] * width + xs[cell % size.columns]]);
  return readBlocks({ ...size, places, signs: [LIGHT, DARK] });
}
