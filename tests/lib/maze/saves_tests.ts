import assert from "node:assert/strict";
import { BESTS } from "../../../lib/maze/bests.ts";
import { emptyMaze } from "../../../lib/maze/generate.ts";
import {
  checkedMaze,
  DRAFT,
  MAZE_SAVES,
  mazeOfWalk,
  resumeWalk,
  SAVED_WALK,
  saveWalk,
} from "../../../lib/maze/saves.ts";
import { Walk } from "../../../lib/maze/walk.ts";
import { english } from "../../../lib/messages/english.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { makeSave, parseSave } from "../../../lib/saves.ts";
import first from "../../fixtures/1/browser-storage.json" with { type: "json" };
import second from "../../fixtures/2/maze-storage.json" with { type: "json" };
import settings from "../../fixtures/2/maze-settings.json" with { type: "json" };
import { EXAMPLE, load } from "./examples.ts";

const random = seededRandom(1);
const ABOUT = { name: "Spiral", source: null, movedAt: 5 };

const saved = (walk) => saveWalk({ ...ABOUT, maze: mazeOfWalk(walk.maze, false) }, walk);

function walked(text, directions) {
  const walk = new Walk(load(text).maze, random);
  for (const direction of directions) walk.move(direction);
  return walk;
}

Deno.test("a saved walk resumes with its place, trail and count", () => {
  const walk = walked(EXAMPLE, ["south", "south", "north"]);
  const read = parseSave(SAVED_WALK, makeSave(SAVED_WALK, saved(walk)));
  assert.deepEqual(resumeWalk(read.value, random, walk.maze), walk);
});

Deno.test("a damaged walk is refused", () => {
  const good = saved(walked(EXAMPLE, ["south"]));
  const other = saved(walked("3 1 0 0 2 0 01 01 11", ["east"]));
  for (
    const damage of [{ maze: "not Base64!" }, { trail: good.trail.slice(2) }, { maze: null }, { trail: other.trail }]
  ) {
    assert.match(english(parseSave(SAVED_WALK, makeSave(SAVED_WALK, { ...good, ...damage })).error), /damaged/);
  }
});

Deno.test("every sample of the Maze's saves opens whole", () => {
  const samples = [first, second, settings].flatMap(Object.entries).filter(([key]) =>
    key.startsWith("rainy-day:maze-")
  );
  assert.equal(samples.length, 10);
  for (const [key, text] of samples) {
    const { format, data } = JSON.parse(text);
    const { value } = parseSave(MAZE_SAVES.find(({ name }) => name === format), text);
    assert.deepEqual(value, data.maze ? { ...value, ...data, ...data.trail && { trail: value.trail } } : data, key);
    if (!data.trail) continue;
    const [{ visited, player }, { walls, start }] = [
      resumeWalk(value, random, checkedMaze(data.maze)),
      checkedMaze(data.trail),
    ];
    assert.deepEqual([visited, player], [walls, start]);
  }
});

Deno.test("of two copies of a walk or a draft, the later is kept, whichever was restored", () => {
  const walk = saved(walked(EXAMPLE, ["south", "south"]));
  const draft = { name: "Spiral", source: null, maze: walk.maze, edits: 9, editedAt: 5 };
  for (
    const [format, earlier, later] of [
      [SAVED_WALK, saved(walked(EXAMPLE, ["south"])), walk],
      [SAVED_WALK, { ...walk, movedAt: 0 }, { ...walk, moves: 3, movedAt: 0 }],
      [DRAFT, draft, { ...draft, edits: 1, editedAt: 6 }],
    ]
  ) {
    assert.equal(format.merge(earlier, later), later);
    assert.equal(format.merge(later, earlier), later);
  }
});

Deno.test("restoring keeps the better best of each maze, and never pushes out one from here", () => {
  const best = (maze, moves, milliseconds = 0) => ({ maze, moves, milliseconds });
  assert.deepEqual(
    BESTS.merge([best("a", 5), best("b", 5, 9), best("c", 5)], [best("a", 6), best("b", 5, 8), best("d", 7)]),
    [best("a", 5), best("b", 5, 8), best("c", 5), best("d", 7)],
  );
  const full = Array.from({ length: 1000 }, (_, index) => best(`${index}`, 5));
  assert.deepEqual(BESTS.merge(full, [best("other", 1)]), [...full, best("other", 1)]);
});

Deno.test("a step in a 1000 × 1000 maze with a seed link takes under 300 characters", () => {
  const walk = new Walk(emptyMaze({ columns: 1000, rows: 1000 }), random);
  walk.move("south");
  const about = { ...ABOUT, source: "?columns=1000&rows=1000&seed=1", maze: mazeOfWalk(walk.maze, true) };
  const text = makeSave(SAVED_WALK, saveWalk(about, walk));
  assert.ok(text.length < 300, text);
  assert.equal(resumeWalk(parseSave(SAVED_WALK, text).value, random, walk.maze).player, 1000);
});
