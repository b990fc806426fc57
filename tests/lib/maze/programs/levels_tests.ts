import assert from "node:assert/strict";
import { runProgram } from "../../../../lib/maze/programs/interpreter.ts";
import { findProgramLevel, isCardLevel, memorisedRoute, PROGRAM_LEVELS } from "../../../../lib/maze/programs/levels.ts";
import { blockCount, EMPTY_PROGRAM, usesOnly } from "../../../../lib/maze/programs/program.ts";
import { cardHint, mazesPassed, passesLevel, withNextBlock } from "../../../../lib/maze/programs/trial.ts";
import { go, programOf, step, turn, wallFollower } from "./examples.ts";

Deno.test("there are 24 levels, the first six of cards, and each is passed by an answer made of its own blocks", () => {
  assert.deepEqual(PROGRAM_LEVELS.map(isCardLevel), Array.from({ length: 24 }, (_, index) => index < 6));
  for (const level of PROGRAM_LEVELS) {
    assert.ok(usesOnly(level.answer, level.blocks) && passesLevel(level.answer, level), level.id);
  }
});

Deno.test("in the last twelve levels a memorised route passes the maze on show, and fails one of twenty more", () => {
  for (const level of PROGRAM_LEVELS.slice(12)) {
    const passed = mazesPassed(memorisedRoute(level.courses()[0], level.blocks), level);
    assert.equal(level.courses().length, 21);
    assert.ok(passed >= 1 && passed < 21, level.id);
  }
});

Deno.test("following a wall passes chapter three's last level, and fails on every maze of chapter four", () => {
  for (const follower of ["left", "right"].map(wallFollower)) {
    assert.ok(passesLevel(follower, findProgramLevel(18)));
    for (const level of PROGRAM_LEVELS.slice(18)) {
      const passed = level.courses().filter((course) => runProgram(follower, course).ending === "finished");
      assert.equal(passed.length, 0, level.id);
    }
  }
});

Deno.test("a hint for cards takes off those that left the route", () => {
  const [course] = findProgramLevel("cards-2").courses();
  assert.deepEqual(cardHint(programOf(go("east")), course), { undo: 0, moves: [go("east"), go("south")] });
  assert.equal(cardHint(programOf(go("east"), go("north"), go("east")), course).undo, 2);
  assert.equal(cardHint(programOf(go("east"), go("west"), go("east")), course).undo, 2);
});

Deno.test("hints build each answer a block at a time, and put a stray attempt aside", () => {
  for (const level of PROGRAM_LEVELS.slice(6)) {
    let program = EMPTY_PROGRAM;
    for (let size = 1; size <= level.par; size++) {
      assert.equal(blockCount(program = withNextBlock(program, level.answer, "keşfet")), size);
    }
    assert.ok(passesLevel(program, level) && !program.spare, level.id);
  }
  const stray = programOf(turn("left"), step);
  assert.deepEqual(withNextBlock(stray, findProgramLevel(13).answer, "").spare, [stray.main]);
  const { answer } = findProgramLevel(22);
  assert.deepEqual(withNextBlock({ ...answer, routines: [] }, answer, "explore"), {
    main: answer.main,
    routines: [{ name: "explore", body: [] }],
  });
});
