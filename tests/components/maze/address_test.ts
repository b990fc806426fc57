import assert from "node:assert/strict";
import { mazeAddress, seedSource } from "../../../lib/maze/address.ts";
import { readRecipe, recipeQuery } from "../../../lib/maze/recipe.ts";
import links from "../../fixtures/3/maze-links.json" with { type: "json" };

const read = (query) => readRecipe(Object.fromEntries(new URLSearchParams(query)));
const RECIPE = { columns: 20, rows: 15, algorithm: "prim", loops: 10, seed: 123456 };

Deno.test("a maze's link that is cut anywhere before its last word is refused", () => {
  assert.equal(mazeAddress(seedSource(recipeQuery(RECIPE), "Zoë")), `/maze?${links.maze}`);
  assert.deepEqual(read(links.maze).value, RECIPE);
  for (let length = 1; length < links.maze.length - "=1".length; length++) {
    assert.equal(read(links.maze.slice(0, length)).error?.code, "mazeMaker.link.endMissing");
  }
});

Deno.test("a link with no version gives the maze that it always gave", () => {
  assert.deepEqual(read("columns=20&rows=15&algorithm=prim&loops=10&seed=123456").value, RECIPE);
});
