// A room and the tables that it has been dealt out to.
import assert from "node:assert/strict";
import { storeTest } from "../../support/postgres.ts";
import { roomsClient } from "../../support/rooms.ts";
import { testSite } from "../../support/site.ts";
import { stillClock, tablesClient } from "../../support/tables.ts";

async function dealtRoom(store = {}) {
  const clock = stillClock();
  const site = await testSite({ BOT_DELAY_MS: "0", ...store }, clock);
  const room = await roomsClient(site.fetch).create();
  const tokens = { Ann: await room.join("Ann"), Ben: await room.join("Ben"), Cy: await room.join("Cy") };
  const options = { board: "short", ending: "any" };
  const { deal } = (await room.post("tables", room.host, { game: "candyland", options })).body;
  const client = tablesClient(site.fetch);
  const table = client.table(deal.tables[0].id);
  const inSeatOrder = (await table.look()).players.map(({ name }) => tokens[name]);
  return { site, clock, room, client, table, tokens, inSeatOrder, [Symbol.asyncDispose]: site[Symbol.asyncDispose] };
}

const namesAt = async (table) => (await table.look()).players.map(({ name }) => name);

Deno.test("the room's host hosts its tables, and no pupil ever does", async () => {
  await using lesson = await dealtRoom();
  const { clock, room, table, inSeatOrder: [first, second] } = lesson;
  const ask = async (token, request) => (await table.post("requests", token, request)).status;
  clock.skip(120_000);
  assert.deepEqual([(await table.look(first)).host, (await table.look(room.host)).host], [false, true]);
  for (const request of [{ type: "free-seat", seat: 1 }, { type: "set-clock", turnSeconds: 15 }]) {
    assert.deepEqual([await ask(first, request), await ask(room.host, request)], [403, 200]);
  }

  const names = await namesAt(table);
  assert.equal((await table.post("seats", null, { name: "Stranger" })).body.code, "table.roomOnly");
  assert.equal((await table.post("seats", second, { name: "Rude" })).status, 200);
  assert.deepEqual(await namesAt(table), names);
});

storeTest("renaming and removing reach the tables, and the removed pupil is told", async (store) => {
  await using lesson = await dealtRoom(store);
  const { site, room, table, tokens: { Ben: ben } } = lesson;
  const { seats: [seat] } = await table.look(ben);
  const { code } = (await table.post("codes", ben, { seat })).body;
  const moved = (await table.post("seats", null, { code })).body.token;
  await room.ask("rename", { player: 2, name: "Benny" });
  assert.deepEqual((await namesAt(table)).sort(), ["Ann", "Benny", "Cy"]);

  await room.ask("remove", { player: 2 });
  const { seats, freed, players } = await table.look(moved);
  assert.deepEqual([seats, freed, players[seat].bot, players[seat].name], [[], "Benny", "normal", "Drizzle"]);
  assert.equal((await table.post("requests", moved, { type: "free-seat", seat: 0 })).status, 401);
  assert.equal((await room.post("requests", ben, { type: "end" })).body.code, "room.removed");
  const page = await site.fetch(`/t/${table.id}`, { headers: { Authorization: `Bearer ${ben}` } });
  assert.equal(page.headers.get("Location"), `/r/${room.id}`);

  const shown = (await room.ask("made-up-names", { on: true })).players.map(({ name }) => name);
  assert.deepEqual((await namesAt(table)).sort(), [...shown, "Drizzle"].sort());
});

Deno.test("Back to tables finds a rematch, which starts at once and has the same host", async () => {
  await using lesson = await dealtRoom();
  const { clock, room, client, table, inSeatOrder } = lesson;
  for (let now = await table.look(); now.status !== "over";) {
    now = await table.move(inSeatOrder[now.players.findIndex(({ awaited }) => awaited)]);
  }
  clock.skip(120_000);
  const { id } = (await table.post("rematch", inSeatOrder[0])).body;
  const { status, host, players } = await client.table(id).look(room.host);
  assert.deepEqual([status, host, players.map(({ minded }) => minded)], ["playing", true, [false, true, true]]);
  await room.ask("call-back");
  await room.ask("back-to-tables");
  assert.equal((await room.look(inSeatOrder[1])).deal.tables[0].id, id);
});

Deno.test("a table's clock and its minute wait while the room is called back", async () => {
  await using lesson = await dealtRoom();
  const { site, clock, room, table, inSeatOrder: [first] } = lesson;
  await table.post("requests", room.host, { type: "set-clock", turnSeconds: 15 });
  await room.start();
  // A page that was still loading as the call came.
  await table.look(first);
  clock.skip(300_000);
  await site.tables.service.wake(table.id);
  await room.ask("back-to-tables");
  const { events, players: [{ moveDueAt, handOverAllowedAt }], now } = await table.look(first);
  assert.deepEqual([events, moveDueAt - now, handOverAllowedAt - now], [[], 15_000, 60_000]);
});

Deno.test("a table that was dealt in format 3 is hosted by its room's host, and follows the room", async () => {
  await using lesson = await dealtRoom();
  const { site, room, table } = lesson;
  const added = ["$.roomHost", "$.lostMs", ...[0, 1, 2].map((seat) => `$.seats[${seat}].member`)];
  await site.database.batch([{
    sql: `UPDATE tables SET data = json_set(json_remove(data, '${added.join("', '")}'), '$.format', 3)`,
  }]);
  assert.equal((await table.look(room.host)).host, true);
  await room.ask("remove", { player: 1 });
  assert.deepEqual((await namesAt(table)).sort(), ["Ben", "Cy", "Drizzle"]);
});
