import fc from "fast-check";
import assert from "node:assert/strict";
import { blankMaze, GRIDS } from "../../../../lib/maze/maze.ts";
import { fewestMoves, generateMaze, isLegalMove, readMaze } from "../../../../lib/maze/mod.ts";
import {
  cellStateAt,
  costAt,
  estimatesOf,
  EXPANDED,
  MUD_COST,
  recordSearches,
  SEARCH_METHODS,
  UNSEEN,
} from "../../../../lib/maze/search/methods.ts";
import { readyMaze } from "../../../../lib/maze/search/ready.ts";
import { exitsOf } from "../../../../lib/maze/topology.ts";
import { seededRandom } from "../../../../lib/random/mod.ts";
import { sharedData, sharedDataTest } from "../../../support/environment.ts";

const byMethod = (maze, mud) =>
  Object.fromEntries(recordSearches(maze, SEARCH_METHODS, mud).map((search) => [search.method, search]));

sharedDataTest("the shortest-route searches match the contest mazes' known lengths", () => {
  const read = (name) => Deno.readFileSync(sharedData("mazes", "micromouse", name));
  const { mazes } = JSON.parse(new TextDecoder().decode(read("expected.json")));
  assert.ok(mazes.length > 0);
  for (const { file, moves } of mazes) {
    const searches = recordSearches(readMaze(read(file)).value.maze, ["bfs", "dijkstra", "astar"]);
    assert.deepEqual(searches.map(({ route }) => route && route.moves), [moves, moves, moves], file);
  }
});

/** Bellman and Ford's method, which shares nothing with the searches. */
function cheapest(maze, mud) {
  const costs = Array.from(maze.walls, (_, cell) => cell === maze.start ? 0 : Infinity);
  let before;
  while (before !== String(costs)) {
    before = String(costs);
    costs.forEach((cost, cell) => {
      for (const next of exitsOf(maze, cell)) costs[next] = Math.min(costs[next], cost + (mud[next] ? MUD_COST : 1));
    });
  }
  return costs[maze.finish];
}

function forMuddyMazes(grid, check) {
  const side = fc.integer({ min: 4, max: 14 });
  const [loops, outline] = [fc.constantFrom(0, 50, 100), fc.constantFrom(undefined, "star")];
  const recipes = fc.record({ columns: side, rows: side, seed: fc.nat(), loops, outline });
  fc.assert(
    fc.property(recipes, fc.constantFrom(0, 0.2, 0.6), (recipe, share) => {
      const [maze, random] = [generateMaze({ ...recipe, grid }), seededRandom(recipe.seed)];
      check(maze, maze.walls.map(() => Number(random() < share)));
    }),
    { seed: 1, numRuns: 60 },
  );
}

for (const grid of GRIDS) {
  Deno.test(`each search keeps its promise on a muddy ${grid} maze, by a route that can be walked`, () =>
    forMuddyMazes(grid, (maze, mud) => {
      const searches = byMethod(maze, mud);
      const { bfs, dijkstra, astar } = searches;
      assert.equal(bfs.route.moves, fewestMoves(maze));
      assert.deepEqual([dijkstra.route.cost, astar.route.cost], Array(2).fill(cheapest(maze, mud)));
      assert.ok(astar.expanded.length <= dijkstra.expanded.length);
      for (const { parents, route, onRoute } of Object.values(searches)) {
        const walked = { moves: 0, cost: 0 };
        for (let cell = maze.finish; cell !== maze.start; cell = parents[cell], walked.moves++) {
          assert.ok(onRoute[cell] && isLegalMove(maze, parents[cell], cell));
          walked.cost += mud[cell] ? MUD_COST : 1;
        }
        assert.deepEqual(route, walked);
      }
    }));

  Deno.test(`the estimate on a ${grid} maze is 0 at the finish, and falls by at most 1 a move`, () =>
    forMuddyMazes(grid, (maze) => {
      const estimates = estimatesOf(maze);
      assert.ok(estimates[maze.finish] === 0 && estimates[maze.start] > 0);
      estimates.forEach((estimate, cell) =>
        assert.ok(exitsOf(maze, cell).every((next) => estimate - estimates[next] <= 1))
      );
    }));

  Deno.test(`a record of a ${grid} maze gives the counts and costs of any moment`, () =>
    forMuddyMazes(grid, (maze, mud) => {
      const cells = [...maze.walls.keys()];
      for (const search of Object.values(byMethod(maze, mud))) {
        const step = search.expanded.length >> 1;
        const states = cells.map((cell) => cellStateAt(search, cell, step));
        assert.equal(states.filter((state) => state === EXPANDED).length, step);
        assert.equal(states.filter((state) => state !== UNSEEN).length, search.seenCounts[step]);
        const costs = cells.map((cell) => costAt(maze, mud, search, cell, step));
        assert.deepEqual(costs.map((cost) => cost === null), states.map((state) => state === UNSEEN));
        assert.equal(costs[search.expanded[step]], search.costs[search.expanded[step]]);
      }
    }));
}

Deno.test("with no route every search expands all that it can reach, and at the finish it expands one cell", () => {
  const walled = blankMaze({ columns: 3, rows: 3 });
  walled.walls[5] = walled.walls[7] = 3;
  const outcomes = (maze) =>
    recordSearches(maze, SEARCH_METHODS).map(({ expanded, route }) => [expanded.length, route]);
  assert.deepEqual(outcomes(walled), Array(5).fill([8, null]));
  assert.deepEqual(outcomes({ ...walled, finish: 0 }), Array(5).fill([1, { moves: 0, cost: 0 }]));
});

Deno.test("each search does badly on its ready maze", () => {
  const [bfs, dfs, greedy, dijkstra, astar] = SEARCH_METHODS.map((method) => {
    const { maze, mud, methods } = readyMaze(method);
    return recordSearches(maze, methods, maze.walls.map((_, cell) => Number(mud.includes(cell))));
  });
  for (const [own, rival] of [bfs, dfs, greedy]) assert.ok(own.route.cost > rival.route.cost * 2, own.method);
  assert.ok(dijkstra[0].expanded.length > dijkstra[1].expanded.length * 10);
  assert.deepEqual(astar.map(({ expanded }) => expanded.length), [17 * 11, 17 * 11]);
});
