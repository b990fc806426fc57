import assert from "node:assert/strict";
import { removeAbandoned } from "../../../server/tables/store.ts";
import { storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";
import { browser, tablesClient, testClock } from "../../support/tables.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

Deno.test("only the host puts a table on the TV, which opens every seat and makes the others hands", async () => {
  await using site = await testSite();
  const tv = await browser(site).create([{ kind: "human", forHost: true }, "human"]);
  const table = tablesClient(site.fetch).table(tv.id);
  const ann = await table.sit("Ann");
  assert.equal((await table.post("requests", ann, { type: "show-on-tv" })).status, 403);
  assert.equal((await table.look(ann)).screen, "whole");

  const { screen, players } = (await tv.post("requests", null, { type: "show-on-tv" })).body;
  assert.deepEqual([screen, players.filter(({ open, forHost }) => open && !forHost).length], ["tv", 5]);
  await table.sit("Ben");
  assert.deepEqual(await table.look(ann).then(({ screen, status }) => [screen, status]), ["hand", "waiting"]);
  await tv.post("requests", null, { type: "start" });
  assert.equal((await tv.post("requests", null, { type: "show-on-tv" })).status, 409);
});

storeTest("the first link leads to the latest rematch, after the tables between have been removed", async (store) => {
  const clock = testClock();
  await using site = await testSite(store, clock);
  const client = tablesClient(site.fetch);
  const { table: first, ann, ben } = await client.started(["human", "human"], { game: "monopoly" });
  const ids = [first.id];
  for (let game = 0; game < 4; game++) {
    const table = client.table(ids.at(-1));
    // Ben is expected at each rematch, and opening it seats him.
    const { version } = await table.look(ben);
    assert.equal((await table.act(ben, version, { type: "leave", seat: 1 })).status, 200);
    clock.skip(20 * DAY_MS);
    await removeAbandoned(site.database, clock());
    ids.push((await table.post("rematch", ann)).body.id);
    await client.table(ids.at(-1)).look(ben);
    await client.table(ids.at(-1)).move(
      await client.table(ids.at(-1)).look().then(({ view }) => [ann, ben][view.turn]),
    );
  }
  assert.equal((await client.call(`/${ids[1]}`)).status, 410);
  const { status, headers } = await site.fetch(`/t/${first.id}?screen=tv`);
  assert.deepEqual([status, headers.get("Location")], [303, `/t/${ids.at(-1)}?screen=tv`]);
});
