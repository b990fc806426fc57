import assert from "node:assert/strict";
import { sharedOrigin } from "../../../server/network.ts";
import { until } from "../../support/environment.ts";
import { storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";
import { tablesClient, testClock } from "../../support/tables.ts";

storeTest(
  "a stream sends the whole view on connecting and at each change, and pings with the version",
  async (store) => {
    await using site = await testSite(store);
    const { table, ann, ben } = await tablesClient(site.fetch).started();
    const stream = await table.listen(ben);
    assert.equal(stream.headers.get("X-Accel-Buffering"), "no");
    const first = await until(() => stream.states[0]);
    assert.deepEqual({ ...first, now: 0 }, { ...await table.look(ben), now: 0 });

    const { version } = await table.move(ann);
    const told = await until(() => stream.states.find((state) => state.version === version));
    assert.deepEqual(told.actions, [{ type: "draw", seat: 1 }]);
    await site.tables.broadcaster.streams.ping();
    assert.deepEqual(await until(() => stream.pings[0]), { version });
  },
);

storeTest("presence follows streams and polls, expires, and never changes the version", async (store) => {
  const clock = testClock();
  await using site = await testSite(store, clock);
  const { table, ann } = await tablesClient(site.fetch).started();
  const onlooker = await table.listen();
  const annIs = (connected) => until(() => onlooker.states.at(-1)?.players[0].connected === connected);
  await annIs(false);

  const stream = await table.listen(ann);
  await annIs(true);
  await stream.close();
  await annIs(false);
  await table.look(ann);
  await annIs(true);
  clock.skip(71_000);
  await site.tables.broadcaster.refreshAll();
  await annIs(false);
  assert.equal(new Set(onlooker.states.map(({ version }) => version)).size, 1);
});

storeTest("a player can end the presence of their own polls, and a stream still counts", async (store) => {
  await using site = await testSite(store);
  const client = tablesClient(site.fetch);
  const { table, ann, ben } = await client.started();
  const endPolling = async (token) =>
    assert.equal((await client.call(`/${table.id}/presence`, { token, method: "DELETE" })).status, 200);
  const connected = async () => (await table.look()).players.map(({ connected }) => connected);
  await table.look(ann);
  await table.look(ben);
  await endPolling();
  assert.deepEqual(await connected(), [true, true]);
  await endPolling(ann);
  assert.deepEqual(await connected(), [false, true]);

  await table.listen(ben);
  await endPolling(ben);
  await site.tables.broadcaster.refreshAll();
  assert.deepEqual(await connected(), [false, true]);
});

Deno.test("a reader that has stopped reading is dropped, and the others are not", async () => {
  await using site = await testSite();
  const { table, ann } = await tablesClient(site.fetch).started();
  const stalled = (await site.fetch(`/api/tables/${table.id}/events`)).body.getReader();
  await stalled.read();
  const reading = await table.listen();
  for (let change = 0; change < 100; change++) await table.post("requests", ann, { type: "take-back", seat: 0 });
  await assert.rejects(stalled.closed, /stopped reading/);
  await until(() => reading.states.length > 100);
});

Deno.test("the invitation is an address that another device can open, or none", () => {
  const origin = (settings, asked, home) => sharedOrigin({ publicUrl: null, ...settings }, new URL(asked), () => home);
  const local = "http://localhost:8000/t/x";
  assert.equal(origin({ publicUrl: new URL("https://games.example") }, local), "https://games.example");
  assert.equal(origin({ host: "0.0.0.0" }, "http://den.test:8000/t/x"), "http://den.test:8000");
  assert.equal(origin({ host: "0.0.0.0" }, local, "192.168.1.5"), "http://192.168.1.5:8000");
  assert.equal(origin({ host: "0.0.0.0" }, local), null);
  assert.equal(origin({ host: "127.0.0.1" }, local, "192.168.1.5"), null);
});

Deno.test("a player who reconnects stays present, though the old stream's leaving is stored last", async () => {
  await using site = await testSite();
  const { table, ann } = await tablesClient(site.fetch).started();
  const first = await table.listen(ann);

  // The two writes may be stored in either order.
  const [held, stored] = [Promise.withResolvers(), Promise.withResolvers()];
  const { database } = site;
  const batch = database.batch.bind(database);
  database.batch = (statements) =>
    statements.at(-1)?.sql.startsWith("DELETE FROM presence WHERE channel")
      ? held.promise.then(() => batch(statements)).finally(stored.resolve)
      : batch(statements);
  await first.close();
  await table.listen(ann);
  held.resolve();
  await stored.promise;

  // Sooner than the next ping, which would mend it too.
  await until(
    async () => (await database.query("SELECT 1 FROM presence WHERE source <> 'seen'")).length === 1,
    "Ann to be present",
    10_000,
  );
});
