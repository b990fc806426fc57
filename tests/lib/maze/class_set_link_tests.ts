import fc from "fast-check";
import assert from "node:assert/strict";
import {
  classSetTexts,
  cutShortNotice,
  makeSheetMazes,
  readClassSet,
  readPupils,
  USUAL_SET,
} from "../../../lib/maze/class_set.ts";
import { GRIDS } from "../../../lib/maze/maze.ts";
import { markedSteps, readSetNumber, writeSetNumber } from "../../../lib/maze/set_number.ts";
import links from "../../fixtures/3/maze-links.json" with { type: "json" };

const textsOf = (query) => Object.fromEntries(new URLSearchParams(query));

Deno.test("a class set's link gives its set without a word, and cut anywhere it says so", () => {
  for (const [seed, steps] of [[0, []], [7, []], [123456, []], [7, [1]], [123456, [0, -1, 1, 1, 0, 0, -1]]]) {
    const set = { ...USUAL_SET, age: "10-12", count: 25, seed, steps, mixed: steps.length > 0 };
    const query = String(new URLSearchParams(classSetTexts(set)));
    const usual = { ...USUAL_SET, seed: 999999 };
    assert.deepEqual(readClassSet(textsOf(query), usual).value, set);
    assert.equal(cutShortNotice(textsOf(query)), null);
    for (let length = 1; length < query.length; length++) {
      const texts = textsOf(query.slice(0, length));
      assert.ok(!readClassSet(texts, usual).ok || cutShortNotice(texts), query.slice(0, length));
    }
  }
});

Deno.test("a link that names no set is not taken for one cut short", () => {
  for (const query of ["", "utm_source=newsletter"]) assert.equal(cutShortNotice(textsOf(query)), null);
});

Deno.test("the smallest set on each grid has a hundred different mazes, and a mark changes only its own pupil's", () => {
  for (const grid of GRIDS) {
    const puzzles = makeSheetMazes({ ...USUAL_SET, age: "3-5", grid, mixed: true, count: 100, seed: 1 });
    assert.equal(new Set(puzzles.map(({ maze }) => maze.walls.join())).size, 100);
  }
  const [before, after] = ["Al -\nBo\nCy", "Al -\nBo+\nCy"].map((names) =>
    makeSheetMazes({ ...USUAL_SET, mixed: true, count: 3, seed: 1, steps: readPupils(names).map(({ step }) => step) })
  );
  assert.deepEqual(after.map(({ maze }) => maze.columns), [5, 14, 9]);
  assert.deepEqual([after[0], after[2]], [before[0], before[2]]);
});

Deno.test("a list of names is read as it is pasted, and its marks are not part of the names", () => {
  const pupils = readPupils(" Lee\tAnn \r\n\r\nZoe\u0308 +\nMary-Jo –\nBen−\n-\n");
  assert.deepEqual(pupils.map(Object.values), [["Lee Ann", 0], ["Zoë", 1], ["Mary-Jo", -1], ["Ben", -1]]);
});

Deno.test("a set number holds the marks of up to a hundred sheets, however it is copied from paper", () => {
  const marks = fc.array(fc.constantFrom(-1, 0, 1), { maxLength: 100, size: "max" });
  const holds = fc.property(fc.nat(999999), marks, (seed, marks) => {
    const number = { seed, steps: markedSteps(marks) };
    const printed = writeSetNumber(number);
    for (const typed of [printed, printed.toLowerCase(), printed.replace("-", " "), printed.replace("-", "–")]) {
      assert.deepEqual(readSetNumber(typed).value, number);
    }
  });
  fc.assert(holds, { seed: 1, examples: [[1, Array(100).fill(-1)]] });
});

Deno.test("the sample of a marked set's link gives each sheet its age, with no names", () => {
  const set = readClassSet(textsOf(links.classSet), { ...USUAL_SET, seed: 1 }).value;
  assert.deepEqual(makeSheetMazes(set).map(({ maze }) => maze.columns), [14, 9, 5, 9]);
});
