import assert from "node:assert/strict";
import { MAZE_PATH, MAZE_STARS, mazeStars, readMazeLevel } from "../../../lib/maze/levels.ts";
import { fewestMoves, generateMaze } from "../../../lib/maze/mod.ts";
import { corridorTo, exitsOf } from "../../../lib/maze/topology.ts";

const mazeAt = (texts) => generateMaze(readMazeLevel(texts).recipe);

Deno.test("each maze of the path has a longer route than the last", () => {
  const moves = MAZE_PATH.map((_, index) => fewestMoves(mazeAt({ level: `${index + 1}` })));
  assert.equal(moves.length, 30);
  assert.ok(moves.every((count, index) => count > (moves[index - 1] ?? 0)), moves.join());
});

Deno.test("each day has its own maze, and no other link names one", () => {
  const mazes = Array.from({ length: 20 }, (_, day) => mazeAt({ daily: `2027-01-${day + 10}` }));
  assert.equal(new Set(mazes.map(({ walls }) => walls.join())).size, 20);
  for (const texts of [{ level: "0" }, { level: "31" }, { daily: "2027-13-01" }, { daily: "2027-02-31" }, {}]) {
    assert.equal(readMazeLevel(texts), null);
  }
});

Deno.test("stars reward an unaided, short walk, and restoring keeps the most", () => {
  assert.deepEqual([mazeStars(8, 8, true), mazeStars(11, 8, false), mazeStars(10, 8, false)], [1, 2, 3]);
  assert.deepEqual(MAZE_STARS.merge({ a: 3, b: 1 }, { a: 1, b: 2, c: 1 }), { a: 3, b: 2, c: 1 });
});

Deno.test("Easy walking reaches a junction but never passes one", () => {
  const maze = mazeAt({ level: "16" });
  const corridors = [...maze.walls.keys()].flatMap((from) =>
    [...maze.walls.keys()].map((to) => corridorTo(maze, from, to, 200))
  );
  assert.ok(corridors.some((cells) => cells.length > 3 && exitsOf(maze, cells.at(-1)).length > 2));
  assert.ok(corridors.every((cells) => cells.slice(0, -1).every((cell) => exitsOf(maze, cell).length === 2)));
});
