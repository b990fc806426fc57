import assert from "node:assert/strict";
import { join } from "node:path";
import { runScript, tempFolder, until } from "../support/environment.ts";
import { postgresTest, storeTest } from "../support/postgres.ts";
import { roomsOn, startRace } from "../support/rooms.ts";
import { startServer } from "../support/server.ts";
import { clientOf } from "../support/tables.ts";

const MAZE = "2 1\n0 0 1 0\n01 11\n";

async function siteInUse(store) {
  const server = await startServer(store);
  const form = new FormData();
  form.set("file", new File([MAZE], "tiny.txt"));
  const uploaded = await fetch(`${server.url}/mazes`, { method: "POST", body: form, redirect: "manual" });
  const game = await clientOf(server).started();
  await game.table.move(game.ann);
  const admin = (...args) => runScript("cli/admin.ts", args, { DATA_DIR: server.dataDir, ...store });
  return Object.assign(server, game, { admin, mazeId: uploaded.headers.get("Location").split("/").at(-1) });
}

storeTest("the operator lists and deletes uploads and tables on a running site", async (store) => {
  await using site = await siteInUse(store);
  assert.match((await site.admin("uploads")).stdout, new RegExp(`${site.mazeId} .* tiny`));
  const [listed] = JSON.parse((await site.admin("tables", "--json")).stdout);
  assert.deepEqual([listed.id, listed.status, listed.players], [site.table.id, "playing", ["Ann", "Ben"]]);

  await site.admin("delete-upload", `${site.url}/maze/${site.mazeId}`);
  await site.admin("delete-table", site.table.id);
  assert.equal((await fetch(`${site.url}/mazes/${site.mazeId}.txt`)).status, 404);
  assert.equal((await fetch(`${site.url}/t/${site.table.id}`)).status, 410);
  const again = await site.admin("delete-table", site.table.id);
  assert.deepEqual([again.code, again.stderr], [1, `There is no table ${site.table.id}.\n`]);
});

storeTest("a backup of a running site is restored over it, and play goes on from there", async (store) => {
  using folder = tempFolder();
  const file = join(folder.path, "backup.sqlite");
  await using site = await siteInUse(store);
  const log = await site.table.log();
  assert.match((await site.admin("backup", file)).stdout, /1 upload and 1 table/);
  assert.match((await site.admin("backup", file)).stderr, /exists already/);

  await site.table.move(site.ben);
  await site.admin("delete-upload", site.mazeId);
  const stream = await site.table.listen(site.ann);
  assert.match((await site.admin("restore", file)).stderr, /--replace/);
  assert.equal((await site.admin("restore", file, "--replace")).code, 0);

  assert.deepEqual(await site.table.log(), log);
  assert.equal(await (await fetch(`${site.url}/mazes/${site.mazeId}.txt`)).text(), MAZE);
  await until(() => stream.ended, "readers of the lost move to be sent back for the restored table");
  assert.equal((await site.table.move(site.ben)).view.cardsDrawn, 2);
});

postgresTest("a backup moves a site from SQLite to PostgreSQL", async (store) => {
  using folder = tempFolder();
  const file = join(folder.path, "backup.sqlite");
  await using before = await siteInUse({});
  await before.admin("backup", file);
  assert.match((await runScript("cli/admin.ts", ["restore", file], store)).stdout, /Restored 1 upload and 1 table/);

  await using after = await startServer(store);
  assert.equal(await (await fetch(`${after.url}/mazes/${before.mazeId}.txt`)).text(), MAZE);
  assert.equal((await clientOf(after).table(before.table.id).move(before.ben)).view.cardsDrawn, 2);
});

Deno.test("a file that is no backup is refused, and the site keeps what it had", async () => {
  using folder = tempFolder();
  await using site = await siteInUse({});
  const file = join(folder.path, "backup.sqlite");
  await site.admin("backup", file);
  for (const content of [Deno.readFileSync(file).slice(0, 9000), new Uint8Array(), new TextEncoder().encode(MAZE)]) {
    Deno.writeFileSync(file, content);
    assert.match((await site.admin("restore", file, "--replace")).stderr, /cannot be restored: .*Nothing was changed/);
  }
  assert.equal((await site.table.look()).view.cardsDrawn, 1);
});

storeTest("admin lists and deletes a room, and a backup brings it back in mid-race", async (store) => {
  await using server = await startServer(store);
  using folder = tempFolder();
  const admin = async (...args) =>
    (await runScript("cli/admin.ts", args, { ...store, DATA_DIR: server.dataDir })).stdout;
  const room = await roomsOn(server).create();
  const { tokens: [token] } = await startRace(room, 1);
  const moves = await room.walk(token, 0.5);
  const [listed] = JSON.parse(await admin("rooms", "--json"));
  assert.deepEqual([listed.id, listed.code, listed.status, listed.players.length], [room.id, room.code, "playing", 1]);

  assert.match(await admin("backup", `${folder.path}/backup.sqlite`), /and 1 room to/);
  assert.match(await admin("delete-room", room.code), /Deleted the room/);
  assert.equal((await room.move(token, 1, 0, [])).status, 404);
  await admin("restore", `${folder.path}/backup.sqlite`);
  assert.equal((await room.board(token)).run.moves, moves);
  await room.join("Late");
});
