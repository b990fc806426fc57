import fc from "fast-check";
import assert from "node:assert/strict";
import { podiumOf, resultsCsv } from "../../../lib/rooms/results.ts";
import { translatorFor } from "../../../server/language.ts";

const podium = (...scores) => podiumOf(scores, (score) => score);

Deno.test("the podium has three steps at most, with equal scores on one", () => {
  assert.deepEqual(podium(50, 100, 80, 90, 70), [[100], [90], [80]]);
  assert.deepEqual(podium(90, 90, 80, 10), [[90, 90], [80]]);
  assert.deepEqual(podium(100), [[100]]);
  assert.deepEqual(podium(0, 0), []);
});

Deno.test("the podium never shows who came last", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { minLength: 2 }), (scores) => {
      fc.pre(new Set(scores).size > 1);
      assert.ok(!podium(...scores).flat().includes(Math.min(...scores)));
    }),
    { seed: 1 },
  );
});

Deno.test("names stay text in a spreadsheet", () => {
  const cellOf = (typedName) =>
    resultsCsv({ members: [{ typedName, points: 7 }] }, [], translatorFor("en")).split("\r\n")[1];
  for (const name of ["=1+1", "+A1", "-2", "@SUM(A1)", "007", "1/2", "＝1", "TRUE", "May 2"]) {
    assert.equal(cellOf(name), `"'${name}",7`);
  }
  for (const name of ["Zoë", "李明", "Ada 2", "May", "🦊"]) assert.equal(cellOf(name), `"${name}",7`);
  assert.equal(cellOf('A "B", C'), '"A ""B"", C",7');
});
