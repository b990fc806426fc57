import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { encode } from "fast-png";

function blurred(values, width, height, softness) {
  for (const [step, length] of [[1, width], [width, height]]) {
    const source = values;
    values = source.map((value, at) => {
      const along = Math.floor(at / step) % length;
      const beside = (along > 0 ? source[at - step] : value) + (along < length - 1 ? source[at + step] : value);
      return value * (1 - 2 * softness) + beside * softness;
    });
  }
  return values;
}

/**
 * A PNG of rows of 1 for wall and 0 for floor. Lengths are in pixels, and need not be whole: a pixel is as dark as the
 * share of it that is wall. `margins` are left, top, right and bottom.
 */
export function drawPng(grid, { wall, corridor, margins, softness = 0, paper = [255, 255, 255], ink = [0, 0, 0] }) {
  const edge = (index, margin) => margin + Math.ceil(index / 2) * wall + Math.floor(index / 2) * corridor;
  const width = Math.ceil(edge(grid[0].length, margins[0]) + margins[2]);
  const height = Math.ceil(edge(grid.length, margins[1]) + margins[3]);
  const cover = new Float32Array(width * height);
  const overlap = (pixel, from, to) => Math.min(pixel + 1, to) - Math.max(pixel, from);
  grid.forEach((row, y) =>
    row.forEach((solid, x) => {
      const [left, right] = [x, x + 1].map((index) => edge(index, margins[0]));
      const [top, bottom] = [y, y + 1].map((index) => edge(index, margins[1]));
      for (let down = Math.floor(top); solid && down < bottom; down++) {
        for (let across = Math.floor(left); across < right; across++) {
          cover[down * width + across] += overlap(across, left, right) * overlap(down, top, bottom);
        }
      }
    })
  );
  const shares = blurred(cover, width, height, softness);
  const data = new Uint8Array(width * height * 3)
    .map((_, at) => Math.round(paper[at % 3] + (ink[at % 3] - paper[at % 3]) * shares[Math.floor(at / 3)]));
  return encode({ width, height, channels: 3, data });
}

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A grey PNG with exactly these unpacked bytes. `clear` is its colour key. */
export function pngOf(width, height, unpacked, { depth = 8, interlaced = false, clear } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, 0, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const key = clear === undefined ? [] : [["tRNS", Buffer.from([0, clear])]];
  const chunks = [["IHDR", header], ...key, ["IDAT", deflateSync(unpacked)], ["IEND", Buffer.alloc(0)]];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks.map((chunk) => pngChunk(...chunk))]);
}
