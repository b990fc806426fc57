// What one address can do within the default limits, on loopback, and what that does to a visitor from another.
import { wrap } from "comlink";
import { encode } from "fast-png";
import { setTimeout as delay } from "node:timers/promises";
import { generateMaze } from "../../lib/maze/mod.ts";
import { roomsOn } from "../support/rooms.ts";
import { startServer } from "../support/server.ts";
import { clientOf } from "../support/tables.ts";
import { memoryMib, report } from "./report.ts";

const times = (count, work) => Promise.all(Array.from({ length: count }, work));
const NEW_TABLE = { body: { game: "monopoly", seats: ["human", "human"] } };

/** One corridor that winds from side to side. */
function zigzag(side) {
  const bits = new Uint8Array(Math.ceil(side * side / 8));
  for (let dot = 0; dot < side * side; dot++) {
    const [x, y] = [dot % side, Math.floor(dot / side)];
    if (y % 2 === 0 || x === (y % 4 === 1 ? side - 1 : 0)) bits[dot >> 3] |= 1 << dot % 8;
  }
  return `picture:${side}x${side}:${bits.toBase64()}`;
}

/** Asks for each path on a connection of its own, a hundred at a time. Those that are granted stay open until the end. */
async function hold(server, paths) {
  const [statuses, held] = [[], []];
  for (let start = 0; start < paths.length; start += 100) {
    await Promise.all(
      paths.slice(start, start + 100).map(async (path) => {
        const connection = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
        await connection.write(new TextEncoder().encode(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`));
        const line = new Uint8Array(12);
        await connection.read(line);
        statuses.push(new TextDecoder().decode(line).slice(9));
        if (line[9] === "2".charCodeAt(0)) held.push(connection);
        else connection.close();
      }),
    );
  }
  for (const connection of held) connection.close();
  return statuses;
}

async function upload(server, file, init) {
  const body = new FormData();
  body.set("file", new File([file], "maze.png"));
  const response = await fetch(`${server.url}/mazes`, { method: "POST", body, redirect: "manual", ...init });
  await response.bytes();
  return response.status;
}

const LOADS = {
  async "15 rounds of Wilson's in a zigzag"(server) {
    const body = { game: "maze", recipe: { columns: 99, rows: 99, outline: zigzag(99), algorithm: "wilson" } };
    const rooms = await times(5, () => roomsOn(server).create());
    return await times(15, async (_, at) => (await rooms[at % 5].post("rounds", rooms[at % 5].host, body)).status);
  },
  async "15,000 streams on one table"(server) {
    const { id } = await clientOf(server).create();
    return hold(server, Array(15_000).fill(`/api/tables/${id}/events`));
  },
  async "15,000 streams on 100 tables"(server) {
    const tables = await times(100, () => clientOf(server).create());
    return hold(server, Array.from({ length: 15_000 }, (_, at) => `/api/tables/${tables[at % 100].id}/events`));
  },
  async "120 deals of 60 players, with 60 kB of options"(server) {
    const room = await roomsOn(server).create();
    await times(60, () => room.join());
    const statuses = [];
    while (statuses.length < 120) {
      const body = { game: "monopoly", options: { padding: "x".repeat(60_000) } };
      statuses.push((await room.post("tables", room.host, body)).status);
      await room.ask("call-back");
    }
    return statuses;
  },
  "500 new tables and 500 new rooms": (server) =>
    times(
      1000,
      async (_, at) =>
        (await (at % 2 ? clientOf(server).call("", NEW_TABLE) : roomsOn(server).call("", { body: {} }))).status,
    ),
  async "900 pages of a Monopoly table at once"(server) {
    const { table } = await clientOf(server).started(undefined, { game: "monopoly" });
    return await times(900, async () => {
      const response = await fetch(`${server.url}/t/${table.id}`);
      await response.bytes();
      return response.status;
    });
  },
  async "60 PNGs of 3 × 5,592,405"(server) {
    const tall = encode({ width: 3, height: 5_592_405, channels: 1, data: new Uint8Array(3 * 5_592_405) });
    const small = encode({ width: 3, height: 3, channels: 1, data: Uint8Array.of(0, 255, 0, 0, 255, 0, 0, 255, 0) });
    const ended = new AbortController();
    const uploads = times(60, () => upload(server, tall, { signal: ended.signal }).catch(() => "given up"));
    await delay(1000);
    const start = performance.now();
    const status = await upload(server, small, { headers: { "X-Forwarded-For": "192.0.2.201" } });
    report("Another's small picture, behind the next load", status < 500 ? performance.now() - start : NaN, "ms", {
      atMost: 5000,
    });
    ended.abort();
    return await uploads;
  },
};

const worker = new Worker(import.meta.resolve("./other_visitor.ts"), { type: "module" });
const visitor = wrap(worker);
const whileVisited = (server, work) => Promise.all([work.finally(() => visitor.stop()), visitor.visit(server.url)]);
const isWanted = (name) => name.match(Deno.env.get("LOAD") ?? "");

for (const [name, load] of Object.entries(LOADS).filter(([name]) => isWanted(name))) {
  // The other visitor's address is in a header.
  await using server = await startServer({ TRUST_PROXY: "on" });
  await whileVisited(server, delay(500));
  const [answers, longest] = await whileVisited(server, load(server));
  const tally = [...Map.groupBy(answers, (status) => status)].map(([status, all]) => `${all.length} × ${status}`);
  console.log(`  ${name} (${tally.join(", ")})`);
  report("  another visitor's longest wait", longest, "ms", { atMost: 250 });
  report("  peak memory", memoryMib(server.pid()).peak, "MiB", { atMost: 512 });
  await server.stop("SIGKILL");
}
worker.terminate();

if (isWanted("letters")) {
  const start = performance.now();
  generateMaze({ columns: 5600, rows: 570, outline: "text:SSSSSSSSSSSS", algorithm: "wilson", seed: 1 });
  report("Wilson's in twelve letters, of 3,192,000 cells", (performance.now() - start) / 1000, "s", { atMost: 30 });
}
