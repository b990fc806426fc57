import assert from "node:assert/strict";
import { until } from "../../support/environment.ts";
import { postgresTest, storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";
import { tablesClient } from "../../support/tables.ts";

const NEW_TABLE = { game: "candyland", seats: ["human", "human"] };

storeTest("a bad request gets its status and a sentence, and changes nothing", async (store) => {
  await using site = await testSite(store);
  const client = tablesClient(site.fetch);
  const { table, ann, ben } = await client.started();
  const { version, view } = await table.look();
  const [actions, seats] = [`/${table.id}/actions`, `/${table.id}/seats`];
  const move = (action, at = version) => ({ id: "1", version: at, action });
  const cases = [
    [400, /not JSON/, actions, ann, "{"],
    [413, /64 KiB/, actions, ann, { padding: "x".repeat(65_536) }],
    [422, /version/, actions, ann, { id: "1", action: {} }],
    [422, /not valid/, actions, ann, "null"],
    [422, /not an action/, actions, ann, move({ type: "fly", seat: 0 })],
    [422, /not an action/, actions, ann, move(null)],
    [422, /turn/, actions, ben, move({ type: "draw", seat: 1 })],
    [422, /\w/, actions, ann, move({ type: "move", seat: 0, square: 134 })],
    [403, /not yours/, actions, ann, move({ type: "draw", seat: 5 })],
    [409, /moved on/, actions, ann, move({ type: "draw", seat: 0 }, version - 1)],
    [409, /only at version/, actions, ann, move({ type: "draw", seat: 0 }, version + 1)],
    [422, /at most 24 characters/, seats, null, { name: "n".repeat(25) }],
    [422, /no such seat/, `/${table.id}/requests`, ann, { type: "free-seat", seat: 9 }],
    [400, /after/, `/${table.id}/log?after=x`],
    [404, /no table/, `/${"a".repeat(22)}`],
    [404, /no table/, "/%00'"],
    [422, /game/, "", null, { ...NEW_TABLE, game: "constructor" }],
    [422, /2 to 6 seats/, "", null, { ...NEW_TABLE, seats: ["human"] }],
    [422, /board/, "", null, { ...NEW_TABLE, options: { board: "round" } }],
  ];
  for (const [status, sentence, path, token, body] of cases) {
    const answer = await client.call(path, { token, body });
    assert.equal(answer.status, status, `${sentence}: ${answer.body.error}`);
    assert.match(answer.body.error, sentence);
  }
  const after = await table.look();
  assert.deepEqual([after.version, after.view], [version, view]);
  assert.equal((await site.database.query("SELECT id FROM tables")).length, 1);
});

storeTest("the site holds no more tables than it is set to", async (store) => {
  await using site = await testSite({ ...store, MAX_TABLES: "1" });
  const client = tablesClient(site.fetch);
  await client.create();
  const refused = await client.call("", { body: NEW_TABLE });
  assert.equal(refused.status, 503);
  assert.match(refused.body.error, /limit of 1 tables/);
});

Deno.test("one address can make 120 tables a minute, and is then told how long to wait", async () => {
  await using site = await testSite();
  const client = tablesClient(site.fetch);
  for (let made = 0; made < 120; made++) await client.create();
  const { status, headers } = await client.call("", { body: NEW_TABLE });
  assert.equal(status, 429);
  assert.ok(headers.get("Retry-After") > 0);
  await tablesClient(site.visitor("127.0.0.2")).create();
});

Deno.test("with tables off, the interface says so and the games don't offer them", async () => {
  await using site = await testSite({ TABLES: "off" });
  assert.match((await tablesClient(site.fetch).call("", { body: NEW_TABLE })).body.error, /turned off/);
  assert.doesNotMatch(await (await site.fetch("/candyland")).text(), /Play online/);
});

Deno.test("a full database gives 503 and acknowledges nothing, and play resumes when there is room", async () => {
  await using site = await testSite({ RATE_LIMITS: "off" });
  const client = tablesClient(site.fetch);
  const { table, ann } = await client.started();
  await site.database.batch([{ sql: "PRAGMA max_page_count = 1" }]);
  let made = 1;
  await until(async () => {
    const { status } = await client.call("", { body: NEW_TABLE });
    if (status === 201) made++;
    return status === 503;
  });
  assert.equal((await site.database.query("SELECT id FROM tables")).length, made);

  await site.database.batch([{ sql: "PRAGMA max_page_count = 1000000" }]);
  assert.equal((await table.move(ann)).view.cardsDrawn, 1);
});

postgresTest(
  "while the database is down callers get 503, and the same move counts once it is back",
  async (store, cluster) => {
    await using site = await testSite(store);
    const { table, ann, ben } = await tablesClient(site.fetch).started();
    const stream = await table.listen(ben);
    const { version, actions } = await table.look(ann);

    await cluster.stop();
    try {
      const refused = await table.act(ann, version, actions[0], "1");
      assert.equal(refused.status, 503);
      assert.match(refused.body.error, /database/);
      assert.equal((await site.fetch("/healthz")).status, 503);
      assert.equal((await site.fetch("/candyland")).status, 200);
    } finally {
      await cluster.start();
    }
    await until(async () => (await table.act(ann, version, actions[0], "1")).status === 200);
    await until(() => stream.states.at(-1).view.cardsDrawn === 1);
    assert.equal((await table.look()).version, version + 1);
  },
);
