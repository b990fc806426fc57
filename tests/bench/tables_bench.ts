// A bounded load run on loopback: every table has two players on streams, and makes a move each second.
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { hasPostgres, startCluster } from "../support/postgres.ts";
import { startServer } from "../support/server.ts";
import { memoryMib, percentile, processorMs, report } from "./report.ts";
import { boardgamePair, boardgamePollingPair, pagePair, postingPair } from "./table_players.ts";

const WARM_UP_SECONDS = 3;
// As long as the gap between pings, so that each stream gets one inside the run.
const SECONDS = 15;
const SEATED_AT_A_TIME = 20;

// Games that rarely end within the run.
const CANDY_LAND = { game: "candyland", options: { board: "classic", ending: "round" } };
const MONOPOLY = { game: "monopoly" };

async function seatPlayers(seatPair, server, setup, onDelivered) {
  const run = { sent: new Map(), answered: 0, refused: 0 };
  run.pair = await seatPair(server, setup, (seat, version) => {
    const move = run.sent.get(version);
    if (move === undefined || move.seat === seat) return;
    run.sent.delete(version);
    onDelivered(move);
  });
  return run;
}

async function playEverySecond(run, start) {
  for (let second = 0; second < WARM_UP_SECONDS + SECONDS; second++) {
    await delay(Math.max(0, start + second * 1000 - performance.now()));
    // Nobody can answer a move that they have not seen, so a slow server shows as fewer moves a second.
    const versions = run.pair.versions();
    const seat = run.pair.due();
    if (!versions.every((version) => version >= run.answered) || seat < 0) continue;
    run.sent.set(versions[seat] + 1, { seat, at: performance.now(), counts: second >= WARM_UP_SECONDS });
    if (await run.pair.move(seat, versions[seat])) run.answered = versions[seat] + 1;
    else run.refused++;
  }
}

async function measure(name, setup, count, { settings, command, seatPair = pagePair, ms, mib } = {}) {
  const label = `${count.toLocaleString("en")} tables, ${name}`;
  if (!new RegExp(Deno.env.get("LOAD") ?? "").test(label)) return;
  await using server = await startServer({ ...settings, RATE_LIMITS: "off" }, command);
  const [delays, runs] = [[], []];
  let timedMoves = 0;
  const onDelivered = ({ counts, at }) => {
    timedMoves++;
    if (counts) delays.push(performance.now() - at);
  };
  while (runs.length < count) {
    runs.push(
      ...await Promise.all(
        Array.from({ length: SEATED_AT_A_TIME }, () => seatPlayers(seatPair, server, setup, onDelivered)),
      ),
    );
  }

  const start = performance.now() + 1000;
  const processorAtStart = delay(1000 + WARM_UP_SECONDS * 1000).then(() => {
    // A server that is behind is still making the moves of the warm-up, and their time is counted from here too.
    timedMoves = 0;
    return processorMs(server.pid());
  });
  await Promise.all(runs.map((run, index) => playEverySecond(run, start + 1000 * index / count)));
  const seconds = Math.max(SECONDS, (performance.now() - start) / 1000 - WARM_UP_SECONDS);
  const processor = processorMs(server.pid()) - await processorAtStart;
  await delay(1000);
  const { peak } = memoryMib(server.pid());

  console.log(`  ${label}`);
  // A few games end within the run.
  report("  moves delivered", delays.length / seconds, "a second", { atLeast: ms && count * 0.97 });
  report("  move to opponent, median", percentile(delays, 0.5), "ms");
  report("  move to opponent, p99", percentile(delays, 0.99), "ms", { atMost: ms });
  report("  server's processor time for a move", processor / timedMoves, "ms");
  report("  server's peak memory", peak, "MiB", { atMost: mib });

  await server.stop("SIGKILL");
  for (const { pair } of runs) pair.close();
  const cost = { ms: processor / timedMoves, mib: peak };
  if (command) return cost;
  // A move is lost if it was refused, never reached the opponent, or is missing once the server has been killed.
  await server.start();
  let lost = 0;
  for (const { pair, sent, answered, refused } of runs) {
    lost += Math.max(refused, sent.size) + Math.max(0, answered - await pair.storedVersion());
  }
  report("  moves lost", lost, "moves", { atMost: 0 });
  return cost;
}

const PEER = { args: ["run", "-A", join(import.meta.dirname, "boardgame_server.ts")] };
const ours = await measure("Candy Land", CANDY_LAND, 3000, { ms: 100, mib: 512 });
const peer = await measure("boardgame.io", CANDY_LAND, 3000, { command: PEER, seatPair: boardgamePair });
const posted = await measure("without WebSockets", CANDY_LAND, 3000, { seatPair: postingPair, mib: 512 });
const polled = await measure("boardgame.io without WebSockets", CANDY_LAND, 3000, {
  command: PEER,
  seatPair: boardgamePollingPair,
});
// The last pair is not like for like, so it has no target.
const PAIRS = [
  ["Both by WebSocket", ours, peer, { atMost: 1 }],
  ["Both without WebSockets", posted, polled, { atMost: 1 }],
  ["Ours by POST, theirs by WebSocket", posted, peer],
];
for (const [way, cost, theirs, target] of PAIRS) {
  if (!cost || !theirs) continue;
  report(`${way}, processor time against boardgame.io's`, cost.ms / theirs.ms, "times", target);
  report(`${way}, memory against boardgame.io's`, cost.mib / theirs.mib, "times", target);
}
await measure("Monopoly", MONOPOLY, 1000, { ms: 100, mib: 380 });

if (hasPostgres) {
  const cluster = await startCluster({ fsync: true });
  try {
    await measure("PostgreSQL", CANDY_LAND, 1000, { settings: { DATABASE_URL: await cluster.newDatabase() }, ms: 100 });
  } finally {
    await cluster.remove();
  }
}
