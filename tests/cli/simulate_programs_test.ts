import assert from "node:assert/strict";
import { runScript } from "../support/environment.ts";

Deno.test("each level's answer passes all of its mazes, and in twelve a memorised route does not", async () => {
  const { code, stdout } = await runScript("cli/simulate.ts", ["programs", "--json"]);
  const { levels } = JSON.parse(stdout);
  assert.deepEqual([levels.length, code], [24, 0]);
  assert.ok(levels.every(({ mazesTried, mazesPassed }) => mazesTried === mazesPassed));
  assert.equal(levels.filter(({ memorisedRoutePasses }) => !memorisedRoutePasses).length, 12);
  assert.deepEqual(levels[12], {
    id: "until-1",
    parBlocks: 2,
    mazesTried: 21,
    mazesPassed: 21,
    memorisedRoutePasses: false,
  });
});
