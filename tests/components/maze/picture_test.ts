import assert from "node:assert/strict";
import { drawPicture } from "../../../components/maze/export/picture.ts";
import { emptyMaze } from "../../../lib/maze/generate.ts";
import { slotBetween } from "../../../lib/maze/rules/pieces.ts";

function pathsOf(maze) {
  const paths = [];
  drawPicture({ maze, route: null, figures: [[], []], theme: "garden" }, ({ shapes }) => {
    paths.push(...shapes.map(({ path }) => path));
  });
  return paths;
}

Deno.test("on paper, a maze with rules has its squares ruled, and a line right across an arrow's passage", () => {
  const plain = emptyMaze({ columns: 2, rows: 2 });
  const ruling = "M1 0v2M0 1h2";
  assert.ok(!pathsOf(plain).includes(ruling));
  for (const [other, line] of [[1, "M1 1L1 0"], [2, "M0 1L1 1"]]) {
    const paths = pathsOf({ ...plain, pieces: new Map([[slotBetween(plain, 0, other), "arrow"]]) });
    assert.equal(paths[paths.indexOf(ruling) + 1], line);
  }
});
