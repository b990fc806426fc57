import assert from "node:assert/strict";
import { catOnBoard, SIZES } from "../../../components/cheese/art/looks.ts";
import { FRAME } from "../../../components/cheese/play/layout.ts";
import { edgeAt } from "../../../lib/cheese/arena.ts";
import { MAP_SIZES } from "../../../lib/cheese/level.ts";
import { bearing } from "../../../lib/geometry.ts";

Deno.test("a cat that starts on any edge is drawn whole within the board's frame", () => {
  const board = MAP_SIZES.medium;
  for (let hour = 0; hour < 12; hour += 0.5) {
    const start = edgeAt(board, hour);
    const { x, y } = catOnBoard(board, start, bearing(start, { x: 20, y: 15 }));
    assert.ok(Math.min(x, y, board.width - x, board.height - y) + FRAME >= SIZES.cat / 2, `${hour}`);
  }
  assert.deepEqual(catOnBoard(board, { x: 9, y: 9 }, 0), { x: 9, y: 9 });
});
