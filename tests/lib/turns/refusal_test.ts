import assert from "node:assert/strict";
import candyland from "../../../lib/candyland/locales/en.json" with { type: "json" };
import monopoly from "../../../lib/monopoly/locales/en.json" with { type: "json" };
import { refuseAction } from "../../../lib/turns/refusal.ts";
import { translatorFor } from "../../../server/language.ts";

Deno.test("every refusal of the rules is worded as an English page words it", () => {
  const english = { ...candyland, ...monopoly };
  for (const [code, text] of Object.entries(english)) {
    for (const value of [1500, "hotel", "house"]) {
      const params = Object.fromEntries(Array.from(text.matchAll(/\{(\w+)[,}]/g), ([, name]) => [name, value]));
      assert.equal(refuseAction(english, { code, params }).error, translatorFor("en").text({ code, params }));
    }
  }
});
