import assert from "node:assert/strict";
import { english } from "../../../lib/messages/english.ts";
import { parseWith } from "../../../lib/parse.ts";
import { clipName, nameSchema, playerSchema, repeatedNames } from "../../../lib/turns/player.ts";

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

Deno.test("a name must be visible, and what is not cannot tell two names apart", () => {
  for (const blank of ["\u3164", "\u200b", "\u200e", "\u2800", "\uffa0", "\u200d", "\ufe0f", "\u00ad", "\u{e0041}"]) {
    assert.equal(parseWith(nameSchema, `${blank} ${blank}`).error.code, "ui.invalid.emptyName", escape(blank));
    assert.deepEqual(repeatedNames(["Ann", `Ann${blank}`]), [false, true], escape(blank));
  }
  for (const name of ["علی\u200cرضا", "❤️", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"]) assert.equal(parseWith(nameSchema, name).value, name);
});

Deno.test("a game that was saved with an invisible name still opens", () => {
  assert.equal(parseWith(playerSchema, { name: "\u3164", token: "hat", bot: null }).value.name, "?");
});
