// Faults that players have reported of other online board games. Those that need a browser or several processes are in
// tests/browser/tables/ and tests/server/tables/.
import assert from "node:assert/strict";
import { removeAbandoned } from "../../../server/tables/store.ts";
import { until } from "../../support/environment.ts";
import { storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";
import { tablesClient, testClock } from "../../support/tables.ts";

const DRAW = { type: "draw", seat: 0 };
const DAY = 24 * 60 * 60_000;

storeTest("of simultaneous moves one counts, and the others get the reason and the current view", async (store) => {
  await using site = await testSite(store);
  const { table, ann } = await tablesClient(site.fetch).started();
  const { version } = await table.look(ann);
  const answers = await Promise.all([1, 2, 3, 4].map(() => table.act(ann, version, DRAW)));

  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409, 409, 409]);
  for (const { body } of answers.filter(({ status }) => status === 409)) {
    assert.match(body.error, /moved on/);
    assert.deepEqual([body.version, body.view.cardsDrawn], [version + 1, 1]);
  }
});

storeTest("a resent move is applied once, even after the game has gone on", async (store) => {
  await using site = await testSite(store);
  const { table, ann, ben } = await tablesClient(site.fetch).started();
  const { version } = await table.look(ann);
  const twice = await Promise.all([table.act(ann, version, DRAW, "1"), table.act(ann, version, DRAW, "1")]);
  assert.deepEqual(twice.map(({ status, body }) => [status, body.view.cardsDrawn]), [[200, 1], [200, 1]]);

  const bensOwn = await table.act(ben, version + 1, { type: "draw", seat: 1 }, "1");
  assert.equal(bensOwn.body.view.cardsDrawn, 2);
  const again = await table.act(ann, version + 2, DRAW, "1");
  assert.deepEqual([again.status, again.body.view.cardsDrawn], [200, 2]);
});

storeTest("nothing sent, rendered or stored foretells a card or gives away a token", async (store) => {
  await using site = await testSite(store);
  const client = tablesClient(site.fetch);
  const { table, ann, ben } = await client.started();
  const [{ data, version }] = await site.database.query("SELECT data, version FROM tables");

  // The same stored table, played again and again, goes different ways.
  const cards = new Set();
  for (let replay = 0; replay < 20; replay++) {
    await site.database.query("UPDATE tables SET data = $1, version = $2", [data, version]);
    await site.database.query("DELETE FROM table_log");
    cards.add(JSON.stringify((await table.move(ann)).view.card));
  }
  assert.ok(cards.size > 1);

  const stream = await table.listen(ben);
  await until(() => stream.states.length);
  const page = await (await site.fetch(`/t/${table.id}`)).text();
  const sent = JSON.stringify([await table.look(ann), await table.log(), stream.states]) + page;
  const hashes = JSON.parse(data).seats.flatMap(({ holder }) => Object.values(holder));
  for (const secret of [ann, ben, ...hashes]) assert.ok(!sent.includes(secret));
  for (const token of [ann, ben]) assert.ok(!data.includes(token));
});

storeTest("people who join at once get different seats, or are told that it is full", async (store) => {
  await using site = await testSite(store);
  const table = await tablesClient(site.fetch).create(["human", "human", "human"]);
  const names = ["Ann", "Ben", "Cy", "Di", "Ed"];
  const answers = await Promise.all(names.map((name) => table.post("seats", null, { name })));

  assert.deepEqual(answers.map(({ status, body }) => body.seat ?? status).sort(), [0, 1, 2, 409, 409]);
  const { players } = await table.look();
  answers.forEach(({ body }, at) =>
    body.token ? assert.equal(players[body.seat].name, names[at]) : assert.match(body.error, /full/)
  );
});

storeTest("a seat belongs to its token: two tabs work, and closing one locks nobody out", async (store) => {
  await using site = await testSite(store);
  const { table, ann } = await tablesClient(site.fetch).started();
  const tabs = [await table.listen(ann), await table.listen(ann)];
  await table.move(ann);
  await until(() => tabs.every(({ states }) => states.at(-1)?.view.cardsDrawn === 1));

  await Promise.all(tabs.map((tab) => tab.close()));
  const reloaded = await table.listen(ann);
  assert.ok((await until(() => reloaded.states[0])).players[0].yours);
});

