// What one address can make grow is bounded, and another address is still served.
import assert from "node:assert/strict";
import { BotTimers } from "../../../server/tables/bot_timers.ts";
import { removeOldData } from "../../../server/upkeep.ts";
import { runScript, until } from "../../support/environment.ts";
import { storeTest } from "../../support/postgres.ts";
import { roomsClient } from "../../support/rooms.ts";
import { testSite } from "../../support/site.ts";
import { tablesClient, testClock } from "../../support/tables.ts";

const HOUR_MS = 60 * 60_000;
const NEW_TABLE = { body: { game: "candyland", seats: ["human", "human"] } };
const from = (site, address) => (path, init) => site.visitor(address)(path, init);

storeTest("an address has a share of the tables and the rooms, and admin deletes all that it made", async (store) => {
  await using site = await testSite({ ...store, MAX_TABLES_PER_ADDRESS: "2", MAX_ROOMS_PER_ADDRESS: "1" });
  const [greedy, other] = [from(site, "192.0.2.1"), from(site, "192.0.2.2")];
  const { id } = await tablesClient(greedy).create();
  await tablesClient(greedy).create();
  const room = await roomsClient(greedy).create();
  await room.join("Ann");
  const refusals = [
    await tablesClient(greedy).call("", NEW_TABLE),
    await room.post("tables", room.host, { game: "candyland" }),
    await roomsClient(greedy).call("", { body: {} }),
  ];
  assert.deepEqual(refusals.map(({ status, body }) => [status, body.params.limit]), [[429, 2], [429, 2], [429, 1]]);
  const kept = await tablesClient(other).create();
  await roomsClient(other).create();

  const admin = async (...args) =>
    (await runScript("cli/admin.ts", ["delete-many", "tables", `--like=${id}`, ...args], {
      DATA_DIR: site.settings.dataDir,
      ...store,
    })).stdout;
  assert.match(await admin("--unplayed", "--older-than", "1"), /would delete 0 tables/);
  assert.match(await admin("--unplayed", "--yes"), /Deleted 2 tables/);
  await kept.look();
  await tablesClient(greedy).create();
});

Deno.test("each table of a deal counts towards the limit a minute, and unknown options are not kept", async () => {
  await using site = await testSite();
  const room = await roomsClient(site.fetch).create();
  await Promise.all(Array.from({ length: 60 }, () => room.join()));
  const deal = () => room.post("tables", room.host, { game: "candyland", options: { padding: "x".repeat(60_000) } });
  for (let dealt = 0; dealt < 120; dealt += 15) {
    assert.doesNotMatch(JSON.stringify((await deal()).body.deal.options), /padding/);
    await room.ask("call-back");
  }
  assert.equal((await deal()).body.code, "request.tooMany.tables");
});

Deno.test("streams have a share for each address and a total, and one that ends frees its place", async () => {
  await using site = await testSite({ MAX_STREAMS: "3", MAX_STREAMS_PER_ADDRESS: "2" });
  const { id } = await tablesClient(site.fetch).create();
  const open = (address, table = id) => site.visitor(address)(`/api/tables/${table}/events`);
  assert.equal((await open("192.0.2.1", "nowhere")).status, 404);
  const opened = [];
  for (const last of [1, 1, 1, 2, 3]) opened.push(await open(`192.0.2.${last}`));
  assert.deepEqual(opened.map(({ status }) => status), [200, 200, 429, 200, 503]);
  await opened[0].body.cancel();
  assert.equal((await open("192.0.2.3")).status, 200);
});

Deno.test("a crowd of watchers is cut short and shuts no player out, who keeps their newest streams", async () => {
  await using site = await testSite();
  const { table, ann } = await tablesClient(site.fetch).started();
  for (let watcher = 0; watcher < 200; watcher++) await table.listen();
  assert.equal((await site.fetch(`/api/tables/${table.id}/events`)).status, 429);
  const tabs = [];
  while (tabs.length < 9) tabs.push(await table.listen(ann));
  await until(() => tabs[0].ended && tabs[8].states.length > 0);
  assert.equal(tabs.filter(({ ended }) => ended).length, 1);
});

