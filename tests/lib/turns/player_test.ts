import assert from "node:assert/strict";
import { english } from "../../../lib/messages/english.ts";
import { parseWith } from "../../../lib/parse.ts";
import { clipName, nameSchema, repeatedNames } from "../../../lib/turns/player.ts";

Deno.test("a name has up to 24 characters, as a reader counts them, in any script", () => {
  for (const character of ["a", "Ş", "雨", "कि", "👨‍👩‍👧"]) {
    assert.ok(parseWith(nameSchema, character.repeat(24)).ok, character);
    assert.match(english(parseWith(nameSchema, character.repeat(25)).error), /at most 24 characters/, character);
    assert.equal(clipName(character.repeat(30)), character.repeat(24));
  }
});

Deno.test("a name is trimmed of spaces and control characters, and cannot be only those", () => {
  assert.equal(parseWith(nameSchema, " <b>Ann\0\n").value, "<b>Ann");
  assert.match(english(parseWith(nameSchema, " \u202e ").error), /empty/);
});

Deno.test("names are the same whatever their letter case, spacing or composition, but not their accents", () => {
  const names = ["Zoë Ann", " ZOË  ann", "Zoe\u0308 Ann", "Zoe Ann"];
  assert.deepEqual(repeatedNames(names), [false, true, true, false]);
});

Deno.test("Turkish names are the same in capitals, and a dotless ı is a letter of its own", () => {
  for (
    const pair of [["Işık", "ışık"], ["IŞIK", "Işık"], ["İpek", "ipek"], ["ALİ", "Ali"], ["IVY", "Ivy"], ["ALI", "Ali"]]
  ) {
    assert.deepEqual(repeatedNames(pair), [false, true], String(pair));
  }
  assert.deepEqual(repeatedNames(["Sıla", "Sila", "Şila"]), [false, false, false]);
});
