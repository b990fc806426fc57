import assert from "node:assert/strict";
import { wakeTime } from "../../../lib/tables/play.ts";
import { until } from "../../support/environment.ts";
import { storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";
import { browser, tablesClient, testClock } from "../../support/tables.ts";

storeTest("play starts when no seat is open, and a latecomer watches", async (store) => {
  await using site = await testSite(store);
  const table = await tablesClient(site.fetch).create(["human", "normal", "human"]);
  const ann = await table.sit("Ann");
  const waiting = await table.look(ann);
  assert.deepEqual([waiting.status, waiting.view, waiting.actions], ["waiting", null, []]);
  assert.equal((await table.act(ann, waiting.version, { type: "draw", seat: 0 })).status, 409);

  assert.equal((await table.post("seats", null, { name: "Ben" })).body.seat, 2);
  assert.deepEqual((await table.look(ann)).actions, [{ type: "draw", seat: 0 }]);
  const watching = await table.look();
  assert.deepEqual([watching.status, watching.actions, watching.seats], [
    "playing",
    [],
    [],
  ]);
});

storeTest("only the host adds seats and bots, frees a seat, or starts with fewer", async (store) => {
  await using site = await testSite(store);
  const hosted = await browser(site).create(["human", "human", "human"]);
  const guest = browser(site).table(hosted.id);
  const ask = (table, request) => table.post("requests", null, request);
  await guest.sit("Pest");
  for (const type of ["add-seat", "start", "add-bot"]) assert.equal((await ask(guest, { type, seat: 1 })).status, 403);
  assert.match((await ask(hosted, { type: "start" })).body.error, /2 players/);

  await ask(hosted, { type: "free-seat", seat: 0 });
  assert.ok((await guest.look()).players.every(({ open }) => open));
  await ask(hosted, { type: "add-seat" });
  await hosted.sit("Ann");
  await ask(hosted, { type: "add-bot", seat: 3 });
  const { status, players } = (await ask(hosted, { type: "start" })).body;
  assert.deepEqual([status, players.map(({ name, bot }) => [name, bot])], ["playing", [["Ann", null], [
    "Drizzle",
    "normal",
  ]]]);
});

storeTest("one browser holds a parent's and a child's seats, and its home page lists the table", async (store) => {
  await using site = await testSite(store);
  const family = browser(site);
  const table = await family.create();
  await table.sit("<i>Mum");
  await table.sit("Tot");
  assert.deepEqual((await table.move()).seats, [0, 1]);
  assert.deepEqual((await table.look()).actions, [{ type: "draw", seat: 1 }]);

  const home = await (await family.visit("/")).text();
  assert.ok(home.includes(`href="/t/${table.id}"`) && home.includes("&lt;i>Mum") && !home.includes("<i>Mum"));
  assert.ok(!(await (await site.fetch("/")).text()).includes(table.id));
});

storeTest("a person's piece cannot be taken, and a bot's can", async (store) => {
  await using site = await testSite(store);
  const table = await tablesClient(site.fetch).create(["human", "human", "normal"]);
  const [first, , bots] = (await table.look()).players.map(({ piece }) => piece);
  await table.post("seats", null, { name: "Ann", piece: bots });
  assert.equal((await table.look()).players[2].piece, first);
  assert.match((await table.post("seats", null, { name: "Ben", piece: bots })).body.error, /Ann has that piece/);
  assert.equal((await table.post("seats", null, { name: "Ben", piece: "anvil" })).status, 422);
});

storeTest("a code moves a seat once, within ten minutes, and the old token stops working", async (store) => {
  const clock = testClock();
  await using site = await testSite(store, clock);
  const { table, ann, ben } = await tablesClient(site.fetch).started();
  assert.equal((await table.post("codes", ben, { seat: 0 })).status, 403);
  const expired = (await table.post("codes", ann, { seat: 0 })).body;
  clock.skip(10 * 60_000);
  assert.equal((await table.post("seats", null, expired)).status, 403);

  const { version } = await table.look();
  const { code } = (await table.post("codes", ann, { seat: 0 })).body;
  const moved = (await table.post("seats", null, { code: `${code.slice(0, 3)} ${code.slice(3)}` })).body;
  assert.equal((await table.post("seats", null, { code })).status, 403);
  assert.equal((await table.act(ann, version, { type: "draw", seat: 0 })).status, 401);
  assert.equal((await table.act(moved.token, version, { type: "draw", seat: 0 })).status, 200);
});

storeTest("bots finish a game with a person, the log has it all, and a rematch keeps the seats", async (store) => {
  await using site = await testSite({ ...store, BOT_DELAY_MS: "0" });
  const client = tablesClient(site.fetch);
  const table = await client.create(["human", "easy"], { game: "candyland", options: { ending: "any" } });
  const ann = await table.sit("Ann");
  assert.equal((await table.post("rematch", ann)).status, 409);
  const over = await until(async () => {
    const answer = await table.look(ann);
    if (answer.actions.length > 0) await table.move(ann);
    return answer.status === "over" && answer;
  });

  const log = await table.log();
  assert.deepEqual(log.map(({ n }) => n), log.map((_, index) => index + 1));
  assert.equal(log.filter(({ type }) => type === "drew").length, over.view.cardsDrawn);
  assert.deepEqual(log.slice(-over.events.length), over.events);

  const [first, second] = await Promise.all([table.post("rematch", ann), table.post("rematch", ann)]);
  assert.deepEqual([second.body.id, (await table.look()).rematch], [first.body.id, first.body.id]);
  const next = await client.table(first.body.id).look(ann);
  assert.deepEqual([next.options.ending, next.view.cardsDrawn, next.actions.length], ["any", 0, 1]);
});

Deno.test("someone who comes back to a seat, by a code or once it is freed, has a whole minute to move", async () => {
  const clock = testClock();
  await using site = await testSite({}, clock);
  const { table, ann, ben } = await tablesClient(site.fetch).started();
  const handOver = async () => (await table.post("requests", ben, { type: "hand-over", seat: 0 })).status;

  const { body: code } = await table.post("codes", ann, { seat: 0 });
  clock.skip(61_000);
  const { token } = (await table.post("seats", null, code)).body;
  assert.equal(await handOver(), 422);

  await table.post("requests", token, { type: "free-seat", seat: 0 });
  clock.skip(61_000);
  await table.sit("Ann");
  assert.equal(await handOver(), 422);
  clock.skip(61_000);
  assert.equal(await handOver(), 200);
});

Deno.test("bots that have come to rest play on when a person sits down", async () => {
  await using site = await testSite({ BOT_DELAY_MS: "60000" });
  const host = browser(site);
  const table = await host.create(["normal", "normal"]);
  await site.database.query("UPDATE tables SET data = json_set(data, '$.botRun', 10000)");
  const botIsDue = async () => wakeTime(await site.tables.service.read(table.id), 0) !== null;

  await table.post("requests", null, { type: "free-seat", seat: 1 });
  assert.equal(await botIsDue(), false);
  await table.sit("Ann");
  assert.equal(await botIsDue(), true);
});

storeTest("a host who has lost their device gets back in once a bot is minding their seat", async (store) => {
  const clock = testClock();
  await using site = await testSite({ ...store, BOT_DELAY_MS: "60000" }, clock);
  const { table, ben } = await tablesClient(site.fetch).started();
  const ask = (type) => table.post("requests", ben, { type, seat: 0 });
  assert.equal((await ask("free-seat")).status, 403);
  clock.skip(60_000);
  await ask("hand-over");
  clock.skip(10_000);
  await site.tables.service.wake(table.id);

  assert.equal((await ask("free-seat")).status, 200);
  const { players } = await table.look(await table.sit("Ann"));
  assert.deepEqual([players[0].yours, players[0].minded], [true, false]);
});
