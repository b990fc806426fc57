import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { until } from "../support/environment.ts";
import { postgresTest, storeTest } from "../support/postgres.ts";
import { roomsOn, startRace } from "../support/rooms.ts";
import { startServer } from "../support/server.ts";

storeTest("no answered move is lost when the server is killed in mid-race", async (store) => {
  await using server = await startServer(store);
  const room = await roomsOn(server).create();
  const { tokens, route } = await startRace(room, 6);
  const answered = tokens.map(() => 0);
  const raceUntilDown = () =>
    Promise.allSettled(tokens.map(async (token, index) => {
      while (answered[index] < route.length) {
        const from = answered[index];
        const { status, body } = await room.move(token, 1, from, route.slice(from, from + 1));
        assert.equal(status, 200);
        answered[index] = body.moves;
      }
    }));
  for (const share of [0.2, 0.5]) {
    const racing = raceUntilDown();
    await until(() => answered[0] > route.length * share);
    await Promise.all([server.stop("SIGKILL"), racing]);
    await server.start();
    const stored = (await room.look()).players.map(({ moves }) => moves).sort((a, b) => a - b);
    answered.toSorted((a, b) => a - b).forEach((moves, index) => assert.ok(stored[index] >= moves));
  }
  await raceUntilDown();
  assert.deepEqual((await room.look()).players.map(({ place }) => place).sort(), [1, 2, 3, 4, 5, 6]);
});

postgresTest("two instances share a room: each batch counts once, and each place is given once", async (store) => {
  await using one = await startServer(store);
  await using other = await startServer(store);
  const here = await roomsOn(one).create();
  const there = roomsOn(other).room({ ...here, token: here.host });
  const projector = await there.listen();
  const { tokens, route } = await startRace(here, 6);
  const onBoth = (...move) =>
    Promise.all(tokens.flatMap((token) => [here, there].map((room) => room.move(token, ...move))));

  assert.ok((await onBoth(1, 0, route.slice(0, 9))).every(({ body }) => body.moves === 9));
  await until(() => projector.progress.flatMap(({ players }) => players).length === 6);
  await here.ask("pause");
  assert.equal((await there.move(tokens[0], 1, 9, route.slice(9, 10))).status, 409);
  await delay((await there.ask("resume")).race.startsAt + 10 - Date.now());
  assert.ok((await onBoth(1, 9, route.slice(9))).every(({ body }) => body.moves === route.length));
  const { players } = await until(() => projector.states.find(({ status }) => status === "over"));
  assert.deepEqual(players.map(({ place }) => place).sort(), [1, 2, 3, 4, 5, 6]);
});
