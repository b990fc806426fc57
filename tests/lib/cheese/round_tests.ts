import fc from "fast-check";
import assert from "node:assert/strict";
import { NO_SLOT } from "../../../lib/cheese/arena.ts";
import { atDifficulty, wave } from "../../../lib/cheese/level.ts";
import { levelCalled, LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { freePlayLevel, USUAL_FREE_PLAY } from "../../../lib/cheese/levels/free_play.ts";
import { dropPiece, mouseIn, piecesInTray } from "../../../lib/cheese/moves.ts";
import { Round, starsFor } from "../../../lib/cheese/round.ts";
import { takeSnapshot } from "../../../lib/cheese/snapshot.ts";
import { angleBetween, distance } from "../../../lib/geometry.ts";
import { findPath } from "../../../lib/grid/mod.ts";
import { seededRandom, shuffled } from "../../../lib/random/mod.ts";
import { LEFT, place, RIGHT, ROOF, roundOf, run, runUntil, track } from "./examples.ts";

const U_FACING_LEFT = [[-13, -4, 1, 10], [-17, -4, 4, 1], [-17, 5, 4, 1]];

Deno.test("three pieces: each snaps and blocks its cells, and the last one wins", () => {
  const round = roundOf();
  assert.equal(round.arena.slots.length, 3);
  for (const piece of [ROOF, LEFT, RIGHT]) {
    assert.equal(round.outcome, null);
    assert.equal(place(round, piece), "snapped");
    assert.ok(round.arena.slots[piece].cells.every((cell) => round.grid.blocked[cell]));
    assert.equal(place(round, piece), "missed");
  }
  assert.equal(round.outcome, "won");
});

Deno.test("one mouse with no wall runs straight to the cheese, in the time that its speed gives", () => {
  const round = roundOf();
  const { hole, speed } = round.mice[0];
  run(round, 30);
  assert.equal(round.outcome, "lost");
  assert.ok(Math.abs(round.seconds * speed - (distance(hole, round.arena.cheese) - 1.6)) < 0.7);
  assert.equal(place(round, ROOF), "missed");
});

Deno.test("one mouse goes round a simple wall", () => {
  const round = roundOf({ walls: [[-14, -6, 2, 14]] });
  const besideWall = track(round, 30).filter(({ x }) => x > 6 && x < 8);
  assert.equal(round.outcome, "lost");
  assert.ok(besideWall.length > 0 && besideWall.every(({ y }) => y < 9 || y >= 23));
});

Deno.test("at a dead end a smart mouse keeps out, and a stupid one goes in, turns back and still arrives", () => {
  const entersDeadEnd = ({ x, y }) => x > 5 && x < 7 && y > 12 && y < 20;
  const [smart, stupid] = ["smart", "stupid"].map((mind) => roundOf({ walls: U_FACING_LEFT, mice: wave(9, { mind }) }));
  assert.ok(!track(smart, 120).some(entersDeadEnd));
  const stupidTrack = track(stupid, 120);
  assert.ok(stupidTrack.slice(stupidTrack.findIndex(entersDeadEnd)).some(({ x }) => x < 3));
  assert.ok(stupidTrack.some(entersDeadEnd));
  assert.deepEqual([smart.outcome, stupid.outcome], ["lost", "lost"]);
  assert.ok(stupid.seconds > smart.seconds * 1.5);
});

for (const [sides, holes] of Object.entries({ "top and bottom": [12, 6], "left and right": [9, 3] })) {
  Deno.test(`two mice from ${sides} each take a path as short as A*'s`, () => {
    const round = roundOf({ mice: holes.flatMap((hole) => wave(hole)) });
    run(round, 2);
    const [one, other] = round.mice;
    assert.ok(Math.abs(angleBetween(one.heading, other.heading)) > 2.3);
    for (const mouse of round.mice) {
      assert.ok(
        Math.abs(round.toCheese[mouse.cell] - findPath(round.grid, mouse.cell, round.cheeseCell).length) < 1e-9,
      );
      assert.equal(mouse.route.at(-1), round.cheeseCell);
    }
    run(round, 30);
    assert.equal(round.outcome, "lost");
    assert.ok(
      round.mice.every((mouse) => distance(mouse, round.arena.cheese) < distance(mouse.hole, round.arena.cheese) - 9),
    );
  });
}

Deno.test("a piece snaps only within the tolerance of a slot of its own shape", () => {
  const round = roundOf();
  const { x, y } = round.arena.slots[ROOF].centre;
  assert.equal(dropPiece(round, LEFT, { x, y }), "missed");
  assert.equal(dropPiece(round, ROOF, { x: x + 1.6, y }), "missed");
  assert.equal(dropPiece(round, ROOF, { x: NaN, y }), "missed");
  assert.equal(dropPiece(round, ROOF, { x: x + 1.4, y }), "snapped");
});

Deno.test("identical pieces are interchangeable", () => {
  const round = new Round(levelCalled("car"), 1);
  const [oneWheel, otherWheel] = [4, 5];
  assert.equal(dropPiece(round, oneWheel, round.arena.slots[otherWheel].centre), "snapped");
  assert.deepEqual(piecesInTray(round), [0, 1, 2, 3, otherWheel]);
  assert.equal(place(round, otherWheel), "missed");
  assert.equal(dropPiece(round, otherWheel, round.arena.slots[oneWheel].centre), "snapped");
});

Deno.test("a mouse in a slot refuses its piece", () => {
  const round = roundOf();
  runUntil(round, () => mouseIn(round, LEFT));
  assert.equal(place(round, LEFT), "occupied");
  assert.equal(round.events.at(-1).kind, "refused");
  assert.equal(piecesInTray(round).length, 3);
});

Deno.test("every mouse re-plans as a piece snaps, before the next step", () => {
  const round = roundOf({ mice: [...wave(9), ...wave(8.7), ...wave(8.5, { mind: "stupid" })] });
  run(round, 4);
  const crossesLeft = ({ route }) => route.some((cell) => round.arena.slotAt[cell] === LEFT);
  assert.ok(round.mice.every(crossesLeft));
  place(round, LEFT);
  assert.ok(round.mice.every((mouse) => mouse.route.length > 0 && !crossesLeft(mouse)));
  assert.equal(round.events.filter(({ kind }) => kind === "rerouted").length, 3);
});

Deno.test("a mouse faces where it goes, and turns smoothly", () => {
  const round = roundOf();
  const [mouse] = round.mice;
  run(round, 4);
  assert.ok(Math.abs(mouse.heading) < 0.8);
  place(round, LEFT);
  let before = mouse.heading;
  run(round, 2, () => {
    assert.ok(Math.abs(mouse.heading - before) < 0.4);
    before = mouse.heading;
  });
  assert.ok(Math.abs(angleBetween(mouse.heading, mouse.course)) < 0.3 && Math.abs(mouse.heading) > 0.7);
});

Deno.test("a mouse with no route has not arrived: it leaves its slot, keeps moving and stays out", () => {
  const round = new Round({ ...levelCalled("fish"), mice: wave(3) }, 1);
  const [mouse, tail] = [round.mice[0], 4];
  runUntil(round, () => mouseIn(round, tail));
  for (const piece of [0, 1, 2, 3]) assert.equal(place(round, piece), "snapped");
  run(round, 3);
  const visited = new Set();
  run(round, 60, () => visited.add(mouse.cell));
  assert.equal(round.outcome, null);
  assert.ok(visited.size > 30 && [...visited].every((cell) => round.arena.slotAt[cell] === NO_SLOT));
});

Deno.test("a mouse that is shut inside an empty slot burrows home", () => {
  const round = new Round(levelCalled("fish"), 1);
  const [[mouse], besideTail, tail] = [round.mice, 0, 4];
  round.arena.slotAt.forEach((slot, cell) => round.grid.blocked[cell] = slot === NO_SLOT && cell % 40 > 24);
  Object.assign(mouse, round.arena.slots[tail].centre);
  place(round, besideTail);
  assert.deepEqual([mouse.x, mouse.isOut], [mouse.hole.x, false]);
  assert.equal(place(round, tail), "snapped");
});

Deno.test("whatever is placed and when, a round with any mice, smell and cats comes to an end", () => {
  const settings = fc.record({
    figure: fc.constantFrom(...LEVELS.map(({ id }) => id)),
    mice: fc.integer({ min: 1, max: 12 }),
    speed: fc.integer({ min: 1, max: 4 }),
    mind: fc.constantFrom("smart", "stupid"),
    size: fc.constantFrom("small", "medium", "large"),
    smell: fc.boolean(),
    cats: fc.integer({ min: 0, max: 3 }),
  });
  fc.assert(
    fc.property(settings, fc.nat(), (settings, seed) => {
      const round = new Round(freePlayLevel({ ...USUAL_FREE_PLAY, ...settings }), seed);
      const random = seededRandom(seed);
      while (!round.outcome && round.seconds < 200) {
        run(round, 0.1 + random() * 2);
        if (!round.outcome) place(round, shuffled(random, piecesInTray(round))[0]);
      }
      assert.ok(round.outcome);
    }),
    { seed: 1, numRuns: 150 },
  );
});

Deno.test("the same seed and inputs give the same round, and another seed does not", () => {
  const [first, again, other] = [5, 5, 6].map((seed) => {
    const round = new Round(levelCalled("cat"), seed);
    run(round, 2);
    place(round, 0);
    run(round, 4);
    return takeSnapshot(round);
  });
  assert.deepEqual(first, again);
  assert.notDeepEqual(first, other);
});

Deno.test("at Gentle even a missed drop sends the mice back, and at Hard they arrive sooner", () => {
  const [gentle, normal, hard] = ["gentle", "normal", "hard"].map((name) =>
    new Round(atDifficulty(roundOf().level, name), 1)
  );
  run(gentle, 6);
  const reached = gentle.mice[0].x;
  assert.equal(dropPiece(gentle, RIGHT, { x: 0, y: 0 }), "missed");
  run(gentle, 2);
  assert.ok(gentle.mice[0].x < reached - 4);
  for (const round of [gentle, normal, hard]) run(round, 60);
  assert.ok(hard.seconds < normal.seconds && normal.seconds < gentle.seconds && gentle.outcome === "lost");
});

Deno.test("stars: one for winning, two if no mouse came near, three for also beating par", () => {
  const rounds = [["lost", 1, 5], ["won", 4, 5], ["won", 9, 11], ["won", 9, 10]];
  assert.deepEqual(rounds.map(([outcome, closest, seconds]) => starsFor({ outcome, closest, seconds }, 10)), [
    0,
    1,
    2,
    3,
  ]);
});
