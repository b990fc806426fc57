import assert from "node:assert/strict";
import fc from "fast-check";
import { EDITS, FIRST_PLAN, withFigure } from "../../../lib/cheese/editing.ts";
import { FIGURES } from "../../../lib/cheese/figures/all.ts";
import { drawnFigure } from "../../../lib/cheese/figures/drawn.ts";
import { cutUp, PLATE_RADIUS } from "../../../lib/cheese/figures/figure.ts";
import { planRefusal } from "../../../lib/cheese/plan.ts";
import { playGreedily } from "../../../lib/cheese/puzzles/rating.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { ATTEMPT_FORMAT, MADE_LEVEL_FORMAT } from "../../../lib/cheese/saves.ts";
import { makeLevelCode, makeLevelFile, parseLevelCode, parseLevelFile } from "../../../lib/cheese/sharing.ts";
import { arc, contains, TURN } from "../../../lib/geometry.ts";
import { english } from "../../../lib/messages/english.ts";
import { parseSave } from "../../../lib/saves.ts";
import sample from "../../fixtures/2/cheese-puzzles.json" with { type: "json" };

const tap = (tool) => (plan, cell) => EDITS[tool](plan, cell, cell).value;
const ONE_MOUSE = { ...FIRST_PLAN, mice: [9] };
const OUTLINED = [[9, 9], [25, 9], [25, 25], [9, 25]].reduce(tap("outline"), withFigure(ONE_MOUSE, "drawing"));
const CUT_UP = [[17, 9], [25, 20], [9, 20]].reduce(tap("cut"), OUTLINED);

Deno.test("every figure can be played, and so can an outline once it is cut up", () => {
  for (const id of Object.keys(FIGURES)) assert.equal(planRefusal(withFigure(ONE_MOUSE, id)), null, id);
  assert.match(english(planRefusal(OUTLINED)), /two cuts/);
  assert.equal(planRefusal(CUT_UP), null);
});

Deno.test("a cut beside the picture is refused, and one that a file holds is named", () => {
  assert.match(english(EDITS.cut(CUT_UP, [2, 7], [7, 2]).error), /misses the picture/);
  assert.match(english(EDITS.cut(CUT_UP, [12, 4], [22, 4]).error), /misses the picture/);
  assert.equal(planRefusal(EDITS.cut(CUT_UP, [8, 14], [14, 8]).value), null);
  assert.match(
    english(planRefusal({ ...CUT_UP, figure: { ...CUT_UP.figure, cuts: [[-15, -10, -10, -15]] } })),
    /too small/,
  );
});

Deno.test("a corner can be rubbed out", () => {
  assert.deepEqual(tap("erase")(OUTLINED, [26, 9]).figure.corners, [[-8, -8], [8, 8], [-8, 8]]);
});

Deno.test("after any edits a level can be saved, and can be played or has a problem", () => {
  const cell = fc.tuple(fc.nat(33), fc.nat(33));
  const edit = fc.tuple(fc.constantFrom("cut", "cut", "cut", ...Object.keys(EDITS)), cell, cell);
  const holds = fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
    const plan = edits.reduce((plan, [tool, from, to]) => EDITS[tool](plan, from, to).value ?? plan, CUT_UP);
    assert.equal(parseLevelFile(makeLevelFile(plan)).error, undefined);
    assert.ok(planRefusal(plan) || playGreedily(new PuzzleRound(plan)).moves.length > 0);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

Deno.test("a link holds its level, and one that is cut, changed or oversized gets its cause", () => {
  const plan = { ...FIRST_PLAN, title: "Şamil <b>", mice: [9] };
  const code = makeLevelCode(plan);
  assert.deepEqual(parseLevelCode(`${code}.`).value, plan);
  for (let end = 0; end < code.length; end++) {
    assert.match(english(parseLevelCode(code.slice(0, end)).error), /cut short/);
  }
  assert.match(english(parseLevelCode(code.replace("eyJ", "eyK")).error), /changed/);
  assert.match(english(parseLevelCode(code.repeat(999)).error), /too big/);
});

Deno.test("the samples of a link, a file, a kept level and an attempt open", () => {
  const plan = parseLevelCode(sample.code).value;
  assert.equal(plan.title, "Zoë’s star");
  assert.deepEqual([parseLevelFile(sample.file).value, parseSave(MADE_LEVEL_FORMAT, sample.madeLevel).value.plan], [
    plan,
    plan,
  ]);
  const round = new PuzzleRound(plan);
  assert.deepEqual(
    parseSave(ATTEMPT_FORMAT, sample.attempt).value.history.at(-1),
    round.play(round.start, { kind: "piece", slot: 0 }),
  );
});

Deno.test("a cut dragged to, from, towards or through the cheese is the same as taps on the outline", () => {
  const tapped = (...cells) => cells.reduce(tap("cut"), OUTLINED);
  for (const to of [[17, 17], [17, 15], [17, 13], [17, 12]]) {
    assert.deepEqual(EDITS.cut(OUTLINED, [17, 9], to).value, tapped([17, 9]));
    assert.deepEqual(EDITS.cut(OUTLINED, to, [17, 9]).value, tapped([17, 9]));
  }
  const halved = EDITS.cut(OUTLINED, [9, 16], [25, 18]).value;
  assert.deepEqual([halved, planRefusal(halved)], [tapped([9, 16], [25, 18]), null]);
  assert.match(english(EDITS.cut(OUTLINED, [17, 17], [17, 17]).error), /misses/);
});

Deno.test("no cut that is accepted takes a part of the plate with it", () => {
  const cell = fc.tuple(fc.nat(33), fc.nat(33));
  const plate = arc({ x: 0, y: 0 }, PLATE_RADIUS - 0.1, 0, TURN);
  const holds = fc.property(cell, cell, (from, to) => {
    const { figure } = EDITS.cut(OUTLINED, from, to).value ?? OUTLINED;
    return !cutUp(drawnFigure({ ...figure, spokes: [] })).some((piece) => plate.some((at) => contains(piece, at)));
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});

Deno.test("an outline traced either way round, by a shaky hand, in one stroke or two, can be cut up", () => {
  const BLANK = withFigure(ONE_MOUSE, "drawing");
  const trace = (plan, cells) => EDITS.outline(plan, cells[0], cells.at(-1), cells).value;
  const wobbles = fc.array(fc.double({ min: -0.6, max: 0.6, noNaN: true }), { minLength: 90, maxLength: 90 });
  const turns = fc.constantFrom(0.93, 1, 1.2, -0.93, -1, -1.2);
  const holds = fc.property(wobbles, turns, fc.nat(6), fc.boolean(), (wobbles, turns, start, lifts) => {
    const cells = wobbles.map((wobble, index) => {
      const angle = start + index / 89 * turns * TURN;
      return [Math.cos, Math.sin].map((part) => Math.round(17 + part(angle) * (11 + 2 * Math.sin(3 * angle) + wobble)));
    });
    const traced = (lifts ? [cells.slice(0, 30), cells.slice(29)] : [cells]).reduce(trace, BLANK);
    assert.match(english(planRefusal(traced)), /two cuts/);
    assert.ok(traced.figure.corners.length >= 8);
    assert.equal(parseLevelFile(makeLevelFile(traced)).error, undefined);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});
