import fc from "fast-check";
import assert from "node:assert/strict";
import { analyseMaze } from "../../../lib/maze/analysis.ts";
import { AGES, classSetTexts, makeSheetMazes, readClassSet, USUAL_SET } from "../../../lib/maze/class_set.ts";
import { NO_CHANGE, wilson } from "../../../lib/maze/algorithms.ts";
import { emptyMaze, generateMaze, growMaze } from "../../../lib/maze/generate.ts";
import { blankMaze, OUTSIDE } from "../../../lib/maze/maze.ts";
import { ALGORITHMS, fewestMoves, writeMaze } from "../../../lib/maze/mod.ts";
import { readRecipe, recipeQuery } from "../../../lib/maze/recipe.ts";
import { searchFrom } from "../../../lib/maze/solve.ts";
import { exitsOf } from "../../../lib/maze/topology.ts";
import { english } from "../../../lib/messages/english.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { load, openDirections, passage, SEEDED } from "./examples.ts";

const side = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 40 }));
const anyShape = fc.record({ columns: side, rows: side, seed: fc.maxSafeNat() });

/** Shares no code with the solver. */
function explore(maze) {
  const seen = new Set([0]);
  let passages = 0;
  for (const cell of seen) {
    for (const way of openDirections(maze, cell)) {
      seen.add(passage(maze, cell, way));
      passages += 0.5;
    }
  }
  return { cells: seen.size, passages };
}

for (const algorithm of ALGORITHMS) {
  Deno.test(`${algorithm} joins every cell by exactly one route, inside a closed edge, at any shape`, () => {
    const property = fc.property(anyShape, (shape) => {
      const maze = generateMaze({ ...shape, algorithm });
      const cells = shape.columns * shape.rows;
      assert.deepEqual(explore(maze), { cells, passages: cells - 1 });
      assert.ok(maze.walls.every((walls, cell) => (cell + 1) % shape.columns > 0 || walls & 2));
      assert.ok(maze.walls.slice(-shape.columns).every((walls) => walls & 1));
      assert.ok(cells === 1 || fewestMoves(maze) > 0);
      assert.deepEqual(load(writeMaze(maze)).maze, maze);
    });
    fc.assert(property, SEEDED);
  });

  Deno.test(`${algorithm} with loops stays connected, and with all of them has no dead end`, () => {
    const property = fc.property(anyShape, fc.constantFrom(30, 100), (shape, loops) => {
      const maze = generateMaze({ ...shape, algorithm, loops });
      assert.equal(explore(maze).cells, maze.walls.length);
      if (loops === 100) assert.equal(analyseMaze(maze).deadEnds, 0);
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  Deno.test(`${algorithm} does work in step with the length of a thin maze`, () => {
    for (const [columns, rows] of [[1, 50_000], [25_000, 2]]) {
      const recipe = { columns, rows, algorithm, loops: 0, seed: 1 };
      assert.ok(growMaze(recipe, blankMaze(recipe)).drop(1_000_000).next().done);
      const shares = [];
      generateMaze(recipe, (share) => shares.push(share));
      assert.ok(shares.every((share) => share > 0 && share <= 1));
      assert.deepEqual(shares, shares.toSorted((a, b) => a - b));
    }
  });
}

Deno.test("a seed's maze never changes, start and finish included, whether or not it is watched", () => {
  const fingerprints = ALGORITHMS.map((algorithm) => {
    const recipe = { columns: 12, rows: 9, algorithm, loops: 20, seed: 2024 };
    const watched = blankMaze(recipe);
    assert.ok([...growMaze(recipe, watched)].length > 0);
    assert.deepEqual(watched, generateMaze(recipe));
    return analyseMaze(generateMaze(recipe)).fingerprint;
  });
  assert.deepEqual(fingerprints, [
    "c-9-1o-b-1vuj32f",
    "c-9-c-1z-5kl9aj",
    "c-9-2c-2n-1rndf9i",
    "c-9-1o-b-ama5d8",
    "c-9-2c-2b-9agb6y",
  ]);
});

Deno.test("Wilson gives each of the 15 mazes of 3 × 2 equally often", () => {
  const tally = Map.groupBy(
    Array.from({ length: 6000 }, (_, seed) => generateMaze({ columns: 3, rows: 2, algorithm: "wilson", seed })),
    ({ walls }) => walls.join(""),
  );
  assert.equal(tally.size, 15);
  for (const { length } of tally.values()) assert.ok(Math.abs(length - 400) < 70, `${length}`);
});

Deno.test("a recipe survives its link, and a bad one gets its cause", () => {
  const recipe = { columns: 7, rows: 3, algorithm: "prim", loops: 5, seed: 0 };
  const texts = Object.fromEntries(new URLSearchParams(recipeQuery(recipe)));
  assert.deepEqual(readRecipe(texts).value, recipe);
  for (
    const [damage, cause] of [
      [{ columns: "0" }, /columns .* from 1/],
      [{ rows: "2.5" }, /rows .* not "2.5"/],
      [{ columns: "2,001", rows: "2000" }, /4,002,000 cells/],
      [{ algorithm: "eller" }, /one of backtracker/],
      [{ loops: "101" }, /from 0 to 100/],
      [{ seed: undefined }, /seed/],
    ]
  ) assert.match(english(readRecipe({ ...texts, ...damage }).error), cause);
  assert.throws(() => generateMaze({ columns: -1, rows: 1, seed: 1 }), RangeError);
});

Deno.test("a class set's mazes all differ and reach their age's least route", () => {
  for (const [age, { leastMoves }] of Object.entries(AGES)) {
    for (const perPage of [1, 2]) {
      const puzzles = makeSheetMazes({ ...USUAL_SET, age, perPage, count: 100, seed: 5 });
      assert.equal(new Set(puzzles.map(({ maze }) => maze.walls.join(""))).size, 100);
      for (const { maze } of puzzles) assert.ok(fewestMoves(maze) >= leastMoves);
    }
  }
});

Deno.test("a class set survives its link, and its mazes never change", () => {
  const usual = { ...USUAL_SET, seed: 1 };
  const set = {
    ...USUAL_SET,
    age: "8-9",
    count: 3,
    perPage: 4,
    paper: "letter",
    answers: false,
    title: "<4B> 迷路",
    seed: 77,
  };
  assert.deepEqual(readClassSet(classSetTexts(set), usual).value, set);
  assert.deepEqual(makeSheetMazes(set).map(({ route }) => route.length), [111, 130, 138]);
  assert.match(english(readClassSet({ count: "101" }, usual).error), /from 1 to 100/);
  assert.match(english(readClassSet({ age: "constructor" }, usual).error), /one of 3-5/);
});

Deno.test("when Wilson's walks reach their limit, the rest is grown into one maze without loops", () => {
  for (const grid of ["square", "hexagon", "circle"]) {
    const maze = emptyMaze({ columns: 120, rows: 120, grid, outline: "text:SS" });
    const changed = [...wilson(maze, seededRandom(1), 20_000)].filter((cell) => cell !== NO_CHANGE);
    const inside = [...maze.walls.keys()].filter((cell) => maze.walls[cell] !== OUTSIDE);
    const doors = inside.reduce((sum, cell) => sum + exitsOf(maze, cell).length, 0) / 2;
    assert.deepEqual([changed.length, doors], [inside.length - 1, inside.length - 1]);
    assert.equal(searchFrom(maze, inside[0]).reached.length, inside.length);
  }
});
