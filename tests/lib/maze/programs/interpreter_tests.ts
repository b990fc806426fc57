import fc from "fast-check";
import assert from "node:assert/strict";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { blankMaze } from "../../../../lib/maze/maze.ts";
import { pathCourse } from "../../../../lib/maze/programs/courses.ts";
import { runLimits, runProgram } from "../../../../lib/maze/programs/interpreter.ts";
import { findProgramLevel } from "../../../../lib/maze/programs/levels.ts";
import { programListing } from "../../../../lib/maze/programs/listing.ts";
import { anyProgram, go, programOf, repeat, step, turn, until, wallFollower } from "./examples.ts";

function traced(program, course) {
  const steps = [];
  return { ...runProgram(program, course, (one) => steps.push(one)), steps };
}

Deno.test("until makes its test before each lap and once more at the end, and each answer is a step", () => {
  const { ending, steps } = traced(programOf(until("finish", step)), pathCourse("EE"));
  assert.equal(ending, "finished");
  assert.deepEqual(steps.map(({ answer, cell }) => answer ?? cell), [false, 1, false, 2, true]);
});

Deno.test("a run says how it ended, and names the block that caused it", () => {
  const [bump, spin, missing] = [go("north"), until("finish", turn("left")), { do: "call", name: "jump" }];
  const again = { do: "call", name: "again" };
  const busy = repeat(20, repeat(20, repeat(20, turn("left"))));
  for (
    const [program, ending, culprit] of [
      [programOf(step), "short"],
      [programOf(step, step, { do: "back" }), "overshot"],
      [programOf(step, bump, step), "bump", bump],
      [programOf(repeat(2, spin)), "endless", spin],
      [programOf(missing), "no-routine", missing],
      [{ main: [{ ...again }], routines: [{ name: "again", body: [turn("left"), again] }] }, "endless", again],
      [programOf(busy), "too-long", busy],
    ]
  ) {
    const run = runProgram(program, pathCourse("EE"));
    assert.equal(run.ending, ending);
    assert.equal(run.culprit, culprit);
  }
});

Deno.test("routines that call one another ever deeper are stopped", () => {
  const turnAndCall = (index) => [turn("left"), { do: "call", name: `${(index + 1) % 29}` }];
  const routines = Array.from({ length: 29 }, (_, index) => ({ name: `${index}`, body: turnAndCall(index) }));
  assert.equal(runProgram({ main: turnAndCall(0), routines }, pathCourse("EE")).ending, "too-deep");
});

Deno.test("the limits leave room to follow a wall through, or to search, the largest level", () => {
  const course = { maze: generateMaze({ columns: 100, rows: 100, seed: 4 }), heading: 1 };
  assert.equal(runProgram(wallFollower("left"), course).ending, "finished");
  const field = { maze: { ...blankMaze({ columns: 100, rows: 100 }), finish: 5050 }, heading: 1 };
  for (const each of [course, field]) assert.equal(runProgram(findProgramLevel(24).answer, each).ending, "finished");
});

/** Runs the JavaScript listing in an open field, with commands of its own. It gives the moves, or null if it runs on. */
function runListing(program, side, start) {
  let [x, y, heading, budget] = [start % side, Math.floor(start / side), 1, 3000];
  const [cells, crumbs] = [[], new Set()];
  const beside = (turns) => {
    const way = (heading + turns) % 4;
    const [column, row] = [x + [0, 1, 0, -1][way], y + [-1, 0, 1, 0][way]];
    return Math.min(column, row) < 0 || Math.max(column, row) >= side ? null : row * side + column;
  };
  const stop = () => {
    throw "stop";
  };
  const move = (turns) => {
    const cell = beside(turns) ?? stop();
    [x, y] = [cell % side, Math.floor(cell / side)];
    cells.push(cell);
  };
  const commands = {
    stop,
    step: () => move(0),
    stepBack: () => move(2),
    goSouth: () => (heading = 2, move(0)),
    turnLeft: () => heading = (heading + 3) % 4,
    turnRight: () => heading = (heading + 1) % 4,
    dropCrumb: () => crumbs.add(y * side + x),
    atFinish: () => y * side + x === side * side - 1,
    wallAhead: () => beside(0) === null,
  };
  for (const [name, turns] of [["Ahead", 0], ["Right", 1], ["Left", 3]]) {
    commands[`way${name}`] = () => beside(turns) !== null;
    commands[`crumb${name}`] = () => crumbs.has(beside(turns));
    commands[`newWay${name}`] = () => beside(turns) !== null && !crumbs.has(beside(turns));
  }
  const counted = Object.values(commands).map((command) => () => {
    if (budget-- === 0) throw new RangeError();
    return command();
  });
  const source = programListing(program, "JavaScript").map(({ text }) => text).join("\n");
  try {
    new Function(...Object.keys(commands), source)(...counted);
  } catch (error) {
    if (error instanceof RangeError) return null;
    if (error !== "stop") throw error;
  }
  return cells;
}

Deno.test("any program does what its JavaScript does, within the limits, and is called endless only if that runs on", () => {
  const course = { maze: { ...blankMaze({ columns: 5, rows: 5 }), start: 12 }, heading: 1 };
  const check = (program) => {
    const { ending, steps } = traced(program, course);
    assert.ok(steps.length <= runLimits(course.maze).steps);
    if (ending.startsWith("too-")) return;
    const moves = steps.filter(({ block, bumped }) =>
      ["go", "step", "back"].includes(block.do) && bumped === undefined
    );
    assert.deepEqual(runListing(program, 5, 12), ending === "endless" ? null : moves.map(({ cell }) => cell));
  };
  fc.assert(fc.property(anyProgram, check), { seed: 1, numRuns: 500 });
});

Deno.test("a program reads as Python", () => {
  const program = {
    main: [repeat(2, { do: "call", name: "turn round" }, repeat(3))],
    routines: [{ name: "turn round", body: wallFollower("left").main }],
  };
  assert.deepEqual(programListing(program, "Python").map(({ text }) => text), [
    "def do_turn_round():",
    "    while not at_finish():",
    "        if way_left():",
    "            turn_left()",
    "        if way_ahead():",
    "            step()",
    "        else:",
    "            turn_right()",
    "",
    "for i in range(2):",
    "    do_turn_round()",
    "    for j in range(3):",
    "        pass",
  ]);
});
