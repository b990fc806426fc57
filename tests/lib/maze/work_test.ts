import assert from "node:assert/strict";
import { generateMaze, writeDrawing, writeMaze } from "../../../lib/maze/mod.ts";
import { readingMaze } from "../../../lib/maze/read.ts";
import { BATCH, inSlices } from "../../../lib/maze/work.ts";
import { EXAMPLE, load, utf8 } from "./examples.ts";

const LARGE = generateMaze({ columns: 300, rows: 300, seed: 1 });

Deno.test("reading pauses all through a long file, whether it is good or contrived", () => {
  const files = {
    native: writeMaze(LARGE),
    drawing: writeDrawing(LARGE).value,
    "surplus rows": utf8(EXAMPLE + "01\n".repeat(200_000)),
    "blank lines in a drawing": utf8(`o---o${"\n".repeat(500_000)}`),
    "one .num cell many times": utf8("0 0 1 1 1 1\n".repeat(50_000)),
  };
  for (const [kind, file] of Object.entries(files)) {
    const shares = [...readingMaze(file)];
    // Decoding alone pauses once a batch.
    assert.ok(shares.length > 1.9 * file.length / BATCH, kind);
    assert.ok(shares.every((share) => share >= 0 && share <= 1), kind);
  }
});

Deno.test("a number that is cut by the end of a batch is still read whole", () => {
  const text = new TextDecoder().decode(writeMaze(LARGE));
  assert.deepEqual(load(text.replace(/\d+/g, "$&.00").replaceAll("1", "１")).maze, LARGE);
});

Deno.test("work in slices rests as the clock runs, and stops when a rest is refused", async () => {
  let [time, steps, rests] = [0, 0, 0];
  function* work() {
    while (++steps < 60) yield ++time / 60;
    return "done";
  }
  assert.equal(await inSlices(work(), { now: () => time, rest: () => Promise.resolve(rests++) }), "done");
  assert.equal(rests, 9);
  steps = 0;
  await assert.rejects(inSlices(work(), { now: () => time, rest: () => Promise.reject(new Error("Cancelled")) }));
  assert.equal(steps, 6);
});
