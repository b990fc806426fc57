import assert from "node:assert/strict";
import fc from "fast-check";
import { DIRECTIONS } from "../../../lib/maze/maze.ts";
import { fewestMoves, shortestRoute } from "../../../lib/maze/mod.ts";
import { Walk } from "../../../lib/maze/walk.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { anyMaze, EXAMPLE, load, openDirections, passage, SEEDED } from "./examples.ts";

/** Shortens distances across open walls until nothing changes: slow, and shares no code with the solver. */
function relaxedDistance({ columns, walls, start, finish }) {
  const distance = Array.from(walls, (_, cell) => cell === start ? 0 : Infinity);
  const join = (a, b) =>
    [distance[a], distance[b]] = [Math.min(distance[a], distance[b] + 1), Math.min(distance[b], distance[a] + 1)];
  for (const _round of walls) {
    walls.forEach((bits, cell) => {
      if (bits < 2 && (cell + 1) % columns) join(cell, cell + 1);
      if (bits % 2 === 0 && cell + columns < walls.length) join(cell, cell + columns);
    });
  }
  return distance[finish] === Infinity ? null : distance[finish];
}

Deno.test("the solver agrees with another method on loops, open areas and sealed cells", () => {
  fc.assert(fc.property(anyMaze, (maze) => fewestMoves(maze) === relaxedDistance(maze)), SEEDED);
});

Deno.test("the example is finished in 29 moves that visit every cell, and then play stops", () => {
  const { maze } = load(EXAMPLE);
  const walk = new Walk(maze, seededRandom(1));
  const outcomes = [...shortestRoute(maze)].slice(1).map((cell) => walk.moveTo(cell));
  assert.deepEqual(outcomes, [...Array(28).fill("moved"), "finished"]);
  assert.equal(walk.move("west"), "over");
  assert.equal(walk.moves, 29);
  assert.ok(walk.visited.every(Boolean));
});

Deno.test("a refused move is not counted and moves nobody", () => {
  const walk = new Walk(load(EXAMPLE).maze, seededRandom(1));
  walk.setRats(2);
  const rats = structuredClone(walk.rats);
  assert.deepEqual([1, 7, 12, 0].map((cell) => walk.moveTo(cell)), ["blocked", "illegal", "illegal", "illegal"]);
  assert.deepEqual([walk.player, walk.moves, walk.rats], [0, 0, rats]);
});

Deno.test("nobody leaves by a gap in the edge, or wraps round to the next row", () => {
  const walk = new Walk(load("2 2\n1 0 0 0\n00 00\n00 00").maze, seededRandom(1));
  assert.deepEqual([walk.move("east"), walk.moveTo(2), walk.move("south"), walk.move("south")], [
    "blocked",
    "illegal",
    "moved",
    "blocked",
  ]);
});

Deno.test("each rat makes one legal move when the player does, unless it is walled in", () => {
  const steps = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 20 });
  const property = fc.property(anyMaze, fc.nat(), steps, (maze, seed, directions) => {
    const walk = new Walk(maze, seededRandom(seed));
    walk.setRats(2);
    for (const direction of directions) {
      const { rats, moves } = walk;
      walk.move(direction);
      rats.forEach(({ cell }, index) => {
        const exits = openDirections(maze, cell).map((way) => passage(maze, cell, way));
        assert.ok((walk.moves > moves && exits.length ? exits : [cell]).includes(walk.rats[index].cell));
      });
    }
  });
  fc.assert(property, SEEDED);
});

Deno.test("adding a second rat leaves the first where it is", () => {
  const walk = new Walk(load(EXAMPLE).maze, seededRandom(1));
  walk.setRats(1);
  const [first] = walk.rats;
  walk.setRats(2);
  assert.deepEqual([walk.rats.length, walk.rats[0]], [2, first]);
});
