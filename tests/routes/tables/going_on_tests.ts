import assert from "node:assert/strict";
import { until } from "../../support/environment.ts";
import { storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";
import { browser, tablesClient, testClock } from "../../support/tables.ts";

const THREE = ["human", "human", "human"];
const names = ({ players }) => players.map(({ name }) => name);
const free = (table, token, seat) => table.post("requests", token, { type: "free-seat", seat });

function finish(table, tokens) {
  return until(async () => {
    for (const token of tokens) if ((await table.look(token)).actions.length > 0) await table.move(token);
    return (await table.look()).status === "over";
  });
}

storeTest("the host's role outlasts a reload, passes on after a minute, and returns with them", async (store) => {
  const clock = testClock();
  await using site = await testSite(store, clock);
  const hosted = await browser(site).create([...THREE, "human"]);
  const table = tablesClient(site.fetch).table(hosted.id);
  await hosted.sit("Ann");
  const [ben, cy] = [await table.sit("Ben"), await table.sit("Cy")];
  const [anns, bens] = [await hosted.listen(), await table.listen(ben)];
  clock.skip(120_000);
  await site.tables.broadcaster.streams.ping();
  await anns.close();
  await until(() => bens.states.at(-1).players[0].connected === false);
  assert.equal((await table.post("requests", ben, { type: "start" })).status, 403);

  clock.skip(61_000);
  await site.tables.broadcaster.streams.ping();
  await site.tables.broadcaster.refreshAll();
  await until(() => bens.states.at(-1).host);
  assert.equal((await table.post("requests", cy, { type: "start" })).status, 403);
  assert.equal((await table.post("requests", ben, { type: "start" })).body.status, "playing");
  assert.match((await free(table, ben, 0)).body.error, /once a bot is minding it/);

  assert.equal((await hosted.look()).host, true);
  await until(() => !bens.states.at(-1).host);
});

Deno.test("at a program's table, a watcher who takes freed seat 0 does not become the host", async () => {
  const clock = testClock();
  await using site = await testSite({}, clock);
  const { table, ann, ben } = await tablesClient(site.fetch).started();
  await free(table, ann, 0);
  const watcher = await table.sit("Wes");
  assert.deepEqual([(await table.look(watcher)).host, (await table.look(ben)).host], [false, true]);
  assert.equal((await free(table, watcher, 1)).status, 403);
  clock.skip(600_000);
  assert.equal((await free(table, watcher, 1)).status, 403, "nor by waiting until the others are away");
});

Deno.test("with two seats free, a player gets the one they ask for, or else the one with their name", async () => {
  await using site = await testSite();
  const table = await tablesClient(site.fetch).create(THREE);
  const [ann] = [await table.sit("Ann"), await table.sit("Ben"), await table.sit("Cy")];
  const sit = (body) => table.post("seats", null, body);
  await free(table, ann, 1);
  await free(table, ann, 2);
  assert.equal((await sit({ name: "cy" })).body.seat, 2);
  await free(table, ann, 2);
  assert.equal((await sit({ name: "Cyril", seat: 2 })).body.seat, 2);
  assert.match((await sit({ name: "Di", seat: 2 })).body.error, /Cyril has that seat/);
  assert.equal((await sit({ name: "Di", seat: 3 })).status, 422);
});

storeTest("a claim whose answer was lost can be sent again, and gets the same seat and token", async (store) => {
  await using site = await testSite(store);
  const table = await tablesClient(site.fetch).create();
  const ann = await table.sit("Ann");
  const { code } = (await table.post("codes", ann, { seat: 0 })).body;
  for (const claim of [{ name: "Ben" }, { code }]) {
    const body = { ...claim, key: crypto.randomUUID() };
    const [lost, again] = [await table.post("seats", null, body), await table.post("seats", null, body)];
    assert.deepEqual([again.status, again.body], [200, lost.body]);
    assert.deepEqual((await table.look(again.body.token)).seats, [again.body.seat]);
  }
  assert.match((await table.post("seats", null, { name: "Cy", key: "1" })).body.error, /16 random characters/);
});

Deno.test("a browser that never hears the answer to its claim has its seat after a reload", async () => {
  await using site = await testSite();
  const table = await tablesClient(site.fetch).create();
  const headers = { Cookie: (await site.fetch(`/t/${table.id}`)).headers.get("Set-Cookie").split(";")[0] };
  const { call } = tablesClient(site.fetch);
  await call(`/${table.id}/seats`, { headers, body: { name: "Ann" } });
  assert.deepEqual((await call(`/${table.id}`, { headers })).body.seats, [0]);
});

Deno.test("a seat is kept for the host, who can't be left out unless they choose to watch", async () => {
  await using site = await testSite();
  const hosted = await browser(site).create([{ kind: "human", name: "Ann", forHost: true }, "human", "easy"]);
  const table = tablesClient(site.fetch).table(hosted.id);
  await table.sit("Ben");
  assert.match((await table.post("seats", null, { name: "Cy" })).body.error, /full/);
  assert.match((await table.post("seats", null, { name: "Cy", seat: 0 })).body.error, /kept for the host/);
  assert.match((await hosted.post("requests", null, { type: "start" })).body.error, /Take your seat first/);
  await free(hosted, null, 0);
  assert.deepEqual(names((await hosted.post("requests", null, { type: "start" })).body), ["Ben", "Drizzle"]);
});

Deno.test("a bot goes on minding a seat that is freed, and its player is told and still finds the table", async () => {
  const clock = testClock();
  await using site = await testSite({ BOT_DELAY_MS: "60000" }, clock);
  const table = await tablesClient(site.fetch).create();
  const anns = browser(site);
  await anns.table(table.id).sit("Ann");
  const ben = await table.sit("Ben");
  clock.skip(60_000);
  await table.post("requests", ben, { type: "hand-over", seat: 0 });
  clock.skip(10_000);
  await site.tables.service.wake(table.id);
  await site.tables.service.wake(table.id);
  await table.move(ben);

  await free(table, ben, 0);
  clock.skip(60_000);
  await site.tables.service.wake(table.id);
  assert.equal((await table.look()).view.cardsDrawn, 3);
  assert.equal((await anns.table(table.id).look()).freed, "Ann");
  assert.match(await (await anns.visit("/")).text(), new RegExp(`${table.id}.*Seat freed`));
  await anns.table(table.id).sit("Ann");
  assert.equal((await anns.table(table.id).look()).freed, null);
});

Deno.test("a rematch leaves open the seat of someone who has gone, and can start without its host", async () => {
  const clock = testClock();
  await using site = await testSite({}, clock);
  const client = tablesClient(site.fetch);
  const table = await client.create(THREE, { game: "candyland", options: { ending: "any" } });
  const [ann, ben, cy] = [await table.sit("Ann"), await table.sit("Ben"), await table.sit("Cy")];
  await finish(table, [ann, ben, cy]);
  clock.skip(71_000);

  const next = client.table((await table.post("rematch", ben)).body.id);
  const lobby = await next.look(ben);
  assert.deepEqual([lobby.host, lobby.players.map(({ open }) => open)], [true, [true, false, true]]);
  assert.deepEqual((await next.look(cy)).seats, [2], "arriving late is enough");
  assert.deepEqual(names((await next.post("requests", ben, { type: "start" })).body), ["Ben", "Cy"]);
  assert.partialDeepStrictEqual(await next.look(ann), { freed: "Ann", host: false });
});

Deno.test("programs may give equal names, which are then told apart", async () => {
  await using site = await testSite();
  const table = await tablesClient(site.fetch).create([...THREE, "human", "human", "easy"]);
  for (const name of ["Ann", "ANN", "drizzle", "n".repeat(24), "N".repeat(24)]) await table.sit(name);
  assert.deepEqual(names(await table.look()), [
    "Ann",
    "ANN 2",
    "drizzle 2",
    "n".repeat(24),
    `${"N".repeat(22)} 2`,
    "Drizzle",
  ]);
});

Deno.test("a finished game can be taken up again, with its clock, but not once there is a rematch", async () => {
  await using site = await testSite();
  const setup = { game: "candyland", options: { ending: "any" }, turnSeconds: 15 };
  const { table, ann, ben } = await tablesClient(site.fetch).started(["human", "human", "human"], setup);
  const tokens = [ann, ben, await table.sit("Cy")];
  const playToTheEnd = async () => {
    let now = await table.look();
    while (now.status !== "over") now = await table.move(tokens[now.players.findIndex(({ awaited }) => awaited)]);
    return now.version;
  };
  const playOn = { type: "playOn", seat: 0 };
  const { status, players } = (await table.act(ann, await playToTheEnd(), playOn)).body;
  assert.deepEqual([status, players.filter(({ moveDueAt }) => moveDueAt).length], ["playing", 1]);
  assert.equal((await table.post("rematch", ben)).status, 409);

  const version = await playToTheEnd();
  await table.post("rematch", ben);
  assert.deepEqual((await table.look(ann)).actions, []);
  assert.equal((await table.act(ann, version, playOn)).body.code, "table.over");
});
