import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { until } from "../../support/environment.ts";
import { testSite } from "../../support/site.ts";
import { tablesClient, testClock } from "../../support/tables.ts";

Deno.test("bots rest while nobody watches or asks, and resume when someone does", async () => {
  const clock = testClock();
  await using site = await testSite({ BOT_DELAY_MS: "10" }, clock);
  const table = await tablesClient(site.fetch).create(["normal", "normal", "normal", "normal"], { game: "monopoly" });
  const version = async () => (await site.database.query("SELECT version FROM tables"))[0].version;
  const movesOn = async () => {
    const from = await version();
    await until(async () => await version() > from + 3, "the bots to move");
  };
  const rests = async () => {
    const from = await version();
    await delay(150);
    // One move may have been on its way.
    assert.ok(await version() <= from + 1);
  };

  await rests();
  await table.look();
  await movesOn();
  clock.skip(31_000);
  await rests();

  const stream = await table.listen();
  clock.skip(31_000);
  await movesOn();
  await stream.close();
  await until(() => !site.tables.broadcaster.watched(table.id));
  await rests();
});
