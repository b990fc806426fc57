import assert from "node:assert/strict";
import { readScore } from "../../../components/platform/music.ts";
import { Course } from "../../../components/rooms/projector/course.ts";
import { GALOP } from "../../../components/rooms/projector/sounds.ts";
import { cellUnder } from "../../../lib/maze/geometry.ts";
import { isLegalMove } from "../../../lib/maze/topology.ts";

Deno.test("every lane of the course runs from the start to the finish, through no wall", () => {
  for (const course of [new Course(16, 3, 2), new Course(16, 3, 6), new Course(8, 5, 6)]) {
    for (const lane of [-1, 0.1, 1]) {
      const points = Array.from({ length: 2001 }, (_, at) => course.pointAt(course.length * at / 2000, lane));
      assert.ok(Math.abs(points[0].x - course.startX) + Math.abs(points.at(-1).x - course.finishX) < 1e-9);
      const cells = points.map((point) => cellUnder(course.maze, point));
      assert.ok(cells.slice(1).every((cell, at) => cell === cells[at] || isLegalMove(course.maze, cells[at], cell)));
    }
  }
});

Deno.test("the race's tune and its bass are of one length", () => {
  assert.equal(readScore(GALOP.melody).length, readScore(GALOP.bass).length);
});
