import assert from "node:assert/strict";
import { buildArena } from "../../../lib/cheese/arena.ts";
import { dailyLevel } from "../../../lib/cheese/levels/daily.ts";
import { seedsFrom, Trials, winRate } from "../../../lib/cheese/simulation/trials.ts";
import { assertSoundBoard } from "./examples.ts";

Deno.test("a date always gives the same puzzle, the next day another, and each can be won on fresh seeds", () => {
  const dates = Array.from({ length: 20 }, (_, day) => `2027-02-${String(day + 1).padStart(2, "0")}`);
  const puzzles = dates.map((date) => dailyLevel(date));
  assert.deepEqual(dailyLevel(dates[0]), puzzles[0]);
  assert.equal(new Set(puzzles.map(({ figure }) => figure)).size, dates.length);
  puzzles.forEach((level, day) => {
    assertSoundBoard(level, dates[day]);
    assert.ok(winRate(new Trials(level, seedsFrom(500, 10)).good(level)) >= 0.6, dates[day]);
  });
});

Deno.test("a younger player's daily level has fewer pieces and mice, and can be won", () => {
  for (const date of ["2027-03-01", "2027-03-02", "2027-03-03", "2027-03-04"]) {
    const [small, medium] = ["small", "medium"].map((size) => dailyLevel(date, size));
    assert.ok(buildArena(small).slots.length <= buildArena(medium).slots.length, date);
    assert.deepEqual([small.mice.length, medium.mice.length], [2, 3]);
    for (const level of [small, medium]) {
      assertSoundBoard(level, date);
      assert.ok(winRate(new Trials(level, seedsFrom(500, 10)).good(level)) >= 0.6, date);
    }
  }
});
