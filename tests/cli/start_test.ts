import assert from "node:assert/strict";
import { permissionFlags } from "../../cli/permissions.ts";
import { parseSettings } from "../../server/settings.ts";
import { ROOT, runScript } from "../support/environment.ts";
import { LAUNCHER, startServer } from "../support/server.ts";

Deno.test("the launcher serves compressed pages, says how to share them, and passes on a stop signal", async () => {
  await using server = await startServer({}, LAUNCHER);
  const response = await fetch(server.url, { headers: { "Accept-Encoding": "gzip" } });
  assert.match(response.headers.get("Vary"), /Accept-Encoding/);
  assert.match(await response.text(), /What shall we play/);
  assert.match(server.output(), /HOST=0\.0\.0\.0/);

  assert.equal((await server.stop("SIGTERM")).code, 0);
  await assert.rejects(fetch(server.url));
});

Deno.test("a bad setting stops the launcher with the variable's name", async () => {
  const { code, stderr } = await runScript("cli/start.ts", [], { PORT: "eighty" });
  assert.deepEqual([code, stderr], [1, "PORT must be a whole number from 0 to 65535.\n"]);
});

Deno.test("a port in use is reported in a sentence", async () => {
  await using first = await startServer();
  const env = { PORT: new URL(first.url).port, DATA_DIR: first.dataDir };
  const { code, stderr } = await runScript("cli/start.ts", [], env);
  assert.equal(code, 1);
  assert.match(stderr, /^Cannot listen on HOST 127\.0\.0\.1, PORT \d+: .*\n$/);
});

Deno.test("the server may listen on its own address and write only its data folder, in which it is run", async () => {
  const settings = parseSettings((name) => ({ HOST: "::1", DATA_DIR: "/srv/games" })[name]).value;
  const flags = await permissionFlags(settings, ROOT);
  assert.ok(flags.includes("--allow-net=[::1]:8000"));
  assert.deepEqual(flags.filter((flag) => flag.startsWith("--allow-write")), ["--allow-write=."]);
  assert.ok(flags.every((flag) => !/^--allow-(run|ffi|all)|^--allow-\w+$/.test(flag)));
});
