import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { backUp } from "../../cli/admin/backups.ts";
import { writeMaze } from "../../lib/maze/mod.ts";
import { readBuiltInFiles } from "../../server/mazes/built_in_files.ts";
import { builtInMazes } from "../../server/mazes/library.ts";
import { DAY_MS, forgetOldSenders, senderOf } from "../../server/mazes/senders.ts";
import { deleteUpload, listUploads, storeMaze } from "../../server/mazes/store.ts";
import { EXAMPLE, load } from "../lib/maze/examples.ts";
import { tempFolder } from "../support/environment.ts";
import { storeTest } from "../support/postgres.ts";
import { startServer } from "../support/server.ts";
import { testSite } from "../support/site.ts";

let uploads = 0;
const newUpload = () => ({ ...load(EXAMPLE), name: `Spiral ${++uploads}`, owner: "me" });
/** Space for two copies of the example, and not for three. */
const TWO = 600;

Deno.test("every built-in maze is in the native form and can be solved", () => {
  const files = readBuiltInFiles();
  assert.equal(builtInMazes().length, files.size);
  for (const { card, maze, notices } of builtInMazes()) {
    assert.deepEqual(notices, [], card.id);
    assert.equal(new TextDecoder().decode(writeMaze(maze)), files.get(`${card.id}.txt`));
  }
});

storeTest(
  "an address has a daily allowance, which deleting does not restore but the next day does",
  async (settings) => {
    await using site = await testSite(settings);
    const { database } = site;
    const store = (address, now) =>
      storeMaze(
        database,
        newUpload(),
        { address, mark: null, keptBytes: 2 ** 30, dailyBytes: TWO, totalBytes: 1e6 },
        now,
      );
    const [first, second] = [await store("a", 0), await store("a", 1)];
    assert.ok(second.id && await deleteUpload(database, first.id, "me"));
    assert.deepEqual(await store("a", DAY_MS - 1), { over: "daily" });
    assert.ok((await store("b", DAY_MS - 1)).id);
    assert.ok((await store("a", DAY_MS)).id);
  },
);

storeTest("an address is counted under a random key, which is gone once its day is over", async (settings) => {
  await using site = await testSite(settings);
  const { database } = site;
  await storeMaze(database, newUpload(), {
    address: "a",
    mark: null,
    keptBytes: 2 ** 30,
    dailyBytes: TWO,
    totalBytes: TWO,
  }, 0);
  const [{ sender }] = await database.query("SELECT sender FROM maze_daily_use");
  await forgetOldSenders(database, DAY_MS - 1);
  assert.equal(await senderOf(database, "a", 0), sender);
  await forgetOldSenders(database, DAY_MS);
  assert.deepEqual(
    [...await database.query("SELECT day FROM maze_daily_use UNION SELECT day FROM maze_daily_keys")],
    [],
  );
  const racing = await Promise.all([1, 2, 3].map(() => senderOf(database, "a", 0)));
  assert.deepEqual([new Set(racing).size, racing.includes(sender)], [1, false]);
});

Deno.test("an upgrade wipes the hashes that had no key, and a backup holds no key", async () => {
  using folder = tempFolder();
  const [path, backup] = [`${folder.path}/rainy-day.sqlite`, `${folder.path}/backup.sqlite`];
  const count = (file, table) => {
    using database = new DatabaseSync(file);
    return database.prepare(`SELECT count(*) AS n FROM ${table}`).get().n;
  };
  Deno.copyFileSync(new URL("../fixtures/1/database.sqlite", import.meta.url), path);
  assert.ok(count(path, "maze_daily_use") > 0);
  await using site = await testSite({ DATA_DIR: folder.path });
  assert.equal(count(path, "maze_daily_use"), 0);
  await senderOf(site.database, "a", Math.floor(Date.now() / DAY_MS));
  await backUp(site.database, backup);
  assert.deepEqual([path, backup].map((file) => count(file, "maze_daily_keys")), [1, 0]);
});

storeTest("racing uploads cannot pass the site's total, and deleting one frees its space", async (settings) => {
  await using site = await testSite(settings);
  const { database } = site;
  const store = (address) =>
    storeMaze(database, newUpload(), { address, mark: null, keptBytes: 2 ** 30, dailyBytes: 1e6, totalBytes: TWO }, 0);
  const results = await Promise.all(["a", "b", "c"].map(store));
  assert.deepEqual(results.flatMap(({ over }) => over ?? []), ["total"]);
  const { id } = results.find(({ id }) => id);
  assert.equal(await deleteUpload(database, id, "someone else"), false);
  assert.equal((await store("c")).over, "total");
  await deleteUpload(database, id, "me");
  assert.ok((await store("c")).id);
  assert.equal((await listUploads(database, "me")).length, 2);
});

storeTest("the same upload, however often it races itself, is stored and charged once", async (settings) => {
  await using site = await testSite(settings);
  const store = (upload) =>
    storeMaze(
      site.database,
      upload,
      { address: "a", mark: null, keptBytes: 2 ** 30, dailyBytes: TWO, totalBytes: TWO },
      0,
    );
  const upload = newUpload();
  const [first, ...others] = await Promise.all(Array.from({ length: 5 }, () => store(upload)));
  assert.deepEqual(others, Array(4).fill({ id: first.id }));
  const theirs = await store({ ...upload, owner: "someone else" });
  assert.ok(theirs.id && theirs.id !== first.id);
  assert.deepEqual(await store(newUpload()), { over: "total" });
  assert.deepEqual(await store(upload), first);
});

storeTest("an upload survives a killed server", async (settings) => {
  await using server = await startServer(settings);
  const body = new FormData();
  body.set("file", new Blob([EXAMPLE]), "spiral.txt");
  const response = await fetch(new URL("/mazes", server.url), {
    method: "POST",
    body,
    headers: { Accept: "application/json" },
  });
  const { id } = await response.json();
  await server.stop("SIGKILL");
  await server.start();
  assert.equal(await (await fetch(new URL(`/mazes/${id}.txt`, server.url))).text(), EXAMPLE);
});
