import assert from "node:assert/strict";
import { storeTest } from "../../support/postgres.ts";
import { roomsClient, routeFrom, SMALL_MAZE } from "../../support/rooms.ts";
import { testSite } from "../../support/site.ts";
import { testClock } from "../../support/tables.ts";

Deno.test("a gentle end follows once most are through, and the awards come only with it", async () => {
  const clock = testClock();
  await using site = await testSite({}, clock);
  const room = await roomsClient(site.fetch).create();
  const [ann, ben, cy, di] = [await room.join(), await room.join(), await room.join(), await room.join()];
  await room.start({ ...SMALL_MAZE, theme: "sea", gentleEnd: true });
  clock.skip(3000);
  const standing = await room.board(ann);
  await room.move(ann, 1, 0, [routeFrom(standing)[0], standing.run.state]);
  await room.walk(ann);
  assert.equal((await room.look()).race.endsAt, null);
  clock.skip(10_000);
  await room.walk(ben);
  const { race, now } = await room.look();
  assert.deepEqual([race.theme, race.awards, Math.round((race.endsAt - now) / 10_000)], ["sea", [], 6]);
  clock.skip(30_000);
  await room.walk(cy, 0.5);
  await room.walk(di, 0.25);
  clock.skip(30_000);
  const over = await room.look(di);
  assert.equal(over.status, "over");
  assert.deepEqual(over.race.awards, [{ kind: "sure-footed", players: [2] }, { kind: "explorer", players: [1] }]);

  await room.start();
  clock.skip(3000);
  for (const token of [ann, ben, cy, di]) await room.walk(token);
  assert.deepEqual((await room.look()).race.awards.find(({ kind }) => kind === "improved").players, [4]);
});

storeTest("the host alone is given a round's routes, unnamed, and only once it is over", async (store) => {
  const clock = testClock();
  await using site = await testSite(store, clock);
  const client = roomsClient(site.fetch);
  const room = await client.create();
  const [ann, ben, cy] = [await room.join("Ann"), await room.join("Ben"), await room.join("Cy")];
  const routes = (token = room.host) => client.call(`/${room.id}/routes`, { token });
  assert.equal((await routes()).status, 409);
  await room.ask("set-aid", { player: 3, aid: "head-start" });
  await room.start();
  clock.skip(3000);
  const standing = await room.board(ann);
  const way = routeFrom(standing);
  await room.move(ann, 1, 0, way.slice(0, 3));
  await room.move(ann, 1, 1, way.slice(1));
  await room.move(ben, 1, 0, [way[0], standing.run.state]);
  await room.walk(cy);
  assert.equal((await routes()).status, 409);

  await room.ask("end");
  assert.equal((await routes(ann)).status, 403);
  const expected = { round: 1, board: standing.board, routes: [[way[0], standing.run.state], way] };
  assert.deepEqual((await routes()).body, expected);
});
