import fc from "fast-check";
import assert from "node:assert/strict";
import * as v from "valibot";
import { english } from "../../lib/messages/english.ts";
import { makeSave, parseSave } from "../../lib/saves.ts";

const first = { name: "score", schema: v.number() };
const second = { name: "score", schema: v.object({ best: v.number() }), migrations: [(best) => ({ best })] };

Deno.test("a save opens as it was made, even after an editor has added a byte order mark", () => {
  assert.equal(makeSave(first, 7), '{"format":"score","version":1,"data":7}');
  assert.deepEqual(parseSave(first, `\ufeff${makeSave(first, 7)}\r\n`), { ok: true, value: 7 });
});

Deno.test("an older save is migrated, and a current one is not", () => {
  assert.deepEqual(parseSave(second, makeSave(first, 7)).value, { best: 7 });
  assert.deepEqual(parseSave(second, makeSave(second, { best: 7 })).value, { best: 7 });
});

Deno.test("a save that cannot be opened says why", () => {
  assert.match(english(parseSave(first, " ").error), /empty/);
  assert.match(english(parseSave(first, makeSave(first, 7).slice(0, -3)).error), /cut short/);
  assert.match(english(parseSave(first, "[1]").error), /not a Rainy Day save/);
  assert.match(
    english(parseSave(first, makeSave({ ...first, name: "maze" }, 7)).error),
    /another kind of save \(maze\)/,
  );
  assert.match(english(parseSave(first, makeSave(second, { best: 7 })).error), /newer version/);
  assert.match(
    english(parseSave(second, makeSave(second, { best: "7" })).error),
    /damaged. The entry “best” has a value that is not allowed.$/,
  );
});

Deno.test("no stray text opens as a save, or throws", () => {
  fc.assert(fc.property(fc.oneof(fc.string(), fc.json()), (text) => !parseSave(second, text).ok), { seed: 1 });
});
