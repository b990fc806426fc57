import assert from "node:assert/strict";
import fc from "fast-check";
import { cellMiddle, cellUnder } from "../../../lib/maze/geometry.ts";
import { GRIDS, OUTSIDE } from "../../../lib/maze/maze.ts";
import { fewestMoves, generateMaze, isLegalMove, readMaze, shortestRoute, writeMaze } from "../../../lib/maze/mod.ts";
import { outlineLetters, OUTLINES, pictureOutline, readOutline, writingOutline } from "../../../lib/maze/outline.ts";
import { mazeFromText, mazeToText } from "../../../lib/maze/pack.ts";
import { bridgeAt, exitsOf } from "../../../lib/maze/topology.ts";
import samples from "../../fixtures/2/shaped-mazes.json" with { type: "json" };
import { load, SEEDED, utf8 } from "./examples.ts";

const SPECKS = pictureOutline(9, Array.from({ length: 81 }, (_, pixel) => pixel % 7 === 3 ? 0 : 255)).value;
const side = fc.integer({ min: 2, max: 22 });
const anyRecipe = fc.record({
  columns: side,
  rows: side,
  seed: fc.nat(),
  algorithm: fc.constantFrom("backtracker", "kruskal", "prim", "wilson"),
});

for (const grid of GRIDS) {
  Deno.test(`on the ${grid} grid, in every outline, one route joins any two cells, and the maze loads back`, () => {
    for (const outline of [undefined, ...Object.keys(OUTLINES), "text:Zoë 4", "text:Ł’Ø", SPECKS]) {
      const property = fc.property(anyRecipe, (recipe) => {
        const maze = generateMaze({ ...recipe, grid, outline });
        const seen = new Set([maze.start]);
        let passages = 0;
        for (const cell of seen) {
          assert.equal(cellUnder(maze, cellMiddle(maze, cell)), cell);
          for (const next of exitsOf(maze, cell)) {
            assert.ok(isLegalMove(maze, next, cell));
            seen.add(next);
            passages += 0.5;
          }
        }
        const cells = maze.walls.filter((bits) => bits !== OUTSIDE).length;
        assert.deepEqual([seen.size, passages], [cells, cells - 1]);
        assert.ok(fewestMoves(maze) > 0);
        assert.deepEqual(load(writeMaze(maze)).maze, maze);
        assert.deepEqual(mazeFromText(mazeToText(maze)).value, maze);
      });
      fc.assert(property, { ...SEEDED, numRuns: 12 });
    }
  });
}

Deno.test("a tunnel is one move, and no other numbers are a legal move", () => {
  const maze = generateMaze({ grid: "weave", columns: 10, rows: 10, seed: 1 });
  const bridge = maze.walls.findIndex((_, cell) => bridgeAt(maze, cell) === 4);
  assert.deepEqual([-10, 10, -1, 1].map((step) => isLegalMove(maze, bridge, bridge + step)), [
    true,
    true,
    false,
    false,
  ]);
  assert.ok(isLegalMove(maze, bridge - 1, bridge + 1));
  for (const cell of [-1, 100, 0.5, NaN]) assert.ok(!isLegalMove(maze, cell, 0) && !isLegalMove(maze, 0, cell));
});

Deno.test("a shaped maze's seed, file and packed form keep their meaning", () => {
  for (const { recipe, file, packed, route } of samples) {
    const { maze } = load(file);
    assert.deepEqual([generateMaze(recipe), mazeFromText(packed).value], [maze, maze]);
    assert.deepEqual([...shortestRoute(maze)], route);
  }
});

Deno.test("a damaged shaped file gives a sentence or a whole maze, and a newer one says so", () => {
  const inserted = fc.string({ unit: fc.constantFrom(..."0489b. \nx"), maxLength: 3 });
  const property = fc.property(
    fc.constantFrom(...samples),
    fc.nat(),
    fc.nat(3),
    inserted,
    ({ file }, at, cut, text) => {
      const loaded = readMaze(utf8([...file].toSpliced(at % file.length, cut, text).join("")));
      if (!loaded.ok) return assert.match(loaded.error, /^[A-Z].*\.$/);
      assert.deepEqual(load(writeMaze(loaded.value.maze)).maze, loaded.value.maze);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 600 });
  assert.match(readMaze(utf8(samples[0].file.replace("maze 1", "maze 3"))).error, /newer version/);
});

Deno.test("a name in any Latin alphabet makes a maze, with its own letters and its apostrophe", () => {
  const wallsOf = (name) => generateMaze({ columns: 70, rows: 13, outline: `text:${name}`, seed: 1 }).walls;
  for (const [name, other] of [["Søren", "Soren"], ["Łucja", "Lucja"], ["O'Neil", "O Neil"], ["Þóra", "Pora"]]) {
    assert.notDeepEqual(wallsOf(name), wallsOf(other));
  }
  for (
    const [name, same] of [["O’Neil", "O'Neil"], ["Sæv", "Saev"], ["Işık", "Isik"], ["Guðrún", "Guđrun"], [
      "Groß",
      "Gross",
    ]]
  ) {
    assert.deepEqual(wallsOf(name), wallsOf(same));
  }
});

Deno.test("drawn writing gives its own dots back as cells, and keeps its letters as a name", () => {
  const rows = ["......", ".##.#.", ".####.", "......"];
  const outline = writingOutline("سـ:ا", 6, [...rows.join("")].map((dot) => dot === "#" ? 255 : 0));
  assert.deepEqual([outline, outlineLetters(outline)], ["writing:4x2:+w==:سـ:ا", "سـ:ا"]);
  const { covers } = readOutline(outline).value;
  assert.deepEqual([0, 1, 2, 3].map((x) => covers({ x, y: 0 })), [true, true, false, true]);
  for (const damaged of ["writing:4x2:+w==:", "writing:40x2:+w==:a", `writing:4x2:+w==:${"a".repeat(13)}`]) {
    assert.equal(readOutline(damaged).ok, false, damaged);
  }
});
