import assert from "node:assert/strict";
import { FIRST_PLAN } from "../../lib/cheese/editing.ts";
import { makeLevelFile, parseLevelFile } from "../../lib/cheese/sharing.ts";
import { english } from "../../lib/messages/english.ts";
import { monopoly } from "../../lib/monopoly/mod.ts";
import { parseWith } from "../../lib/parse.ts";

Deno.test("a damaged level is explained in whole sentences of ours, with none of the validator's words", () => {
  for (
    const [damage, sentence] of [
      [{ stride: 99 }, "The entry “stride” can be at most 8."],
      [{ stride: 0 }, "The entry “stride” must be at least 2."],
      [{ stride: 2.5 }, "The entry “stride” must be a whole number."],
      [{ stride: undefined }, "The entry “stride” is missing."],
      [{ theme: "moon" }, "The entry “theme” has a value that is not allowed."],
      [{ figure: "yak" }, "The entry “figure” has a value that is not allowed."],
      [{ title: "x".repeat(41) }, "The entry “title” is too long. The limit is 40."],
      [{ walls: [[30, 0, 9, 1]] }, "A wall runs off the board."],
    ]
  ) {
    assert.equal(
      english(parseLevelFile(makeLevelFile({ ...FIRST_PLAN, ...damage })).error),
      `It is damaged. ${sentence}`,
    );
  }
  assert.equal(
    english(parseLevelFile(makeLevelFile(7)).error),
    "It is damaged. Its parts are missing, or do not fit together.",
  );
});

Deno.test("an option that breaks a rule gets that rule's sentence, and a program still gets the validator's detail", () => {
  const errorOf = (options) => parseWith(monopoly.optionsSchema, options).error;
  assert.equal(english(errorOf({ junior: true, auctions: true })), "A Junior game has no auctions.");
  assert.match(errorOf({ junior: "yes" }).params.detail, /Expected boolean/);
});
