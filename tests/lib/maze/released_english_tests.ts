import assert from "node:assert/strict";
import { generateMaze, readMaze, writeDrawing } from "../../../lib/maze/mod.ts";
import { EXAMPLE, load } from "./examples.ts";

Deno.test("readMaze refuses in English, with the code and its parameters beside it", () => {
  assert.deepEqual(readMaze(new TextEncoder().encode(EXAMPLE.replace("01 01 01 10", "01 01 10"))), {
    ok: false,
    error: "Line 3 has 5 pairs, not 6.",
    code: "mazeFile.native.rowLength",
    params: { line: 3, unit: "pair", found: 5, expected: 6 },
  });
});

Deno.test("readMaze's notices are English sentences, each with its code", () => {
  const { notices, noticeCodes } = load("2 1\n1 0 1 0\n1 11");
  assert.deepEqual(notices, [
    'Some pairs had lost their leading zero, so "1" was read as "01" and "0" as "00".',
    "The start and the finish are on the same cell. Move one in Edit mode.",
  ]);
  assert.deepEqual(noticeCodes, [{ code: "mazeFile.native.zerosDropped" }, { code: "maze.startIsFinish" }]);
});

Deno.test("generateMaze and writeDrawing refuse in English, with a code", () => {
  assert.throws(() => generateMaze({ columns: 0, rows: 5, seed: 1 }), {
    name: "RangeError",
    message: 'The number of columns should be a whole number from 1 to 4,000,000, not "0".',
    code: "mazeMaker.outOfRange",
  });
  assert.deepEqual(writeDrawing(generateMaze({ columns: 4, rows: 4, grid: "hexagon", seed: 1 })), {
    ok: false,
    error: "Only a plain rectangle of squares can be written as a drawing.",
    code: "mazeMaker.export.drawingNeedsSquares",
  });
});
