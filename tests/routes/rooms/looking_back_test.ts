import assert from "node:assert/strict";
import { storeTest } from "../../support/postgres.ts";
import { roomsClient, routeFrom } from "../../support/rooms.ts";
import { testSite } from "../../support/site.ts";
import { testClock } from "../../support/tables.ts";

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
