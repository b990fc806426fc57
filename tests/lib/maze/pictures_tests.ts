import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { encode } from "fast-png";
import { ALGORITHMS, generateMaze, readMaze } from "../../../lib/maze/mod.ts";
import { blocksOf, load, SEEDED } from "./examples.ts";
import { drawPng, pngOf } from "./pictures.ts";

const asText = (grid) => load(grid.map((row) => row.map((solid) => solid ? "#" : ".").join("")).join("\n")).maze;
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const colour = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 });
const side = fc.integer({ min: 3, max: 20 });

const drawings = fc.record({
  recipe: fc.record({
    columns: side,
    rows: side,
    algorithm: fc.constantFrom(...ALGORITHMS),
    loops: fc.constantFrom(0, 0, 30),
    seed: fc.nat(),
  }),
  pitch: between(7, 36),
  wallShare: fc.oneof({ weight: 3, arbitrary: between(0.05, 0.5) }, fc.constant(0.5)),
  margins: fc.oneof(
    { weight: 4, arbitrary: fc.array(between(0, 50), { minLength: 4, maxLength: 4 }) },
    fc.constant([0, 0, 0, 0]),
  ),
  softness: between(0, 0.3),
  colours: fc.tuple(colour(180, 255), colour(0, 130)),
  isNegative: fc.constantFrom(false, false, true),
});

Deno.test("a maze drawn at any size, line width, margin, blur and colours comes back the same, or is refused", () => {
  const samples = fc.sample(drawings, { ...SEEDED, numRuns: 200, unbiased: true });
  let same = 0;
  for (const sample of samples) {
    const { recipe, pitch, wallShare, colours, isNegative, ...look } = sample;
    const grid = blocksOf(generateMaze(recipe));
    const wall = Math.max(1, pitch * wallShare);
    const [paper, ink] = isNegative ? colours.toReversed() : colours;
    const loaded = readMaze(drawPng(grid, { ...look, wall, corridor: pitch - wall, paper, ink }));
    if (loaded.ok) assert.deepEqual(loaded.value.maze, asText(grid), JSON.stringify(sample));
    same += Number(loaded.ok);
  }
  assert.ok(same >= samples.length * 0.95, `${same} of ${samples.length} came back`);
});

const GRID = blocksOf(generateMaze({ columns: 6, rows: 4, seed: 3 }));

Deno.test("ruled squares are read, with light rules or dark, and so is a grid with no outer wall", () => {
  const borderless = [[0, 0, 0, 0, 0, 0], [1, 1, 0, 1, 1, 0], [0, 0, 0, 0, 1, 0], [0, 1, 1, 0, 1, 1], [
    0,
    1,
    0,
    0,
    0,
    0,
  ]];
  for (const [grid, rule] of [[GRID, 0], [GRID, 200], [borderless, 0], [borderless, 200]]) {
    const [width, height] = [grid[0].length * 10 + 1, grid.length * 10 + 1];
    const data = new Uint8Array(width * height).map((_, at) => {
      const [x, y] = [at % width / 10, Math.floor(at / width) / 10];
      return x % 1 === 0 || y % 1 === 0 ? rule : grid[Math.floor(y)][Math.floor(x)] ? 20 : 255;
    });
    assert.deepEqual(load(encode({ width, height, channels: 1, data })).maze, asText(grid), `${width} ${rule}`);
  }
});

const PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

function packedRows(greys, depth, passes) {
  return Buffer.from(
    passes.flatMap(([left, top, across, down]) =>
      greys.filter((_, y) => y % down === top).flatMap((row) => {
        const bits = row.filter((_, x) => x % across === left).map((grey) => grey.toString(2).padStart(depth, "0"));
        return [0, ...bits.join("").match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, "0"), 2))];
      })
    ),
  );
}

Deno.test("a PNG is read at every depth, interlaced or not", () => {
  for (const depth of [1, 2, 4, 8, 16]) {
    const greys = GRID.map((row) => row.map((solid) => solid ? 0 : 2 ** depth - 1));
    for (const interlaced of [false, true]) {
      const rows = packedRows(greys, depth, interlaced ? PASSES : [[0, 0, 1, 1]]);
      assert.deepEqual(load(pngOf(13, 9, rows, { depth, interlaced })).maze, asText(GRID), `${depth} ${interlaced}`);
    }
  }
});

Deno.test("a picture of a few pixels has a place for each", () => {
  const corridor = [[1, 1, 1, 1], [0, 0, 0, 0], [1, 1, 1, 1]];
  const { maze, moves } = load(drawPng(corridor, { wall: 1, corridor: 1, margins: [0, 0, 0, 0] }));
  assert.deepEqual([maze.columns, maze.rows, moves], [4, 3, 3]);
});

Deno.test("a PNG's colour key is clear paper", () => {
  const rows = packedRows(GRID.map((row) => row.map((solid) => solid ? 1 : 0)), 8, [[0, 0, 1, 1]]);
  assert.deepEqual(load(pngOf(13, 9, rows, { clear: 0 })).maze, asText(GRID));
});

Deno.test("a PNG past a limit is refused from its header alone, naming that limit", () => {
  const header = (width, height) => pngOf(width, height, Buffer.alloc(9)).subarray(0, 33);
  assert.match(readMaze(header(60_000, 60_000)).error, /60000 × 60000 pixels is too large.*16,777,216/);
  assert.match(readMaze(header(3, 5_592_405)).error, /too long.*16,384/);
});

Deno.test("a PNG that holds too much or too little, or has a changed byte, is called damaged", () => {
  const whole = drawPng(GRID, { wall: 2, corridor: 8, margins: [4, 4, 4, 4] });
  const changed = whole.with(60, whole[60] ^ 1);
  for (
    const file of [pngOf(5, 5, Buffer.alloc(8_000_000)), pngOf(5, 5, Buffer.alloc(9)), whole.subarray(0, 99), changed]
  ) {
    assert.match(readMaze(file).error, /damaged/);
  }
});

Deno.test("a picture with no grid is refused with that cause", () => {
  const drawn = (shade) => {
    const data = new Uint8Array(200 * 200).map((_, at) => shade(at % 200, Math.floor(at / 200)));
    return encode({ width: 200, height: 200, channels: 1, data });
  };
  const rings = (x, y) => Math.hypot(x - 100, y - 100) % 14 < 2 ? 0 : 255;
  const slopes = (x, y) => (x + y) % 20 < 2 || (x - y + 200) % 20 < 2 ? 0 : 255;
  for (const shade of [rings, slopes, (x) => x, () => 255]) {
    assert.match(readMaze(drawn(shade)).error, /^No grid/);
  }
});
