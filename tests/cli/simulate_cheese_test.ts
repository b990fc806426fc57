import assert from "node:assert/strict";
import { runScript } from "../support/environment.ts";

Deno.test("all 24 levels of Save My Cheese are proved", async () => {
  const { code, stdout } = await runScript("cli/simulate.ts", ["cheese", "--json"]);
  const { levels } = JSON.parse(stdout);
  assert.equal(levels.length, 24);
  levels.forEach(({ id, idleLoses, botWinRate, randomOrderWinRate, gentleWinRate }, index) => {
    assert.ok(idleLoses && botWinRate >= 0.9 && gentleWinRate === 1 && (index < 4 || randomOrderWinRate < 0.5), id);
  });
  const needed = levels.filter(({ bomb }) => bomb?.winRateWithout < 0.5).map(({ bomb }) => bomb.item);
  assert.deepEqual([needed, code], [["flash", "blind", "stun"], 0]);
});

Deno.test("one level can be proved alone, in readable form", async () => {
  assert.match((await runScript("cli/simulate.ts", ["cheese", "--level", "1"])).stdout, /house +all lost +\d+%/);
  assert.match((await runScript("cli/simulate.ts", ["cheese", "--level", "25"])).stderr, /from 1 to 24/);
});

Deno.test("the tuner names a level that does not exist", async () => {
  const { code, stderr } = await runScript("cli/tune_cheese.ts", ["igloo"]);
  assert.deepEqual([code, /no level "igloo"/.test(stderr)], [2, true]);
});
