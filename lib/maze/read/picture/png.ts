// Decodes a row at a time, straight to two bytes a pixel. Ready-made decoders unpack all that they are given and keep
// several copies of it, which a server that takes anyone's file can't afford.
import CRC32 from "crc-32";
import { Unzlib } from "fflate";
import { type Message, message } from "../../../messages/message.ts";
import { fail, ok, type Result } from "../../../result.ts";
import { packColour, type Raster } from "./raster.ts";

const DAMAGED = message("mazeFile.png.damaged");
/** As for the site's own exports. */
const [MOST_PIXELS, LONGEST_SIDE] = [4096 * 4096, 16_384];
const SIGNATURE_BYTES = 8;
const INDEXED = 3;
/** By a PNG's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Deflate can multiply its input by a thousand, so it is fed this much at a time. */
const SLICE_BYTES = 2048;
/** Each pass's first column and row, and its steps across and down. */
const INTERLACED = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

interface PngFormat {
  width: number;
  height: number;
  depth: number;
  colourType: number;
  interlaced: boolean;
  palette?: Uint8Array;
  /** The opacity of each of the palette's colours, or else the one colour that is clear. */
  transparency?: Uint8Array;
}

/** The sample at an index of a row. */
function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return row[index];
  if (depth === 16) return row[index * 2] << 8 | row[index * 2 + 1];
  return row[index * depth >> 3] >> 8 - depth - (index * depth & 7) & (1 << depth) - 1;
}

/** A pixel's colour, as it looks on white paper. */
function colourAt({ depth, colourType, palette, transparency }: PngFormat, row: Uint8Array, pixel: number): number {
  const channels = CHANNELS[colourType];
  const at = pixel * channels;
  const first = sampleAt(row, at, depth);
  if (colourType === INDEXED) {
    const opacity = (transparency?.[first] ?? 255) / 255;
    return packColour(palette![first * 3], palette![first * 3 + 1], palette![first * 3 + 2], opacity);
  }
  const green = channels < 3 ? first : sampleAt(row, at + 1, depth);
  const blue = channels < 3 ? first : sampleAt(row, at + 2, depth);
  const isKeyed = transparency && first === sampleAt(transparency, 0, 16) &&
    (channels < 3 || green === sampleAt(transparency, 1, 16) && blue === sampleAt(transparency, 2, 16));
  const most = (1 << depth) - 1;
  const opacity = channels % 2 ? (isKeyed ? 0 : 1) : sampleAt(row, at + channels - 1, depth) / most;
  const scale = 255 / most;
  return packColour(first * scale, green * scale, blue * scale, opacity);
}

function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

/** `step` is the bytes of a pixel. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw new RangeError("Unknown filter");
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < step ? 0 : row[at - step];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += above[at];
    else if (filter === 3) row[at] += left + above[at] >> 1;
    else row[at] += paeth(left, above[at], at < step ? 0 : above[at - step]);
  }
}

/** Yields each row's buffer to be filled with unpacked bytes, and then paints that row into `colours`. */
function* paintRows(format: PngFormat, colours: Uint16Array): Generator<Uint8Array, undefined> {
  const { width, height } = format;
  const bits = format.depth * CHANNELS[format.colourType];
  for (const [left, top, across, down] of format.interlaced ? INTERLACED : [[0, 0, 1, 1]]) {
    const pixels = Math.ceil((width - left) / across);
    let [line, above] = [0, 1].map(() => new Uint8Array(1 + Math.ceil(pixels * bits / 8)));
    for (let y = top; y < height && pixels > 0; y += down, [line, above] = [above, line]) {
      yield line;
      const row = line.subarray(1);
      unfilter(line[0], row, above.subarray(1), Math.ceil(bits / 8));
      for (let x = 0; x < pixels; x++) colours[y * width + left + x * across] = colourAt(format, row, x);
    }
  }
}

/** Each chunk's type and data. Throws at one that is cut short or changed. */
function* chunksOf(bytes: Uint8Array, view: DataView): Generator<[string, Uint8Array]> {
  for (let at = SIGNATURE_BYTES, type = ""; type !== "IEND";) {
    const end = at + 8 + view.getUint32(at);
    if (view.getInt32(end) !== CRC32.buf(bytes.subarray(at + 4, end))) throw new RangeError("Wrong checksum");
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    yield [type, bytes.subarray(at + 8, end)];
    at = end + 4;
  }
}

function headerRefusal({ width, height, depth, colourType }: PngFormat): Message | null {
  if (width * height > MOST_PIXELS) return message("mazeFile.png.tooLarge", { width, height, limit: MOST_PIXELS });
  if (Math.max(width, height) > LONGEST_SIDE) {
    return message("mazeFile.png.tooLong", { width, height, limit: LONGEST_SIDE });
  }
  return width * height > 0 && CHANNELS[colourType] && [1, 2, 4, 8, 16].includes(depth) ? null : DAMAGED;
}

function decodeOrThrow(bytes: Uint8Array): Result<Raster> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const format: PngFormat = { width, height, depth: bytes[24], colourType: bytes[25], interlaced: bytes[28] === 1 };
  const refusal = headerRefusal(format);
  if (refusal) return fail(refusal);

  const colours = new Uint16Array(width * height);
  const rows = paintRows(format, colours);
  let [row, filled] = [rows.next().value, 0];
  const inflater = new Unzlib((unpacked) => {
    for (let at = 0; at < unpacked.length;) {
      if (!row) throw new RangeError("More pixels than the header gives");
      const part = unpacked.subarray(at, at + row.length - filled);
      row.set(part, filled);
      at += part.length;
      filled += part.length;
      if (filled === row.length) [row, filled] = [rows.next().value, 0];
    }
  });
  for (const [type, data] of chunksOf(bytes, view)) {
    if (type === "PLTE") format.palette = data;
    if (type === "tRNS") format.transparency = data;
    for (let at = 0; type === "IDAT" && row && at < data.length; at += SLICE_BYTES) {
      inflater.push(data.subarray(at, at + SLICE_BYTES));
    }
  }
  return row ? fail(DAMAGED) : ok({ width, height, colours });
}

export function decodePng(bytes: Uint8Array): Result<Raster> {
  try {
    return decodeOrThrow(bytes);
  } catch {
    return fail(DAMAGED);
  }
}
