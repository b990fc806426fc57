// What only a server with a port shows: WebSockets, compression, and requests that are not well made.
import assert from "node:assert/strict";
import { once } from "node:events";
import { WebSocket } from "ws";
import { generateMaze, writeMaze } from "../../lib/maze/mod.ts";
import { until } from "../support/environment.ts";
import { storeTest } from "../support/postgres.ts";
import { startServer } from "../support/server.ts";
import { clientOf } from "../support/tables.ts";

function socketTo(server, table, headers) {
  const socket = new WebSocket(`${server.url}/api/tables/${table.id}/events`, { headers });
  const heard = { state: [], played: [], ping: [] };
  socket.on("message", (text) => JSON.parse(text).forEach(([name, data]) => heard[name].push(data)));
  return Object.assign(socket, { heard });
}

async function play(socket, body) {
  const answered = socket.heard.played.length;
  socket.send(JSON.stringify(body));
  return (await until(() => socket.heard.played[answered])).stored;
}

storeTest("a move on a socket is stored before it is answered, counts once, and needs the seat", async (store) => {
  await using server = await startServer(store);
  const { table, ann, ben } = await clientOf(server).started();
  await table.move(ann);
  const [bens, watchers] = [socketTo(server, table, { Authorization: `Bearer ${ben}` }), socketTo(server, table)];
  const { version, actions: [action], events } = await until(() => watchers.heard.state[0] && bens.heard.state[0]);
  assert.equal(events[0].n, 1);

  const body = { id: "a", version, action };
  assert.deepEqual([await play(watchers, body), await play(bens, body), await play(bens, body)], [false, true, false]);
  const told = bens.heard.state.find((state) => state.version > version);
  assert.equal(told.events[0].n, events.length + 1);
  await server.stop("SIGKILL");
  await server.start();
  const again = await table.act(ben, version, action, "a");
  assert.deepEqual([again.status, again.body.view.cardsDrawn], [200, 2]);
});

Deno.test("a socket is refused to another site, and closed on a long message or one that is no move", async () => {
  await using server = await startServer();
  const { table } = await clientOf(server).started();
  const [error] = await once(socketTo(server, table, { Origin: "https://other.example" }), "error");
  assert.match(error.message, /403/);
  for (const text of ["x".repeat(5000), "{}"]) {
    const socket = socketTo(server, table);
    await once(socket, "open");
    socket.send(text);
    await once(socket, "close");
  }
  await table.look();
});

Deno.test("a page is compressed, a HEAD has no body, and a bad Host gets 400", async () => {
  await using server = await startServer();
  const firstLines = async (request) => {
    using connection = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
    await connection.write(new TextEncoder().encode(`${request}\r\nConnection: close\r\n\r\n`));
    return await new Response(connection.readable).text();
  };
  assert.match(await firstLines("GET /mazes HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip"), /content-encoding: gzip/);
  assert.match(await firstLines("HEAD /mazes HTTP/1.1\r\nHost: a"), /^HTTP\/1.1 200.*\r\n\r\n$/s);
  assert.match(await firstLines("GET / HTTP/1.1\r\nHost: a b"), /^HTTP\/1.1 400/);
  assert.match(await firstLines("GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: h2c"), /ok\n$/);
});

Deno.test("a large file is sent whole to a caller who offers a WebSocket for it", async () => {
  await using server = await startServer();
  const file = writeMaze(generateMaze({ columns: 500, rows: 500, seed: 1 }));
  const body = new FormData();
  body.set("file", new File([file], "maze.txt"));
  const stored = await fetch(`${server.url}/mazes`, { method: "POST", body, redirect: "manual" });
  const socket = new WebSocket(`${server.url}/mazes/${stored.headers.get("Location").split("/").at(-1)}.txt`);
  const [, response] = await once(socket, "unexpected-response");
  let received = 0;
  response.on("data", (chunk) => received += chunk.length);
  await until(() => received === file.length, "the whole file");
});

Deno.test("a private site's socket needs the password", async () => {
  await using server = await startServer({ SITE_PASSWORD: "umbrella" });
  const table = { id: "A".repeat(22) };
  for (const [headers, status] of [[{}, /401/], [{ "Site-Password": "umbrella" }, /404/]]) {
    const [error] = await once(socketTo(server, table, headers), "error");
    assert.match(error.message, status);
  }
});
