import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { HEAP_FLAG, MALLOC_SETTING } from "../../server/memory.ts";
import { ROOT, runScript, tempFolder } from "../support/environment.ts";
import { storeTest } from "../support/postgres.ts";
import { startServer } from "../support/server.ts";
import { clientOf } from "../support/tables.ts";

const built = tempFolder();
Deno.test.afterAll(built[Symbol.dispose]);
const dist = await runScript("cli/dist.ts", [join(built.path, "rainy-day.js")]);
const ON_STANDIN = import.meta.resolve("fresh").includes("/fresh_standin/");

Deno.test("dist makes one file or, on Fresh itself, says in a line why it cannot", () => {
  assert.equal(dist.code, ON_STANDIN ? 0 : 1, dist.stderr);
  assert.match(ON_STANDIN ? dist.stdout : dist.stderr, ON_STANDIN ? /^Wrote /m : /^Fresh reads its assets.*\n$/);
});

if (ON_STANDIN) {
  storeTest("the single file serves the whole site from an empty folder", async (store) => {
    using folder = tempFolder();
    Deno.copyFileSync(join(built.path, "rainy-day.js"), join(folder.path, "rainy-day.js"));
    // It may read only that folder, and import no package.
    const run = [
      "run",
      "--no-npm",
      "--no-remote",
      "--no-prompt",
      "-NES",
      "--allow-read=.",
      "--allow-write=.",
      "rainy-day.js",
    ];
    await using server = await startServer({ ...store, DATA_DIR: "" }, { args: run, cwd: folder.path });
    const text = async (path, init) => {
      const response = await fetch(new URL(path, server.url), init);
      assert.equal(response.status, 200, path);
      return response.text();
    };

    const everything = (await text("/sw.js")).match(/(?<=addresses:)\[.*?\]/)[0];
    assert.ok(JSON.parse(everything).length > 100);
    for (const address of JSON.parse(everything)) await text(address);
    assert.match(await text("/maze-help.txt"), /arrow keys/i);
    assert.match(await text("/mazes/the-long-way-round.txt"), /^6 5\n0 0 3 2\n/);

    const body = new FormData();
    body.set("file", new File(["2 1\n0 0 1 0\n01 11\n"], "Tiny one.txt"));
    assert.match(await text("/mazes", { method: "POST", body }), /Tiny one/);
    // Large enough to be read in a worker.
    body.set("file", new File([`2 1\n0 0 1 0\n01 11${"\n".repeat(100_000)}`], "Long one.txt"));
    assert.match(await text("/mazes", { method: "POST", body }), /Long one/);
    const { table, ann } = await clientOf(server).started();
    assert.equal((await table.move(ann)).view.cardsDrawn, 1);

    const admin = new Deno.Command(Deno.execPath(), {
      args: [...run, "admin", "tables"],
      cwd: folder.path,
      env: store,
    });
    assert.ok(new TextDecoder().decode((await admin.output()).stdout).includes(table.id));
  });
}

if (ON_STANDIN) {
  Deno.test("the single file runs by itself, and it, the unit and the image limit the heap as the launcher does", async () => {
    const file = join(built.path, "rainy-day.js");
    const env = { PATH: `${dirname(Deno.execPath())}:/usr/bin` };
    const { stdout } = await new Deno.Command(file, { args: ["admin", "--help"], env }).output();
    assert.match(new TextDecoder().decode(stdout), /delete-room/);
    const hasLimits = (text) => text.includes(HEAP_FLAG) && text.includes(MALLOC_SETTING.join("="));
    assert.ok(hasLimits(Deno.readTextFileSync(file).split("\n", 1)[0]));
    for (const name of ["rainy-day.service", "Dockerfile"]) {
      assert.ok(hasLimits(Deno.readTextFileSync(join(ROOT, "deploy", name))), name);
    }
  });
}
