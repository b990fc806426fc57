import assert from "node:assert/strict";
import { testSite } from "../../support/site.ts";
import { tablesClient, testClock } from "../../support/tables.ts";

const awaitedIn = ({ players }) => players.find(({ awaited }) => awaited);

for (const game of ["candyland", "monopoly"]) {
  Deno.test(`in ${game}, a bot makes one move when the clock runs out, and the seat stays its owner's`, async () => {
    const clock = testClock();
    await using site = await testSite({}, clock);
    const { table, ann, ben } = await tablesClient(site.fetch).started(undefined, { game, turnSeconds: 30 });
    const before = await table.look();
    const { seat, moveDueAt } = awaitedIn(before);

    // Neither being there nor chatting buys more time.
    clock.skip(25_000);
    const token = [ann, ben][seat];
    await table.post("requests", token, { type: "take-back", seat });
    await table.post("requests", token, { type: "react", seat, reaction: "oops" });
    await site.tables.service.wake(table.id);
    const waiting = await table.look();
    assert.deepEqual([waiting.events, awaitedIn(waiting).moveDueAt], [before.events, moveDueAt]);

    clock.skip(5000);
    await site.tables.service.wake(table.id);
    await site.tables.service.wake(table.id);
    const after = await table.look(token);
    assert.equal(after.version, waiting.version + 1);
    assert.notDeepEqual(after.events, before.events);
    assert.deepEqual([after.seats, after.players[seat].minded], [[seat], false]);
    assert.ok(awaitedIn(after).moveDueAt >= moveDueAt + 30_000);
  });
}

Deno.test("only the host sets the clock, and setting it in mid-game gives the whole time", async () => {
  const clock = testClock();
  await using site = await testSite({}, clock);
  const { table, ann, ben } = await tablesClient(site.fetch).started();
  const set = (token, turnSeconds) => table.post("requests", token, { type: "set-clock", turnSeconds });
  assert.equal(awaitedIn(await table.look()).moveDueAt, null);
  clock.skip(40_000);
  assert.deepEqual([(await set(ben, 15)).status, (await set(ann, 1)).status], [403, 422]);
  const { body } = await set(ann, 15);
  assert.ok(awaitedIn(body).moveDueAt > body.now + 14_000);
  assert.equal(awaitedIn((await set(ann, null)).body).moveDueAt, null);
});

Deno.test("reactions are from a fixed set, for one's own seat, three in 15 s, and make no move late", async () => {
  const clock = testClock();
  await using site = await testSite({}, clock);
  const { table, ann, ben } = await tablesClient(site.fetch).started();
  const say = async (token, seat, reaction = "wow") =>
    (await table.post("requests", token, { type: "react", seat, reaction })).status;
  const mover = [ann, ben][awaitedIn(await table.look()).seat];
  const { version, actions } = await table.look(mover);

  assert.deepEqual([await say(ann, 0, "You smell"), await say(ann, 1), await say(undefined, 0)], [422, 403, 401]);
  assert.deepEqual([await say(ann, 0), await say(ann, 0), await say(ann, 0), await say(ann, 0), await say(ben, 1)], [
    200,
    200,
    200,
    429,
    200,
  ]);
  clock.skip(15_000);
  assert.equal(await say(ann, 0, "deal"), 200);
  assert.deepEqual((await table.look()).reactions.map(({ n, seat, reaction }) => [n, seat, reaction]), [[
    5,
    0,
    "deal",
  ]]);
  assert.equal((await table.act(mover, version, actions[0])).status, 200);
});
