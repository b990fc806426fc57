import assert from "node:assert/strict";
import { findProgramLevel, memorisedRoute } from "../../../lib/maze/programs/levels.ts";
import { shortestProgram } from "../../../lib/rooms/program_round.ts";
import sample from "../../fixtures/3/maze-programs.json" with { type: "json" };
import { go, programOf, repeat, step, turn, until, wallFollower } from "../../lib/maze/programs/examples.ts";
import { roomsClient } from "../../support/rooms.ts";
import { testSite } from "../../support/site.ts";
import { testClock } from "../../support/tables.ts";

async function classroom(level) {
  const clock = testClock();
  const site = await testSite({}, clock);
  const room = await roomsClient(site.fetch).create();
  const [ann, ben] = [await room.join("Ann"), await room.join("Ben")];
  await room.start({ game: "program", level });
  clock.skip(3000);
  return {
    room,
    ann,
    ben,
    send: async (token, from, program) =>
      (await room.post("moves", token, { round: 1, from, programs: [program] })).status,
    places: async () => (await room.look()).players.map(({ place }) => place),
    [Symbol.asyncDispose]: () => site[Symbol.asyncDispose](),
  };
}

Deno.test("the server runs each program on the unseen mazes too, within the page's limits", async () => {
  await using lesson = await classroom("until-1");
  const { ann, ben, send, places } = lesson;
  const level = findProgramLevel("until-1");
  assert.equal(await send(ann, 0, memorisedRoute(level.courses()[0], level.blocks)), 200);
  assert.equal(await send(ben, 0, programOf(until("finish", turn("left")))), 200);
  assert.equal(await send(ben, 1, programOf(repeat(20, repeat(20, repeat(20, repeat(20, repeat(20))))))), 200);
  assert.equal(await send(ben, 2, programOf(go("east"))), 422);
  assert.equal(await send(ben, 2, programOf(...Array(101).fill(step))), 422);
  assert.deepEqual(await places(), [null, null]);
  assert.equal(await send(ben, 2, level.answer), 200);
  assert.deepEqual(await places(), [null, 1]);
});

Deno.test("a teacher's link can be a round, and one that names no level gets its cause", async () => {
  await using lesson = await classroom(`https://example.test/maze/programs#${sample.levelLink}`);
  const { room, ann, ben, send, places } = lesson;
  for (const pupil of [ann, ben]) await send(pupil, 0, wallFollower("left"));
  assert.deepEqual(await places(), [1, 2]);
  for (const [level, cause] of [[25, /from 1 to 24/], [sample.levelLink.slice(0, 50), /cut short/]]) {
    const { status, body } = await room.post("rounds", room.host, { game: "program", level });
    assert.equal(status, 422);
    assert.match(body.error, cause);
  }
});

Deno.test("looking back finds the shortest program that worked", () => {
  const short = programOf(until("finish", step));
  const routes = [[programOf(step)], [programOf(until("finish", step), turn("left"))], [programOf(step), short]];
  assert.deepEqual(shortestProgram({ level: "until-1" }, routes, "explore"), short);
  assert.equal(shortestProgram({ level: "until-1" }, routes.slice(0, 1), "explore"), null);
});

Deno.test("looking back shows nothing that a pupil typed", () => {
  const call = (name) => ({ do: "call", name });
  const programWith = (outer, inner, missing) => ({
    main: [until("finish", call(outer)), until("finish", call(missing))],
    routines: [{ name: outer, body: [call(inner)] }, { name: inner, body: [step] }],
  });
  const sent = { ...programWith("Ada rules", "explore", "Ben smells"), spare: [[call("Ada")]] };
  assert.deepEqual(
    shortestProgram({ level: "until-1" }, [[sent]], "explore"),
    programWith("explore", "explore 2", "explore 3"),
  );
});
