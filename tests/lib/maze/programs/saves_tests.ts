import fc from "fast-check";
import assert from "node:assert/strict";
import { makeLinkCode } from "../../../../lib/link_code.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { mazeToText } from "../../../../lib/maze/pack.ts";
import { findProgramLevel } from "../../../../lib/maze/programs/levels.ts";
import { readProgramLevel } from "../../../../lib/maze/programs/own_level.ts";
import { BLOCK_KINDS } from "../../../../lib/maze/programs/program.ts";
import {
  makeProgramCode,
  newProgramWork,
  parseProgramCode,
  PROGRAM_WORK,
} from "../../../../lib/maze/programs/saves.ts";
import { passesLevel } from "../../../../lib/maze/programs/trial.ts";
import { english } from "../../../../lib/messages/english.ts";
import { parseSave } from "../../../../lib/saves.ts";
import sample from "../../../fixtures/3/maze-programs.json" with { type: "json" };
import { anyProgram, programOf, step, turn } from "./examples.ts";

function ownLevel(recipe, blocks = BLOCK_KINDS) {
  const maze = mazeToText(generateMaze({ columns: 6, rows: 6, seed: 1, ...recipe }));
  return { title: "Ours", maze, theme: "sea", blocks, par: 6 };
}

Deno.test("the samples of a kept program and of both kinds of link open whole", () => {
  assert.ok(passesLevel(parseSave(PROGRAM_WORK, sample.work).value.program, findProgramLevel(24)));
  assert.equal(parseProgramCode(sample.levelLink).value.level.title, "Işık’s maze");
  const { level, program } = parseProgramCode(`https://example.test/maze/programs#${sample.programLink}.`).value;
  assert.ok(passesLevel(program, readProgramLevel(level).value));
});

Deno.test("any program comes back from its link", () => {
  const level = ownLevel();
  const check = (program) => {
    const link = JSON.parse(JSON.stringify({ level, program }));
    assert.deepEqual(parseProgramCode(makeProgramCode(link)).value, link);
  };
  fc.assert(fc.property(anyProgram, check), { seed: 1 });
});

Deno.test("a link that cannot be used gets its cause", () => {
  const code = sample.programLink;
  const file = (data, version = 1) =>
    makeLinkCode(`{"format":"maze-program-link","version":${version},"data":${data}}`);
  const nested = '{"do":"until","test":"finish","body":['.repeat(3000) + "]}".repeat(3000);
  for (
    const [damaged, cause] of [
      [code.slice(0, -9), /cut short/],
      [code.slice(0, 40) + "_" + code.slice(41), /changed on its way/],
      [file("{}", 2), /newer version/],
      [file('{"level":"cards-9"}'), /damaged.*level/],
      [file('{"level":"cards-1","program":{"main":[{"do":"fly"}]}}'), /damaged.*main\.0\.do/],
      [file(`{"level":"until-1","program":{"main":[${nested}]}}`), /at most 100 blocks/],
      [makeProgramCode({ level: "cards-1", program: programOf(step) }), /does not allow/],
      [makeProgramCode({ level: { ...ownLevel(), maze: "AAAA" } }), /maze is damaged/],
      [makeProgramCode({ level: ownLevel({ grid: "hexagon" }) }), /square cells/],
      [makeProgramCode({ level: ownLevel({ columns: 101, rows: 100 }) }), /at most 10,000 cells/],
      [makeProgramCode({ level: ownLevel({}, ["step", "until"]) }), /steps and turns/],
      [makeProgramCode({ level: ownLevel({ columns: 40, rows: 40 }, ["go"]) }), /allow a loop/],
    ]
  ) assert.match(english(parseProgramCode(damaged).error), cause);
});

Deno.test("a maze of squares cut to an outline can be a level", () => {
  const level = readProgramLevel(ownLevel({ columns: 11, rows: 11, outline: "heart" })).value;
  assert.ok(passesLevel(level.answer, level));
});

Deno.test("a restore keeps the most stars, and keeps both of two different programs", () => {
  const work = (stars, ...main) => ({ ...newProgramWork({ level: "until-1" }), stars, program: programOf(...main) });
  assert.deepEqual(PROGRAM_WORK.merge(work(3), work(1, step)), work(3, step));
  assert.equal(PROGRAM_WORK.merge(work(0, turn("left")), work(1, step)), undefined);
  assert.equal(PROGRAM_WORK.describe(work(0, step), "until-1").address, "/maze/programs?level=13");
  assert.equal(PROGRAM_WORK.describe(work(1, step), "until-1").address, undefined);
});
