import fc from "fast-check";
import assert from "node:assert/strict";
import { analyseMaze, stepsFrom } from "../../../lib/maze/analysis.ts";
import { beats, clockTime, withBest } from "../../../lib/maze/bests.ts";
import { fewestMoves } from "../../../lib/maze/mod.ts";
import { anyMaze, openDirections, passage, SEEDED } from "./examples.ts";

Deno.test("an analysis counts what is cut off from the start, and the dead ends of the rest", () => {
  const property = fc.property(anyMaze, (maze) => {
    const reached = new Set([maze.start]);
    for (const cell of reached) for (const way of openDirections(maze, cell)) reached.add(passage(maze, cell, way));
    const ends = [...reached].filter((cell) =>
      openDirections(maze, cell).length === 1 && cell !== maze.start && cell !== maze.finish
    );
    const { moves, sealed, deadEnds } = analyseMaze(maze);
    assert.deepEqual([moves !== null, sealed, deadEnds], [
      reached.has(maze.finish),
      maze.walls.length - reached.size,
      ends.length,
    ]);
  });
  fc.assert(property, SEEDED);
});

Deno.test("a hint from any cell is a shortest way on", () => {
  const property = fc.property(anyMaze, fc.nat(), (maze, place) => {
    const cell = place % maze.walls.length;
    const steps = stepsFrom(maze, analyseMaze(maze), cell, Infinity);
    assert.equal(steps.length, fewestMoves({ ...maze, start: cell }) ?? 0);
    if (steps.length > 0) assert.equal(steps.at(-1), maze.finish);
  });
  fc.assert(property, SEEDED);
});

Deno.test("one changed wall makes another maze, with a best of its own", () => {
  const property = fc.property(anyMaze, fc.nat(), (maze, place) => {
    const before = analyseMaze(maze).fingerprint;
    maze.walls[place % maze.walls.length] ^= 1;
    assert.notEqual(analyseMaze(maze).fingerprint, before);
  });
  fc.assert(property, SEEDED);
});

Deno.test("fewer moves beat a best, and then less time", () => {
  const best = { maze: "a", moves: 10, milliseconds: 5000 };
  const scores = [[9, 9000], [10, 4999], [10, 5000], [11, 1]];
  assert.deepEqual(scores.map(([moves, milliseconds]) => beats({ moves, milliseconds }, best)), [
    true,
    true,
    false,
    false,
  ]);
  assert.deepEqual(withBest([best], { ...best, moves: 9 }), [{ ...best, moves: 9 }]);
  assert.deepEqual([999, 65_000, 3_723_000].map(clockTime), ["0:00", "1:05", "1:02:03"]);
});
