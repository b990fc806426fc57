import assert from "node:assert/strict";
import { Uptime } from "../../server/uptime.ts";
import { until } from "../support/environment.ts";
import { postgresTest, storeTest } from "../support/postgres.ts";
import { testSite } from "../support/site.ts";
import { tablesClient } from "../support/tables.ts";

storeTest("instances that find one gap together count it once", async (store) => {
  await using site = await testSite(store);
  await site.database.batch([{ sql: "UPDATE uptime SET alive_at = alive_at - 600000" }]);
  const instances = [new Uptime(site.database), new Uptime(site.database)];
  await Promise.all(instances.map((uptime) => uptime.beat()));
  for (const uptime of instances) assert.equal(Math.floor(uptime.lostMs() / 600_000), 1);
});

postgresTest("a turn clock stops while the database is down, and a stream hears of it", async (store, cluster) => {
  await using site = await testSite(store);
  const { table } = await tablesClient(site.fetch).started(undefined, { game: "candyland", turnSeconds: 600 });
  const stream = await table.listen();
  const dueAt = () => stream.states.at(-1)?.players[0].moveDueAt;
  const before = await until(dueAt);
  await cluster.stop();
  await new Promise((resume) => setTimeout(resume, 2500));
  await cluster.start();
  await until(() => dueAt() >= before + 2500);
});
