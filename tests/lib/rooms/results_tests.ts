import fc from "fast-check";
import assert from "node:assert/strict";
import { podiumOf, resultsCsv } from "../../../lib/rooms/results.ts";
import { translatorFor } from "../../../server/language.ts";

const podium = (...scores) => podiumOf(scores, (score) => score);

Deno.test("the podium has three steps at most, with equal scores on one", () => {
  assert.deepEqual(podium(50, 100, 80, 90, 70), [[100], [90], [80]]);
  assert.deepEqual(podium(90, 90, 80, 10, 10), [[90, 90], [80]]);
  assert.deepEqual(podium(100), [[100]]);
  assert.deepEqual(podium(0, 0), []);
});

Deno.test("the podium leaves nobody out alone, unless only the winner is on it", () => {
  assert.deepEqual(podium(100, 90, 80, 0), [[100]]);
  assert.deepEqual(podium(100, 90, 80, 76), [[100], [90]]);
});

Deno.test("the podium never shows who came last", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { minLength: 2 }), (scores) => {
      const scored = scores.filter((score) => score > 0);
      fc.pre(new Set(scored).size > 1);
      assert.ok(!podium(...scores).flat().some((score) => score <= Math.min(...scored)));
    }),
    { seed: 1 },
  );
});

Deno.test("names stay text in a spreadsheet", () => {
  const cellOf = (typedName) =>
    resultsCsv({ members: [{ typedName, points: 7 }] }, [], translatorFor("en")).split("\r\n")[1];
  for (
    const name of [
      "=1+1",
      "+A1",
      "-2",
      "@SUM(A1)",
      "007",
      "1/2",
      "＝1",
      "TRUE",
      "May 2",
      "Mai 2",
      "Eylül 2",
      "ŞUBAT 2",
      "août 3",
      "Mrz 2",
      "Wahr",
    ]
  ) {
    assert.equal(cellOf(name), `"'${name}",7`);
  }
  for (const name of ["Zoë", "李明", "Ada 2", "Mary 2", "May", "🦊"]) assert.equal(cellOf(name), `"${name}",7`);
  assert.equal(cellOf('A "B", C'), '"A ""B"", C",7');
});

Deno.test("headings are left as they are, and fields are parted as the reader's region expects", () => {
  const csv = (locale) =>
    resultsCsv({ members: [] }, [{ round: 1, title: "Bahçe", racers: [] }], translatorFor("tr"), locale);
  assert.match(csv("tr"), /^\uFEFF"Ad";"Puan";"1\. tur puanı \(Bahçe\)";"1\. tur/);
  for (const locale of ["de", "de-CH", "de-LI", "it-CH", "fr"]) assert.match(csv(locale), /"Ad";/, locale);
  for (const locale of ["en", "en-GB", "es-MX"]) assert.match(csv(locale), /"Ad",/, locale);
});
