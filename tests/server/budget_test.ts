import assert from "node:assert/strict";
import { Budget } from "../../server/budget.ts";

const PATIENCE = { ms: 30, refusal: { code: "room.busy" } };

Deno.test("a claim that does not fit waits for one to be given back, or is told when to try again", async () => {
  const budget = new Budget(10, PATIENCE);
  const first = await budget.claim(8);
  await assert.rejects(budget.claim(3), { status: 503, message: /too busy/, headers: { "Retry-After": "1" } });
  const waiting = budget.claim(3);
  first[Symbol.dispose]();
  first[Symbol.dispose]();
  await waiting;
  await assert.rejects(budget.claim(8), { status: 503 });
});

Deno.test("one owner gets at most half, and others are served past their waiting claims", async () => {
  const budget = new Budget(10, PATIENCE);
  await budget.claim(5, "greedy");
  const second = budget.claim(1, "greedy");
  await budget.claim(5, "other");
  await assert.rejects(second, { status: 503 });
});

Deno.test("owners take turns, so one with many claims holds up another by only one", async () => {
  const budget = new Budget(1);
  const served = [];
  await Promise.all(["a", "a", "a", "b", "b", "c"].map(async (owner) => {
    using _turn = await budget.claim(1, owner);
    served.push(owner);
  }));
  assert.equal(served.join(""), "abcaba");
});