storeTest(
  "a table where nobody has played goes after a week, and a room that nobody joined in 8 hours",
  async (store) => {
    const clock = testClock();
    await using site = await testSite(store, clock);
    const [tables, rooms] = [tablesClient(site.fetch), roomsClient(site.fetch)];
    const [unplayed, played] = [await tables.started(), await tables.started()];
    await played.table.move(played.ann);
    const [empty, onShow, joined] = [await rooms.create(), await rooms.create(), await rooms.create()];
    await joined.join("Ann");

    clock.skip(8.1 * HOUR_MS);
    await onShow.look();
    await removeOldData(site.database, clock());
    const statusOf = async ({ id, host }) => (await rooms.call(`/${id}`, { token: host })).status;
    assert.deepEqual(await Promise.all([empty, onShow, joined].map(statusOf)), [404, 200, 200]);
    await unplayed.table.look();
    clock.skip(7 * 24 * HOUR_MS);
    await removeOldData(site.database, clock());
    assert.equal((await tables.call(`/${unplayed.table.id}`)).status, 410);
    await played.table.look();
  },
);

Deno.test("a slow maze for a round is made once, however many ask at a time", async () => {
  await using site = await testSite();
  const room = await roomsClient(site.fetch).create();
  const body = { game: "maze", recipe: { columns: 60, rows: 60, outline: "star", algorithm: "wilson" } };
  const answers = await Promise.all([1, 2, 3].map(() => room.post("rounds", room.host, body)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 409, 409]);
});

Deno.test("an address keeps at most a quarter of the uploads' space", async () => {
  await using site = await testSite();
  const upload = (address, name) => {
    const body = new FormData();
    body.set("file", new File(["2 1\n0 0 1 0\n01 11\n"], name));
    return site.visitor(address)("/mazes", { method: "POST", body, headers: { Accept: "application/json" } });
  };
  await upload("192.0.2.1", "a.txt");
  await site.database.batch([{ sql: "UPDATE maze_makers SET stored_bytes = $1", values: [256 * 2 ** 20] }]);
  assert.equal((await (await upload("192.0.2.1", "b.txt")).json()).code, "request.tooManyKept.uploads");
  assert.equal((await upload("192.0.2.2", "b.txt")).status, 201);
});

storeTest(
  "kept moves stop new tables and later the games under way, for one address and then for all",
  async (store) => {
    await using site = await testSite({ ...store, MAX_MOVES: "1000" });
    const [greedy, other] = ["192.0.2.1", "192.0.2.2"].map((address) => tablesClient(from(site, address)));
    const [long, own, others] = [await greedy.create(), await greedy.started(), await other.started()];
    const statusesAt = async (moves) => {
      await site.database.batch([{ sql: "UPDATE tables SET version = $2 WHERE id = $1", values: [long.id, moves] }]);
      await site.tables.service.keptMoves.countMore();
      const moved = [own, others].map(async ({ table, ann, ben }) => {
        const { version, view: { turn } } = await table.look();
        return table.act([ann, ben][turn], version, { type: "draw", seat: turn });
      });
      const answers = await Promise.all([greedy.call("", NEW_TABLE), other.call("", NEW_TABLE), ...moved]);
      return answers.map(({ status }) => status);
    };
    assert.deepEqual(await statusesAt(200), [429, 201, 200, 200]);
    assert.deepEqual(await statusesAt(250), [429, 201, 429, 200]);
    assert.deepEqual(await statusesAt(1000), [429, 503, 429, 200]);
    assert.deepEqual(await statusesAt(1250), [429, 503, 429, 503]);
    assert.deepEqual(await statusesAt(1), [201, 201, 200, 200]);
  },
);

Deno.test("one address's bots do not keep another's waiting", async () => {
  const woken = [];
  const wake = (id) => new Promise(() => woken.push(id));
  const bots = new BotTimers({ botDelayMs: 0, clock: () => 0, isWatched: () => true, wake });
  const due = { version: 1, movedAt: 0, botRun: 0, turnSeconds: null, seats: [{ bot: "easy", awaitedSince: 0 }] };
  for (let table = 0; table < 100; table++) bots.noteCall(`greedy ${table}`, { ...due, maker: 1 });
  bots.noteCall("other", { ...due, maker: 2 });
  await until(() => woken.includes("other"));
  assert.equal(woken.length, 11);
});
