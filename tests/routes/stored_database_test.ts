import assert from "node:assert/strict";
import { join } from "node:path";
import sample from "../fixtures/1/database.json" with { type: "json" };
import { ROOT, runScript, tempFolder } from "../support/environment.ts";
import { postgresTest } from "../support/postgres.ts";
import { testSite } from "../support/site.ts";
import { tablesClient } from "../support/tables.ts";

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

postgresTest("a backup of format 1 is restored whole to PostgreSQL", async (store) => {
  assert.equal((await runScript("cli/admin.ts", ["restore", FILE], store)).code, 0);
  await assertOpensWhole(store);
});