storeTest("a wrong token changes nothing, and the real player plays on", async (store) => {
  await using site = await testSite(store);
  const { table, ann, ben } = await tablesClient(site.fetch).started();
  const { version } = await table.look();
  assert.equal((await table.act(null, version, DRAW, "1")).status, 401);
  assert.equal((await table.act("wrong", version, DRAW, "1")).status, 401);
  assert.equal((await table.act(ben, version, DRAW, "1")).status, 403);
  assert.equal((await table.look()).version, version);
  assert.equal((await table.act(ann, version, DRAW, "1")).body.view.cardsDrawn, 1);
});

storeTest("after a minute and a countdown a bot minds a seat, until its owner takes it back", async (store) => {
  const clock = testClock();
  await using site = await testSite({ ...store, BOT_DELAY_MS: "0" }, clock);
  const { table, ann, ben } = await tablesClient(site.fetch).started();
  const handOver = (token) => table.post("requests", token, { type: "hand-over", seat: 0 });
  const takeBack = (token) => table.post("requests", token, { type: "take-back", seat: 0 });
  assert.match((await handOver(ben)).body.error, /Give Ann another \d+ seconds/);

  clock.skip(60_000);
  assert.equal((await handOver(null)).status, 401);
  const counting = (await handOver(ben)).body;
  assert.ok(counting.players[0].handOverAt > counting.now && !counting.players[0].minded);
  assert.equal((await takeBack(ann)).body.players[0].handOverAt, null);
  assert.equal((await handOver(ben)).status, 422);

  clock.skip(60_000);
  await handOver(ben);
  clock.skip(10_000);
  await site.tables.service.wake(table.id);
  await until(async () => (await table.look()).view.cardsDrawn === 1);
  assert.equal((await takeBack(ben)).status, 403);
  assert.equal((await takeBack(ann)).body.players[0].minded, false);
  await table.move(ben);
  assert.equal((await table.move(ann)).view.cardsDrawn, 3);
});

storeTest("a table is removed 30 days after its last move, and its link says so", async (store) => {
  const clock = testClock();
  await using site = await testSite(store, clock);
  const client = tablesClient(site.fetch);
  const [abandoned, played] = [await client.started(), await client.started()];
  await abandoned.table.move(abandoned.ann);
  await played.table.move(played.ann);
  clock.skip(29 * DAY);
  await removeAbandoned(site.database, clock());
  await abandoned.table.look();
  await played.table.move(played.ben);

  clock.skip(DAY + DAY / 24 + 1000);
  await removeAbandoned(site.database, clock());
  await played.table.look();
  const page = await site.fetch(`/t/${abandoned.table.id}`);
  assert.equal(page.status, 410);
  assert.match(await page.text(), /removed.*30 days/);
  assert.deepEqual(await site.database.query("SELECT 1 FROM table_log WHERE table_id = $1", [abandoned.table.id]), []);
});

storeTest("at every move the log is whole, and each earlier action is known when it is sent again", async (store) => {
  await using site = await testSite(store);
  const setup = { game: "candyland", options: { board: "classic", choosers: [0, 1] } };
  const { table, ann, ben } = await tablesClient(site.fetch).started(undefined, setup);
  await table.listen(ann);
  const sent = [];
  for (let now = await table.look(); sent.length < 14 && now.status === "playing";) {
    const token = now.players[0].awaited ? ann : ben;
    const [action] = (await table.look(token)).actions;
    for (const [id] of sent.entries().filter(([, sender]) => sender === token)) {
      assert.equal((await table.act(token, now.version, action, id)).body.version, now.version);
    }
    now = (await table.act(token, now.version, action, sent.push(token) - 1)).body;
    const numbers = (await table.log()).map(({ n }) => n);
    assert.deepEqual(numbers, Array.from({ length: now.events.at(-1).n }, (_, index) => index + 1));
  }
  assert.ok((await site.database.query("SELECT 1 FROM table_actions")).length > 0);
});
