import assert from "node:assert/strict";
import { randomIndex, seededRandom, shuffled } from "../../lib/random/mod.ts";

Deno.test("a seed gives the numbers that shared links rely on", () => {
  const random = seededRandom(1);
  assert.deepEqual(Array.from({ length: 4 }, () => randomIndex(random, 1000)), [374, 463, 345, 807]);
});

Deno.test("every order of a shuffle is equally likely, from neighbouring seeds too", () => {
  const counts = new Map();
  for (let seed = 0; seed < 60_000; seed++) {
    const order = shuffled(seededRandom(seed), ["a", "b", "c"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  assert.equal(counts.size, 6);
  // Four standard deviations.
  for (const count of counts.values()) assert.ok(Math.abs(count - 10_000) < 365, `${count}`);
});
