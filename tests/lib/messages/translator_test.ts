import assert from "node:assert/strict";
import { compileCatalogue } from "../../../lib/messages/english.ts";
import { Translator } from "../../../lib/messages/translator.ts";

const MESSAGES = compileCatalogue({
  say: "({name})",
  choose: "{side, select, east {E} other {?}} {name}",
  size: "{columns} × {rows}, {rest}",
});
const [english, arabic] = ["en", "ar"].map((language) => new Translator(language, MESSAGES));
const say = (name) => ({ code: "say", params: { name } });
const shown = (translator, message) => translator.shown(message).replaceAll("\u2068", "<").replaceAll("\u2069", ">");

Deno.test("only what runs against its sentence is isolated from it", () => {
  for (
    const [name, inEnglish, inArabic] of [
      ["Ann B.", "(Ann B.)", "(<Ann B.>)"],
      ["李明", "(李明)", "(<李明>)"],
      ["سارة 2", "(<سارة 2>)", "(سارة 2)"],
      ["שרה", "(<שרה>)", "(<שרה>)"],
      ["$1,500", "($1,500)", "(<$1,500>)"],
      ["3–5", "(3–5)", "(3–5)"],
      [["Ann", "سارة"], "(Ann and <سارة>)", "(<Ann> وسارة)"],
      [say("سارة"), "((<سارة>))", "((سارة))"],
    ]
  ) assert.deepEqual([shown(english, say(name)), shown(arabic, say(name))], [inEnglish, inArabic]);
});

Deno.test("in Arabic a choice finds its branch, and a size keeps its order and Western digits", () => {
  assert.equal(shown(arabic, { code: "choose", params: { side: "east", name: "Ann" } }), "E <Ann>");
  assert.equal(shown(arabic, { code: "size", params: { columns: 6, rows: 5, rest: "" } }), "<6\u00a0×\u00a05>, ");
  assert.equal(arabic.number(1500), "1,500");
});

Deno.test("text for programs and files has no invisible character", () => {
  assert.deepEqual([english.text(say(["سارة"])), arabic.text(say("Ann"))], ["(سارة)", "(Ann)"]);
  assert.equal(arabic.date(Date.UTC(2027, 0, 31), { dateStyle: "medium", timeZone: "UTC" }), "31/01/2027");
});
