import assert from "node:assert/strict";
import { dailyPuzzle } from "../../../lib/cheese/puzzles/daily.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { readMazeLevel } from "../../../lib/maze/levels.ts";
import { distance } from "../../../lib/geometry.ts";
import { freePlace, nextSticker, STICKER_SETS, STICKERS_FORMAT } from "../../../lib/players/stickers.ts";
import { parseSave } from "../../../lib/saves.ts";
import sample from "../../fixtures/3/stickers.json" with { type: "json" };

Deno.test("forty stickers that are tapped on to the scene can all be seen", () => {
  const owned = {};
  for (let win = 0; win < 40; win++) {
    const place = freePlace(owned);
    for (const other of Object.values(owned)) assert.ok(distance(place, other.place) > 9, `${win} covers another`);
    owned[win] = { place };
  }
});

Deno.test("the dailies for younger players are smaller, and can be won", () => {
  for (let day = 10; day < 24; day++) {
    const daily = `2027-03-${day}`;
    const [small, medium] = ["small", "medium"].map((size) => readMazeLevel({ daily, size }));
    assert.equal(small.id, `daily=${daily}&size=small`);
    assert.ok(small.recipe.columns * small.recipe.rows < medium.recipe.columns * medium.recipe.rows);
    for (const [size, mice] of [["small", 1], ["medium", 2]]) {
      const puzzle = dailyPuzzle(daily, size);
      assert.deepEqual([puzzle.mice.length, solvePuzzle(new PuzzleRound(puzzle)).moves.length], [mice, puzzle.par]);
    }
  }
});

Deno.test("a game gives each of its stickers before any twice", () => {
  const owned = {};
  for (let win = 0; win < 9; win++) owned[win] = { id: nextSticker(owned, "maze") };
  assert.deepEqual(Object.values(owned).map(({ id }) => id), [...STICKER_SETS.maze, "duck"]);
});

Deno.test("a restore keeps every sticker, where it was put last", () => {
  const here = parseSave(STICKERS_FORMAT, JSON.stringify(sample)).value;
  const restored = {
    "maze/a": { id: "duck", place: null, at: 1 },
    "cheese/house": { id: "mouse", place: { x: 9, y: 9 }, at: 9 },
    "monopoly/x": { id: "car", place: null, at: 2 },
  };
  assert.deepEqual(STICKERS_FORMAT.merge(here, restored), { ...restored, "maze/a": here["maze/a"] });
});
