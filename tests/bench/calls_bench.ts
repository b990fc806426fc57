// Times each JSON call and each admin command: on a new site with small games, and on a full one with large games.
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as delay } from "node:timers/promises";
import { runScript, tempFolder } from "../support/environment.ts";
import { roomsOn, routeFrom } from "../support/rooms.ts";
import { startServer } from "../support/server.ts";
import { clientOf } from "../support/tables.ts";
import { percentile, report } from "./report.ts";

const SIZES = {
  small: { tables: 0, game: "candyland", options: { board: "classic" }, seats: 2, moves: 0, players: 2, side: 5 },
  large: { tables: 99_000, game: "monopoly", seats: 8, moves: 1000, players: 60, side: 100 },
};

/** Copies of one table, as a site that is nearly full holds. */
function fill(server, { id }, count) {
  using database = new DatabaseSync(join(server.dataDir, "rainy-day.sqlite"), { timeout: 5000 });
  database.prepare(`WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
    INSERT INTO tables (id, version, moved_at, kept_until, maker, data)
    SELECT hex(randomblob(11)), version, moved_at, kept_until, n % 500, data FROM tables, copies WHERE id = ?`).run(
    count,
    id,
  );
  database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
}

async function time(what, call, { runs = 7, atMost = 100, between } = {}) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const answer = await call(run);
    times.push(answer?.status >= 400 || answer?.stderr ? NaN : performance.now() - start);
    await between?.();
  }
  report(`  ${what}`, times.includes(NaN) ? NaN : percentile(times, 0.5), "ms", { atMost });
}

for (const [name, { tables, game, options, seats, moves, players, side }] of Object.entries(SIZES)) {
  console.log(`  ${name}: ${game} for ${seats}, a room of ${players}, and ${tables.toLocaleString("en")} other tables`);
  await using server = await startServer();
  const [client, rooms] = [clientOf(server), roomsOn(server)];
  const newTable = () => client.create(Array(seats).fill("human"), { game, options });
  const page = async (path, token) => {
    const response = await fetch(server.url + path, { headers: { Authorization: `Bearer ${token}` } });
    await response.bytes();
    return response;
  };
  const table = await newTable();
  if (tables > 0) fill(server, table, tables);
  await time("New table", newTable);
  await time("A table's code", () => table.post("join-code"));
  const tokens = [];
  await time("Take a seat", async (seat) => tokens.push(await table.sit(`Player ${seat}`)), { runs: seats });
  let now = await table.look();
  const move = async () => now = await table.move(tokens[now.players.findIndex(({ awaited }) => awaited)]);
  while (now.version < moves && now.status === "playing") await move();
  await time("Look, and then move", move, { runs: 5 });
  await time("A table's request", () => table.post("requests", tokens[0], { type: "take-back", seat: 0 }));
  await time(`The whole log, of ${now.events.at(-1).n} events`, () => table.log());
  await time("A table's page", () => page(`/t/${table.id}`, tokens[0]));

  await time("New room", () => rooms.create());
  const [room, pupils] = [await rooms.create(), []];
  await time("Join", async () => pupils.push(await room.join()), { runs: players });
  await time("Deal", () => room.post("tables", room.host, { game }), { runs: 5, between: () => room.ask("call-back") });
  await time("Rename, with the tables", (run) => room.ask("rename", { player: 1, name: `Name ${run}` }));
  await time("Start a puzzle", () => room.start({ game: "cheese", puzzle: side > 5 ? 48 : 1 }));
  await time("Start a maze", () => room.start({ game: "maze", recipe: { columns: side, rows: side } }));
  await time("A board", () => room.board(pupils[0]));
  const { round, race } = await room.look();
  const route = routeFrom(await room.board(pupils[0]));
  await delay(race.startsAt - Date.now() + 10);
  await time(`A whole route, of ${route.length} moves`, (run) => room.move(pupils[run], round, 0, route), { runs: 2 });
  await time("Look at the room", () => room.look().then(() => {}));
  await time("Results", () => page(`/api/rooms/${room.id}/results.csv`, room.host));

  using folder = tempFolder();
  const file = join(folder.path, "backup");
  const commands = [["tables"], ["rooms"], ["backup", file], ["restore", file, "--replace"], [
    "delete-many",
    "tables",
    "--unplayed",
    "--yes",
  ]];
  for (const args of commands) {
    const run = () => runScript("cli/admin.ts", args, { DATA_DIR: server.dataDir });
    await time(`admin ${args[0]}`, run, { runs: 1, atMost: tables > 0 ? 30_000 : 1000 });
  }
}
