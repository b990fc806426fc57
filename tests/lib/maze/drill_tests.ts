import assert from "node:assert/strict";
import { classSetTexts, makeSheetMazes, readClassSet, USUAL_SET, wordsRefusal } from "../../../lib/maze/class_set.ts";
import { lettersOf } from "../../../lib/maze/drill.ts";
import { fewestMoves } from "../../../lib/maze/mod.ts";
import { rulesIn } from "../../../lib/maze/rules/pieces.ts";
import { exitsOf } from "../../../lib/maze/topology.ts";

const USUAL = { ...USUAL_SET, seed: 123456, count: 6 };

/** Every route from the start that enters no cell twice, and has `steps` in order. */
function routesThatFit({ maze, labels }, steps, route = [maze.start]) {
  if (labels[route.at(-1)] !== steps[route.length - 1]) return [];
  if (route.length === steps.length) return [route];
  return exitsOf(maze, route.at(-1)).filter((next) => !route.includes(next))
    .flatMap((next) => routesThatFit({ maze, labels }, steps, [...route, next]));
}

Deno.test("only the answer spells the words, in any script and at any length", () => {
  for (
    const words of ["cat", "aaa", "banana banana", "Işık, çiçek", "Ọlọ́run", "кот пёс", "山川日月", "because ".repeat(8)]
  ) {
    for (const puzzle of makeSheetMazes({ ...USUAL, kind: "spelling", words })) {
      assert.deepEqual(routesThatFit(puzzle, lettersOf(words)), [[...puzzle.route]], words);
      assert.equal(puzzle.route.at(-1), puzzle.maze.finish);
    }
  }
  for (const words of ["", "a b", "x".repeat(61)]) assert.ok(wordsRefusal({ kind: "spelling", words }));
});

Deno.test("only the answer follows a times table, and every other cell is a near miss", () => {
  for (let table = 2; table <= 12; table++) {
    const steps = Array.from({ length: 12 }, (_, step) => `${(step + 1) * table}`);
    for (const puzzle of makeSheetMazes({ ...USUAL, kind: "table", table })) {
      assert.deepEqual(routesThatFit(puzzle, steps), [[...puzzle.route]]);
      const misses = puzzle.labels.filter((_, cell) => !puzzle.route.includes(cell));
      assert.ok(misses.every((miss) => miss % table > 0 && steps.some((step) => Math.abs(step - miss) <= 2)));
    }
  }
});

Deno.test("a set's link gives its rules, words or table again, with their answers", () => {
  const choices = [{ kind: "keys" }, { kind: "arrows" }, { kind: "ice" }, { kind: "table", table: 7 }];
  for (const choice of [...choices, { kind: "spelling", words: "fish & chips" }]) {
    const set = { ...USUAL, ...choice };
    const texts = Object.fromEntries(new URLSearchParams(`${new URLSearchParams(classSetTexts(set))}`));
    const puzzles = makeSheetMazes(set);
    assert.deepEqual(makeSheetMazes(readClassSet(texts, { ...USUAL_SET, seed: 1 }).value), puzzles);
    for (const { maze, route, labels } of puzzles) {
      if (!labels) assert.deepEqual([rulesIn(maze), route.length - 1], [[choice.kind], fewestMoves(maze)]);
    }
  }
});
