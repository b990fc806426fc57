import assert from "node:assert/strict";
import { join } from "node:path";
import sample from "../../fixtures/1/database.json" with { type: "json" };
import rooms2 from "../../fixtures/2/rooms.json" with { type: "json" };
import tables2 from "../../fixtures/2/tables.json" with { type: "json" };
import lessons3 from "../../fixtures/3/lessons.json" with { type: "json" };
import rooms3 from "../../fixtures/3/rooms.json" with { type: "json" };
import tables3 from "../../fixtures/3/tables.json" with { type: "json" };
import { ROOT, runScript, tempFolder } from "../../support/environment.ts";
import { postgresTest, storeTest } from "../../support/postgres.ts";
import { roomsClient } from "../../support/rooms.ts";
import { testSite } from "../../support/site.ts";
import { tablesClient } from "../../support/tables.ts";

const FILE = join(ROOT, "tests", "fixtures", "1", "database.sqlite");

async function assertOpensWhole(settings) {
  // On the day that it was made, or its tables would be removed as abandoned.
  await using site = await testSite(settings, () => sample.madeAt);
  const text = async (path) => (await site.fetch(path, { headers: { Cookie: `rainy_day=${sample.cookie}` } })).text();
  assert.equal(await text(`/mazes/${sample.upload}.txt`), "3 2\n0 0 2 1\n00 01 10\n11 01 11\n");
  assert.match(await text("/mazes"), /Şamil's maze/);
  assert.match(await text("/"), /Zoë, Ben/);

  for (const { id, token, view, events } of sample.tables) {
    const table = tablesClient(site.fetch).table(id);
    assert.partialDeepStrictEqual((await table.look(token)).view, view);
    assert.equal((await table.log()).length, events);
    assert.equal((await site.fetch(`/t/${id}`)).status, 200);
    await table.move(token);
  }
}

Deno.test("a database of format 1 opens whole, and its games go on", async () => {
  using folder = tempFolder();
  Deno.copyFileSync(FILE, join(folder.path, "rainy-day.sqlite"));
  await assertOpensWhole({ DATA_DIR: folder.path });
});

Deno.test("tables of format 2 open with their kept seats, their freed players and their host", async () => {
  using folder = tempFolder();
  Deno.copyFileSync(join(ROOT, "tests", "fixtures", "2", "tables.sqlite"), join(folder.path, "rainy-day.sqlite"));
  await using site = await testSite({ DATA_DIR: folder.path }, () => tables2.madeAt);
  const client = tablesClient(site.fetch);
  const { id, tokens: { ann, ben, cy } } = tables2.playing;
  const table = client.table(id);
  assert.equal((await table.look(ann)).freed, "Ann");
  assert.deepEqual([(await table.look(cy)).host, (await table.look(ben)).host], [false, true]);
  assert.equal((await table.move(cy)).view.cardsDrawn, 1);
  assert.partialDeepStrictEqual((await client.table(tables2.waiting.id).look()).players, [{
    name: "Zoë",
    forHost: true,
  }]);
});

Deno.test("a stored room opens with its points and results, and its race goes on", async () => {
  using folder = tempFolder();
  Deno.copyFileSync(join(ROOT, "tests", "fixtures", "2", "rooms.sqlite"), join(folder.path, "rainy-day.sqlite"));
  await using site = await testSite({ DATA_DIR: folder.path }, () => rooms2.madeAt);
  const room = roomsClient(site.fetch).room(rooms2.room);
  assert.partialDeepStrictEqual((await room.look()).players, [
    { name: "Zoë", points: 100, moves: 0 },
    { name: "Ben", points: 90, moves: 5 },
  ]);
  assert.equal(await room.walk(rooms2.tokens.ben), 10);
  const results = await site.fetch(`/api/rooms/${room.id}/results.csv`, {
    headers: { Authorization: `Bearer ${room.host}` },
  });
  assert.match(await results.text(), /"Zoë",100,100,1,1,10\r\n"Ben",90,90,2,1,10/);
});

Deno.test("equal names in a table of format 1 are told apart", async () => {
  using folder = tempFolder();
  Deno.copyFileSync(FILE, join(folder.path, "rainy-day.sqlite"));
  await using site = await testSite({ DATA_DIR: folder.path }, () => sample.madeAt);
  await site.database.query(
    "UPDATE tables SET data = json_set(data, '$.seats[0].name', 'Ann', '$.seats[1].name', 'ann')",
  );
  const { players } = await tablesClient(site.fetch).table(sample.tables[0].id).look();
  assert.deepEqual(players.map(({ name }) => name), ["Ann", "ann 2"]);
});

postgresTest("a backup of format 1 is restored whole to PostgreSQL", async (store) => {
  assert.equal((await runScript("cli/admin.ts", ["restore", FILE], store)).code, 0);
  await assertOpensWhole(store);
});

Deno.test("a room of format 2 opens with its table of format 4, its removed player and its lost time", async () => {
  using folder = tempFolder();
  Deno.copyFileSync(join(ROOT, "tests", "fixtures", "3", "rooms.sqlite"), join(folder.path, "rainy-day.sqlite"));
  await using site = await testSite({ DATA_DIR: folder.path }, () => rooms3.madeAt);
  const room = roomsClient(site.fetch).room(rooms3.room);
  const { race, players, deal } = await room.look();
  assert.deepEqual([race.title, players.map(({ points }) => points)], ["Maze", [100, 20]]);
  assert.equal((await room.post("requests", rooms3.tokens.cy, { type: "end" })).body.code, "room.removed");
  const table = await tablesClient(site.fetch).table(deal.tables[0].id).look(room.host);
  assert.deepEqual([table.host, table.players.map(({ name }) => name).sort()], [true, ["Ben", "Drizzle", "Zoë"]]);
});

Deno.test("a table whose latest moves are in its own row opens with its whole log, and knows those moves", async () => {
  using folder = tempFolder();
  Deno.copyFileSync(join(ROOT, "tests", "fixtures", "3", "tables.sqlite"), join(folder.path, "rainy-day.sqlite"));
  await using site = await testSite({ DATA_DIR: folder.path }, () => tables3.madeAt);
  const table = tablesClient(site.fetch).table(tables3.id);
  assert.equal((await table.log()).length, tables3.events);
  const { version, actions: [action] } = await table.look(tables3.tokens.ben);
  for (const id of [1, 7]) {
    assert.equal((await table.act(tables3.tokens.ben, version, action, id)).body.version, version);
  }
  assert.equal((await table.move(tables3.tokens.ben)).view.cardsDrawn, 10);
});

storeTest("restored homework has its tasks, its work and its personal codes", async (store) => {
  using folder = tempFolder();
  const variables = { DATA_DIR: folder.path, ...store };
  const backup = join(ROOT, "tests", "fixtures", "3", "lessons.sqlite");
  assert.equal((await runScript("cli/admin.ts", ["restore", backup], variables)).code, 0);
  await using site = await testSite(variables, () => lessons3.madeAt);
  const api = roomsClient(site.fetch);
  const room = api.room(lessons3.room);
  const { token } = await api.expect(200, "/join", { body: { code: lessons3.slips[1].code } });
  await room.walk(token, 1, 1);
  const cells = (await room.grid()).players.map(({ tasks }) =>
    tasks.slice(0, 2).map(({ status, hints }) => [status, hints])
  );
  assert.deepEqual(cells, [[["done", 0], ["new", 0]], [["new", 0], ["done", 1]]]);
});
