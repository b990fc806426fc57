import assert from "node:assert/strict";
import { MazeCamera } from "../../../components/maze/board/camera.ts";

function cameraOn(columns, rows) {
  const camera = new MazeCamera({ width: columns, height: rows });
  camera.resize(400, 300, 1);
  return camera;
}

Deno.test("a small maze is centred, and scales with the window again after zooming in and out", () => {
  const camera = cameraOn(6, 5);
  assert.deepEqual([camera.cellSize, camera.toScreen({ x: 3, y: 2.5 })], [54, { x: 200, y: 150 }]);
  camera.zoom(2, { x: 0, y: 0 });
  assert.equal(camera.showsAll, false);
  camera.zoom(0.1, { x: 0, y: 0 });
  camera.resize(800, 600, 1);
  assert.deepEqual([camera.cellSize, camera.showsAll], [109, true]);
});

Deno.test("a huge maze has cells that a finger can hit, and the view stops at its edge", () => {
  const camera = cameraOn(2000, 2000);
  camera.follow({ x: 1000, y: 1000 }, 0);
  assert.deepEqual([camera.cellSize, camera.toScreen({ x: 1000, y: 1000 })], [44, { x: 200, y: 150 }]);
  camera.pan({ x: -1e9, y: -1e9 });
  assert.deepEqual(camera.toScreen({ x: 2000.25, y: 2000.25 }), { x: 400, y: 300 });
});

Deno.test("zooming keeps the point under the pointer still", () => {
  const camera = cameraOn(2000, 2000);
  camera.follow({ x: 1000, y: 1000 }, 0);
  const pointer = { x: 24, y: 62 };
  const under = camera.toMaze(pointer);
  camera.zoom(2, pointer);
  assert.deepEqual(camera.toScreen(under), pointer);
});

Deno.test("a shape opens whole however small its cells, until it is moved in on, but a huge one does not", () => {
  for (const [columns, rows, isWhole] of [[22, 20, true], [130, 13, true], [500, 500, false]]) {
    const camera = cameraOn(columns, rows);
    camera.openWhole();
    assert.deepEqual([camera.showsAll, camera.isShowingShape], [isWhole, isWhole]);
    camera.moveIn();
    assert.equal(camera.cellSize, 44);
  }
});

Deno.test("a view that is catching up goes a step at a time, and arrives even at the maze's edge", () => {
  const camera = cameraOn(30, 30);
  let frames = 1;
  while (!camera.follow({ x: 30, y: 0 }, 0, 100)) frames++;
  assert.deepEqual([frames, camera.toScreen({ x: 30.25, y: -0.25 })], [10, { x: 400, y: 0 }]);
});
