import assert from "node:assert/strict";
import * as v from "valibot";
import { makeBackup, mergeBackup } from "../../lib/backup.ts";
import { english } from "../../lib/messages/english.ts";
import { makeSave } from "../../lib/saves.ts";

const MOVES = { name: "maze-moves", schema: v.number(), merge: Math.max };
const COLOUR = { name: "colour", schema: v.string() };
const FORMATS = [MOVES, COLOUR];
const moves = (count) => makeSave(MOVES, count);
const colour = (name) => makeSave(COLOUR, name);
const backupOf = (stored) => makeBackup(stored, ["maze"], FORMATS).text;

Deno.test("a backup restores whole to an empty browser, and a second time changes nothing", () => {
  const saves = { "maze-moves/a": moves(3), "colour": colour("red") };
  assert.deepEqual(mergeBackup(backupOf(saves), {}, FORMATS).value, { saves, underWay: ["maze"] });
  assert.deepEqual(mergeBackup(backupOf(saves), saves, FORMATS).value, { saves: {}, underWay: [] });
});

Deno.test("newer work, settings and unreadable saves in the browser are never replaced", () => {
  const backup = backupOf({
    "maze-moves/older": moves(3),
    "maze-moves/newer": moves(9),
    "maze-moves/unreadable": moves(9),
    "colour": colour("red"),
  });
  const here = {
    "maze-moves/older": moves(5),
    "maze-moves/newer": moves(5),
    "maze-moves/unreadable": '{"format":"maze-moves","version":7,"data":1}',
    "colour": colour("blue"),
  };
  assert.deepEqual(mergeBackup(backup, here, FORMATS).value.saves, { "maze-moves/newer": moves(9) });
});

Deno.test("a save that cannot be read is left out of a backup, and counted", () => {
  const { text, leftOut } = makeBackup({ "colour": "{", "maze-moves": moves(1), "under-way/maze": "1" }, [], FORMATS);
  assert.equal(leftOut, 1);
  assert.deepEqual(mergeBackup(text, {}, FORMATS).value.saves, { "maze-moves": moves(1) });
});

Deno.test("a bad backup is refused whole, with its cause", () => {
  const good = backupOf({ "maze-moves/a": moves(3), "colour": colour("red") });
  const cases = [
    ["", /empty/],
    [good.slice(0, -9), /cut short/],
    [colour("red"), /another kind of save/],
    [good.replace('"version":1', '"version":2'), /newer version/],
    [good.replace('"colour":', '"flavour":'), /does not know/],
    [good.replace('\\"red\\"', "7"), /^One of its saves \(colour\) cannot be read. It is damaged/],
    [good.replace('\\"red\\"', ""), /^One of its saves \(colour\)/],
  ];
  for (const [text, cause] of cases) assert.match(english(mergeBackup(text, {}, FORMATS).error), cause);
});
