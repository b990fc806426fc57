import assert from "node:assert/strict";
import {
  firstCandyLandSetup,
  forLittleOnes,
  racersOf,
  withNewEntrant,
  withNextToken,
} from "../../../components/candyland/setup/setup.ts";
import { newcomer } from "../../../lib/players/profiles.ts";
import { speak } from "../../support/language.ts";

speak("en");

const tokensOf = (entrants) => entrants.map(({ token }) => token);
const six = withNewEntrant(withNewEntrant(firstCandyLandSetup(newcomer("me")).entrants));

Deno.test("a seventh player is not added", () => {
  assert.equal(withNewEntrant(six).length, 6);
});

Deno.test("changing a token takes a free one, or swaps when all are taken", () => {
  assert.deepEqual(tokensOf(withNextToken(firstCandyLandSetup(newcomer("me")).entrants, 0)), [
    "scarf",
    "cap",
    "crown",
    "glasses",
  ]);
  assert.deepEqual(tokensOf(withNextToken(six, 5)), ["flower", "cap", "crown", "glasses", "scarf", "bow"]);
});

Deno.test("a blank name becomes the token's name", () => {
  const namesFor = (...names) => racersOf(names.map((name, seat) => ({ ...six[seat], name }))).map(({ name }) => name);
  assert.deepEqual(namesFor(" Ada ", "  "), ["Ada", "Pepper"]);
  assert.deepEqual(namesFor("PEPPER", ""), ["PEPPER", "Pepper 2"]);
});

Deno.test("little ones are two players on the short board, where any colour reaches the castle", () => {
  const { entrants, options } = forLittleOnes({ entrants: six, options: { board: "classic", ending: "stay" } });
  assert.deepEqual([entrants.length, options], [2, { board: "short", ending: "any" }]);
});
