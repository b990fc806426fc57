import assert from "node:assert/strict";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import { cellTapped, tracedSteps } from "../../../components/maze/board/hit_testing.ts";
import { readMazeLevel } from "../../../lib/maze/levels.ts";
import { blankMaze, DIRECTIONS, neighbour } from "../../../lib/maze/maze.ts";
import { generateMaze } from "../../../lib/maze/mod.ts";
import { bridgeAt, exitsOf, neighboursOf } from "../../../lib/maze/topology.ts";
import { load, passage } from "../../lib/maze/examples.ts";

/** As a 16 × 16 maze has on a phone. */
const CELL_PIXELS = 20;

Deno.test("a tap on the player's square, one behind a wall, or the middle of any, means that square", () => {
  const maze = generateMaze({ columns: 16, rows: 16, loops: 30, seed: 1 });
  for (let player = 0; player < 256; player++) {
    const walled = DIRECTIONS.filter((way) => passage(maze, player, way) === null);
    for (const cell of [player, ...walled.flatMap((way) => neighbour(maze, player, way) ?? [])]) {
      const { x, y } = cellMiddle(maze, cell);
      for (const across of [-0.49, 0, 0.49]) {
        for (const down of [-0.49, 0, 0.49]) {
          assert.equal(cellTapped(maze, player, { x: x + across, y: y + down }, CELL_PIXELS), cell);
        }
      }
    }
    for (let cell = 0; cell < 256; cell++) {
      assert.equal(cellTapped(maze, player, cellMiddle(maze, cell), CELL_PIXELS), cell);
    }
  }
});

Deno.test("a near miss snaps to a legal move, but not through a wall", () => {
  const open = blankMaze({ columns: 3, rows: 1 });
  assert.equal(cellTapped(open, 0, { x: 2.2, y: 0.5 }, CELL_PIXELS), 1);
  assert.equal(cellTapped(open, 0, { x: 1.5, y: -0.2 }, CELL_PIXELS), 1);
  assert.equal(cellTapped(open, 0, { x: 0.8, y: -0.2 }, CELL_PIXELS), null);
  assert.equal(cellTapped(load("3 1 0 0 2 0 01 11 11").maze, 0, { x: 2.2, y: 0.5 }, CELL_PIXELS), 2);
});

Deno.test("a finger traced through a tunnel takes one step, and never climbs on to its bridge", () => {
  const maze = generateMaze(readMazeLevel({ daily: "2027-01-16" }).recipe);
  const bridges = [...maze.walls.keys()].filter((cell) => bridgeAt(maze, cell));
  assert.ok(bridges.length > 0);
  for (const bridge of bridges) {
    for (const from of neighboursOf(maze, bridge)) {
      const [beyond, isOver] = [bridge * 2 - from, exitsOf(maze, from).includes(bridge)];
      const walked = [from];
      for (const finger of [bridge, bridge, beyond]) walked.push(...tracedSteps(maze, walked.at(-1), finger));
      assert.deepEqual(walked, isOver ? [from, bridge, beyond] : [from, beyond]);
    }
  }
});
