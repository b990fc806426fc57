// A bounded load run on loopback: every table has two players on streams, and makes a move each second.
import { hasPostgres, startCluster } from "../support/postgres.ts";
import { LAUNCHER, startServer } from "../support/server.ts";
import { clientOf } from "../support/tables.ts";
import { percentile, report } from "./report.ts";

const WARM_UP_SECONDS = 3;
// Longer than the server's slowest chore, so that each of them falls inside the run.
const SECONDS = 21;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, Math.max(0, ms)));

// Games that rarely end within the run.
const CANDY_LAND = { game: "candyland", options: { board: "classic", ending: "round" } };
const MONOPOLY = { game: "monopoly" };

function peakMegabytes(pid) {
  return Deno.readTextFileSync(`/proc/${pid}/status`).match(/VmHWM:\s+(\d+)/)[1] * 1024 / 1e6;
}

async function seatTwoPlayers(client, setup, delays) {
  const { table, ann, ben } = await client.started(["human", "human"], setup);
  const run = { table, tokens: [ann, ben], heard: [], streams: [], sent: new Map(), answered: 0, refused: 0 };
  for (const seat of [0, 1]) {
    run.streams.push(
      await table.listen(run.tokens[seat], (state) => {
        run.heard[seat] = state;
        const move = run.sent.get(state.version);
        if (move === undefined || move.seat === seat) return;
        run.sent.delete(state.version);
        if (move.counts) delays.push(performance.now() - move.at);
      }),
    );
  }
  return run;
}

async function playEverySecond(run, start) {
  for (let second = 0; second < WARM_UP_SECONDS + SECONDS; second++) {
    await sleep(start + second * 1000 - performance.now());
    // Nobody can answer a move that they have not seen, so a slow server shows as fewer moves a second.
    if (run.heard.some(({ version }) => version < run.answered)) continue;
    const seat = run.heard.findIndex(({ players }, seat) => players[seat].awaited);
    if (seat < 0) continue;
    const { version, actions } = run.heard[seat];
    run.sent.set(version + 1, { seat, at: performance.now(), counts: second >= WARM_UP_SECONDS });
    const { status, body } = await run.table.act(run.tokens[seat], version, actions[0]);
    if (status === 200) run.answered = body.version;
    else run.refused++;
  }
}

async function measure(name, setup, count, targets = {}, store = {}) {
  await using server = await startServer({ ...store, RATE_LIMITS: "off" }, LAUNCHER);
  const serverPid = Number(Deno.readTextFileSync(`/proc/${server.pid()}/task/${server.pid()}/children`));
  const client = clientOf(server);
  const delays = [];
  const runs = [];
  while (runs.length < count) runs.push(await seatTwoPlayers(client, setup, delays));

  const start = performance.now() + 1000;
  await Promise.all(runs.map((run, index) => playEverySecond(run, start + 1000 * index / count)));
  const seconds = Math.max(SECONDS, (performance.now() - start) / 1000 - WARM_UP_SECONDS);
  await sleep(1000);
  const megabytes = peakMegabytes(serverPid);
  const withLauncher = megabytes + peakMegabytes(server.pid());

  // A move is lost if it was refused, never reached the opponent, or is missing once the server has been killed.
  Deno.kill(serverPid, "SIGKILL");
  await server.ended();
  await server.start();
  let lost = 0;
  for (const { table, sent, answered, refused } of runs) {
    lost += Math.max(refused, sent.size) + Math.max(0, answered - (await table.look()).version);
  }

  const label = `${count.toLocaleString("en")} ${name} tables:`;
  // A few games end within the run.
  report(`${label} moves delivered`, delays.length / seconds, "a second", { atLeast: count * 0.97 });
  report(`${label} moves lost`, lost, "moves", { atMost: 0 });
  report(`${label} move to opponent, median`, percentile(delays, 0.5), "ms");
  report(`${label} move to opponent, p99`, percentile(delays, 0.99), "ms", { atMost: targets.ms });
  report(`${label} server's peak memory`, megabytes, "MB");
  report(`${label} with its launcher's`, withLauncher, "MB", { atMost: targets.megabytes });
}

await measure("Candy Land", CANDY_LAND, 200);
await measure("Candy Land", CANDY_LAND, 1000, { ms: 100, megabytes: 400 });
await measure("Monopoly", MONOPOLY, 1000, { ms: 100, megabytes: 400 });
if (hasPostgres) {
  const cluster = await startCluster({ fsync: true });
  try {
    await measure("PostgreSQL", CANDY_LAND, 500, {}, { DATABASE_URL: await cluster.newDatabase() });
  } finally {
    await cluster.remove();
  }
}
