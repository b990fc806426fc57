import assert from "node:assert/strict";
import { buildArena, cellCentre, cellContaining, cellsInside, NO_SLOT } from "../../../lib/cheese/arena.ts";
import { PLATE_RADIUS } from "../../../lib/cheese/figures/figure.ts";
import { symmetric, traced } from "../../../lib/cheese/figures/outline.ts";
import { MAP_SIZES } from "../../../lib/cheese/level.ts";
import { CHAPTERS, levelCalled, LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { dailyLevel } from "../../../lib/cheese/levels/daily.ts";
import { movementSeconds } from "../../../lib/cheese/simulation/player.ts";
import { prove } from "../../../lib/cheese/simulation/prove.ts";
import { seedsFrom, Trials } from "../../../lib/cheese/simulation/trials.ts";
import { areaOf, distance } from "../../../lib/geometry.ts";
import { distanceField } from "../../../lib/grid/mod.ts";
import { assertSoundBoard } from "./examples.ts";

Deno.test("outlines follow SVG's lines, curves and arcs", () => {
  const shapes = [[traced("M0 0 H4 V3 L0 3"), 12], [symmetric("M0 -5 A5 5 0 0 1 0 5"), 25 * Math.PI], [
    traced("M0 0 Q3 -6 6 0"),
    12,
  ]];
  for (const [polygon, area] of shapes) assert.ok(Math.abs(areaOf(polygon) / area - 1) < 0.015);
  assert.throws(() => traced("M0 0 l1 1"), /command l/);
});

Deno.test("a cell belongs to a polygon when its centre is inside", () => {
  const polygon = traced("M0.4 0.4 H2.4 V1.6 H0.4");
  assert.deepEqual(cellsInside({ width: 4, height: 4 }, polygon, { x: 0, y: 0 }), [0, 1, 4, 5]);
});

Deno.test("every level has its own id and picture, and has been tuned", () => {
  assert.equal(new Set(LEVELS.map(({ id }) => id)).size, LEVELS.length);
  assert.equal(new Set(LEVELS.map(({ figure }) => figure.id)).size, LEVELS.length);
  for (const { id, speed, parSeconds } of LEVELS) assert.ok(speed && parSeconds, `Run: deno task tune-cheese ${id}`);
});

Deno.test("six chapters each open with four levels of the pieces and mice that it should have", () => {
  const ranges = [[3, 6, 1, 2], [5, 7, 2, 4], [6, 8, 3, 5], [7, 9, 4, 6], [7, 10, 5, 8], [9, 12, 6, 10]];
  const levels = ranges.flatMap(([fewestPieces, mostPieces, fewestMice, mostMice], chapter) =>
    CHAPTERS[chapter].levels.slice(0, 4).map(({ id }) => {
      const level = levelCalled(id);
      const [pieces, mice] = [buildArena(level).slots.length, level.mice.length];
      assert.ok(pieces >= fewestPieces && pieces <= mostPieces && mice >= fewestMice && mice <= mostMice, id);
      return level;
    })
  );
  assert.equal(levels.length, 24);
  assert.deepEqual(levels.flatMap(({ needs }) => needs ?? []), ["flash", "blind", "stun"]);
});

Deno.test("at every map size a figure's pieces are thick, leave no gap, don't overlap and shut the cheese in", () => {
  for (const level of LEVELS) {
    for (const size of Object.keys(MAP_SIZES)) {
      const arena = buildArena({ ...level, size, walls: [] });
      const { width, slots, slotAt, cheese } = arena;
      const name = `${level.id}, ${size}`;
      const cells = slots.flatMap(({ cells }) => cells);
      assert.equal(new Set(cells).size, cells.length, name);
      const uncovered = cellsInside(arena, level.figure.outline, cheese).filter((cell) => slotAt[cell] === NO_SLOT);
      assert.ok(uncovered.every((cell) => distance(cellCentre(arena, cell), cheese) <= PLATE_RADIUS), name);

      slots.forEach(({ cells }, slot) => {
        const square = [0, 1, width, width + 1];
        const inSquare = (cell) => square.some((back) => square.every((on) => slotAt[cell - back + on] === slot));
        // Tips and knobs taper, so not quite every cell is in a square of four.
        assert.ok(cells.filter(inSquare).length >= 0.7 * cells.length, `${name}, piece ${slot}`);
      });

      const field = distanceField(
        { ...arena, blocked: Uint8Array.from(slotAt, (slot) => slot !== NO_SLOT) },
        cellContaining(arena, cheese),
      );
      assert.ok([...field].every((length) => length <= PLATE_RADIUS + 1 || length === Infinity), name);
    }
  }
});

Deno.test("no wall lies on a slot, and every hole has a way to the cheese", () => {
  for (const level of LEVELS) assertSoundBoard(level, level.id);
});

Deno.test("a date's board stays the same from release to release, so that its saved rounds still fit", () => {
  const level = dailyLevel("2027-02-01");
  assert.deepEqual({ ...level, figure: level.figure.id }, {
    figure: "butterfly",
    size: "medium",
    speed: 1.5,
    walls: [[-17, -10, 2, 8], [15, -9, 2, 8]],
    mice: [
      { hole: 9.5, after: 0, mind: "smart", pace: 1 },
      { hole: 9.5, after: 1.3, mind: "smart", pace: 1 },
      { hole: 9.5, after: 2.6, mind: "smart", pace: 1 },
      { hole: 1.5, after: 4, mind: "stupid", pace: 1 },
      { hole: 1.5, after: 5.3, mind: "stupid", pace: 1 },
    ],
    charges: { stun: 2 },
    smell: false,
    creatures: [{ species: "cat", from: 6 }],
    wary: true,
    parSeconds: 16,
    theme: "bakery",
  });
  assert.throws(() => dailyLevel("tomorrow"), /not a date/);
});

Deno.test("the simulated player takes a person's time over each piece, and misses one drop in ten", () => {
  assert.equal(movementSeconds(9, 3), 0.5);
  const level = { ...LEVELS[0], speed: 0.01 };
  const times = new Trials(level, seedsFrom(1, 400)).randomOrder(level).map(({ seconds }) => seconds);
  const flawless = times.filter((seconds) => seconds < 6);
  assert.ok(Math.min(...times) > 4.9, "0.6 s and two movements for each of three pieces");
  assert.ok(Math.abs(flawless.length / times.length - 0.9 ** 3) < 0.06);
});

Deno.test("a proof names the targets that a badly tuned level misses", () => {
  const faultsAt = (speed) => prove({ ...levelCalled("butterfly"), speed }, seedsFrom(1, 10)).faults;
  assert.deepEqual(faultsAt(0.5), ["order does not matter", "its bomb is not needed", "Hard is too easy"]);
  assert.ok(faultsAt(9).includes("a good player loses too often"));
});
