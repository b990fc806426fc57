import assert from "node:assert/strict";
import { blankMaze, EAST_WALL, THIRD_WALL } from "../../../../lib/maze/maze.ts";
import { mazeToText } from "../../../../lib/maze/pack.ts";
import {
  editsFit,
  newSetup,
  readSearchAddress,
  searchAddress,
  sourceOfLink,
  wallNumber,
} from "../../../../lib/maze/search/link.ts";
import samples from "../../../fixtures/3/maze-search-links.json" with { type: "json" };

const read = (address) => readSearchAddress(new URL(address, "https://site.test"));

Deno.test("released links to searches open as they were made", () => {
  for (const { address, setup } of samples) {
    assert.deepEqual(read(address).value, setup);
    assert.deepEqual(read(searchAddress(setup)).value, setup);
  }
});

Deno.test("a link that is cut short or changed gets its cause", () => {
  const { address } = samples[0];
  assert.equal(read(address.slice(0, -3)).error.code, "linkCode.cutShort");
  assert.equal(read(`${address.slice(0, -9)}_${address.slice(-8)}`).error.code, "linkCode.changed");
  for (const query of ["?methods=best", "?methods=bfs,dfs,astar", "?ready=x"]) {
    assert.equal(read(query).error.code, "search.link.names");
  }
});

Deno.test("a typed query names a maze and its searches", () => {
  assert.deepEqual(read("?maze=rose-garden&methods=dfs").value, newSetup({ source: "rose-garden" }, ["dfs"]));
  assert.deepEqual(read("?columns=9&rows=9&seed=1").value.maze, { source: "?columns=9&rows=9&seed=1" });
  assert.deepEqual(read("?ready=bfs&utm_source=mail").value.methods, ["bfs", "dijkstra"]);
});

Deno.test("a pasted link to the Maze gives its maze", () => {
  const links = ["http://a.test/maze/ab%20c", " /mazes/abc.txt ", "http://a.test/maze?level=3", "/maze", "hello"];
  assert.deepEqual(links.map(sourceOfLink), ["ab c", "abc", "?level=3", null, null]);
});

Deno.test("a maze that is too large for a link has none", () => {
  const packed = mazeToText(blankMaze({ columns: 500, rows: 500 }));
  assert.equal(searchAddress(newSetup({ name: "", packed })), null);
});

Deno.test("mud and walls fit only where the maze has a place for them", () => {
  const fits = (mud, cell, side) =>
    editsFit(blankMaze({ columns: 2, rows: 2 }), { mud, walls: [wallNumber({ cell, side })] });
  assert.deepEqual(
    [fits([3], 0, EAST_WALL), fits([4], 0, EAST_WALL), fits([], 4, EAST_WALL), fits([], 0, THIRD_WALL)],
    [true, false, false, false],
  );
});
