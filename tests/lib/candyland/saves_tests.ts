import assert from "node:assert/strict";
import { CANDY_LAND_FORMAT } from "../../../lib/candyland/saves.ts";
import { candyLand } from "../../../lib/candyland/mod.ts";
import { makeSave, parseSave } from "../../../lib/saves.ts";
import { startMatch } from "../../../lib/turns/match.ts";

Deno.test("a save whose options are not those of its position is refused", () => {
  const players = ["bow", "cap"].map((token) => ({ name: token, token, bot: null }));
  const match = startMatch(candyLand, players, { board: "classic", ending: "any", findSquare: false }, {});
  const opens = (changes) => parseSave(CANDY_LAND_FORMAT, makeSave(CANDY_LAND_FORMAT, { ...match, ...changes })).ok;
  assert.equal(opens({}), true);
  for (const options of [[], {}, { ...match.options, findSquare: true }]) assert.equal(opens({ options }), false);
});
