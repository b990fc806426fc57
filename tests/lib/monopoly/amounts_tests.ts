import assert from "node:assert/strict";
import { parseAmount } from "../../../lib/monopoly/rules/money.ts";

Deno.test("a sum is read as people write it", () => {
  const typed = ["", "12", " 012 ", "12.", "12.00", "1,250", "$1,250", "1 250", "NZ$60", "£ 5", "１２"];
  assert.deepEqual(typed.map((text) => parseAmount(text, "en")), [0, 12, 12, 12, 12, 1250, 1250, 1250, 60, 5, 12]);
});

Deno.test("what is not a whole sum is never read as another", () => {
  for (const text of ["12.50", "12,50", "1.250", "1.000", "-5", "1e3", "2k", "1 2", "ten", "$"]) {
    assert.equal(parseAmount(text, "en"), null, text);
  }
});

Deno.test("thousands and cents are marked as the language marks them", () => {
  const read = (language) =>
    ["1.250", "1 250 $", "1,250", "12,00", "12,50", "12.50"].map((text) => parseAmount(text, language));
  for (const language of ["de", "es", "tr"]) assert.deepEqual(read(language), [1250, 1250, null, 12, null, null]);
  assert.deepEqual(read("fr"), [null, 1250, null, 12, null, null]);
});
