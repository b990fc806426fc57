import assert from "node:assert/strict";
import { drawPicture } from "../../../components/maze/export/picture.ts";
import { emptyMaze } from "../../../lib/maze/generate.ts";
import { pieceSpots } from "../../../lib/maze/rules/drawing.ts";
import { slotBetween, slotOf } from "../../../lib/maze/rules/pieces.ts";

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

Deno.test("a key on the start or the finish is drawn small in a corner, and ice still fills its square", () => {
  const pieces = new Map([[slotOf(0), "circle-key"], [slotOf(1), "circle-key"], [slotOf(3), "ice"]]);
  const spots = pieceSpots({ ...emptyMaze({ columns: 2, rows: 2 }), start: 0, finish: 3, pieces });
  assert.deepEqual(spots.map(({ at, scale }) => [at.x, at.y, scale]), [[0.74, 0.76, 0.55], [1.5, 0.5, 1], [
    1.5,
    1.5,
    1,
  ]]);
});
