import assert from "node:assert/strict";
import { resumeWalk, SAVED_WALK, saveWalk } from "../../../lib/maze/saves.ts";
import { Walk } from "../../../lib/maze/walk.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { makeSave, parseSave } from "../../../lib/saves.ts";
import { EXAMPLE, load } from "./examples.ts";

const random = seededRandom(1);

function walked(text, directions) {
  const walk = new Walk(load(text).maze, random);
  for (const direction of directions) walk.move(direction);
  return walk;
}

Deno.test("a saved walk resumes with its place, trail and count", () => {
  const walk = walked(EXAMPLE, ["south", "south", "north"]);
  const saved = parseSave(SAVED_WALK, makeSave(SAVED_WALK, saveWalk("Spiral", walk)));
  assert.deepEqual(resumeWalk(saved.value, random), walk);
});

Deno.test("a damaged walk is refused", () => {
  const saved = saveWalk("Spiral", walked(EXAMPLE, ["south"]));
  const other = saveWalk("Other", walked("3 1 0 0 2 0 01 01 11", ["east"]));
  for (const damage of [{ maze: "not Base64!" }, { trail: saved.trail.slice(4) }, { trail: other.trail }]) {
    assert.match(parseSave(SAVED_WALK, makeSave(SAVED_WALK, { ...saved, ...damage })).error, /damaged/);
  }
});
