import assert from "node:assert/strict";
import { readMaze } from "../../lib/maze/mod.ts";
import { runScript } from "../support/environment.ts";

Deno.test("all 48 mazes with rules are proved, and each one's file loads at its par", async () => {
  const { code, stdout } = await runScript("cli/simulate.ts", ["maze", "--json"]);
  const { puzzles } = JSON.parse(stdout);
  assert.deepEqual([puzzles.length, code], [48, 0]);
  for (const { id, file, fewestMoves, movesWithoutRules } of puzzles) {
    assert.equal(readMaze(new TextEncoder().encode(file)).value.moves, fewestMoves, id);
    assert.ok(fewestMoves > movesWithoutRules, id);
  }
});
