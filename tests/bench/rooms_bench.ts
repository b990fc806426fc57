// A bounded load run on loopback: every room has a projector and a class on streams, all racing through a maze.
import { setTimeout as delay } from "node:timers/promises";
import { GATHER_MS } from "../../components/rooms/move_sender.ts";
import { MOST_TASKS } from "../../lib/rooms/lessons/lesson.ts";
import { roomsOn, routeFrom } from "../support/rooms.ts";
import { startServer } from "../support/server.ts";
import { openPoster, openStream } from "./light_client.ts";
import { memoryMib, percentile, processorMs, report } from "./report.ts";

const ROOMS = 40;
const PLAYERS = 30;
const MOVE_MS = 250;
const WARM_UP_MOVES = 12;
// Longer than the server's slowest chore, so that each of them falls inside the run.
const MOVES = WARM_UP_MOVES + 84;
const MB_A_MIB = 1.048576;

function noteShown(racer, moves, delays) {
  for (; racer.shown < moves; racer.shown++) {
    if (racer.shown >= WARM_UP_MOVES) delays.push(performance.now() - racer.start - racer.shown * MOVE_MS);
  }
}

async function fillRoom(server, seed, delays) {
  const room = await roomsOn(server).create();
  const events = `/api/rooms/${room.id}/events`;
  const racers = [];
  for (let player = 0; player < PLAYERS; player++) {
    const token = await room.join(`Pupil ${player}`);
    const stream = await openStream(server, events, token, () => {});
    racers.push({ room, token, stream, poster: await openPoster(server), answered: 0, shown: 0 });
  }
  const byPlayer = new Map((await room.look()).players.map(({ player }, index) => [player, racers[index]]));
  const projector = await openStream(server, events, room.host, (event) => {
    for (const { player, moves } of JSON.parse(event.match(/^data: (.*)/m)?.[1] ?? "{}").players ?? []) {
      noteShown(byPlayer.get(player), moves, delays);
    }
  });
  await room.start({ game: "maze", recipe: { columns: 60, rows: 60, seed } });
  return { room, projector, racers, route: routeFrom(await room.board(racers[0].token)) };
}

/** A move is made, and timed, when it is due. As in the page, those that wait for an answer share the next request. */
async function race(racer, route) {
  while (racer.answered < MOVES) {
    await delay(Math.max(0, racer.start + racer.answered * MOVE_MS - performance.now()));
    const made = Math.min(MOVES, Math.max(racer.answered, Math.floor((performance.now() - racer.start) / MOVE_MS)) + 1);
    const target = racer.task === undefined ? '"round":1' : `"task":${racer.task}`;
    const body = `{${target},"from":${racer.answered},"cells":[${route.slice(racer.answered, made)}]}`;
    if (!await racer.poster.post(`/api/rooms/${racer.room.id}/moves`, racer.token, body)) return;
    racer.answered = made;
    await delay(GATHER_MS);
  }
}

await using server = await startServer({ RATE_LIMITS: "off" });
const [delays, rooms] = [[], []];
for (let seed = 1; seed <= ROOMS; seed++) rooms.push(await fillRoom(server, seed, delays));
const racers = rooms.flatMap(({ racers }) => racers);

// After the last room's countdown.
const start = performance.now() + 4000;
racers.forEach((racer, index) => racer.start = start + MOVE_MS * index / racers.length);
const processorAtStart = delay(4000 + WARM_UP_MOVES * MOVE_MS).then(() => processorMs(server.pid()));
await Promise.all(rooms.flatMap(({ racers, route }) => racers.map((racer) => race(racer, route))));
const processor = processorMs(server.pid()) - await processorAtStart;
await delay(1000);

console.log(`  ${ROOMS} rooms of ${PLAYERS}, each player making ${1000 / MOVE_MS} moves a second`);
report("  move to projector, median", percentile(delays, 0.5), "ms");
report("  move to projector, p99", percentile(delays, 0.99), "ms", { atMost: 400 });
report("  server's processor time for a move", processor / delays.length, "ms");
report("  server's peak memory", memoryMib(server.pid()).peak * MB_A_MIB, "MB", { atMost: 400 });

// A move is lost if it was refused, never reached the projector, or is missing once the server has been killed.
await server.stop("SIGKILL");
for (const { projector } of rooms) projector.close();
for (const { stream, poster } of racers) [stream, poster].forEach(({ close }) => close());
await server.start();
let lost = 0;
for (const { room, racers } of rooms) {
  const { players } = await room.look();
  racers.forEach(({ shown }, index) => lost += MOVES - Math.min(shown, players[index].moves));
}
report("  moves lost", lost, "moves", { atMost: 0 });

// The same rooms then work at a lesson, each pupil at a task of their own, while each teacher's grid is open.
const RULE_MAZE = { game: "maze", recipe: { rules: "keys,ice,switches", difficulty: "hard" } };
const GRID_REFRESH_MS = 1500;

async function timed(times, call) {
  const start = performance.now();
  const answer = await call();
  times.push(performance.now() - start);
  return answer;
}

const [setting, waits] = [[], []];
const slowest = timed(setting, () => rooms[0].room.setLesson({ tasks: Array(MOST_TASKS).fill(RULE_MAZE) }));
for (; setting.length === 0; await delay(20)) await timed(waits, () => rooms[1].room.look());
await slowest;
console.log(`  Lessons of ${MOST_TASKS} tasks, in the same rooms and at the same pace`);
report("  setting one of hard mazes with rules", setting[0], "ms");
report("  another room's longest wait meanwhile", Math.max(...waits), "ms", { atMost: 100 });

for (const [seed, { room, racers }] of rooms.entries()) {
  const maze = (_, task) => ({ game: "maze", recipe: { columns: 60, rows: 60, seed: seed * MOST_TASKS + task } });
  await room.setLesson({ tasks: Array.from({ length: MOST_TASKS }, maze), days: 14 });
  for (const [index, racer] of racers.entries()) {
    const task = index % MOST_TASKS;
    const route = routeFrom(await room.board(racer.token, task));
    Object.assign(racer, { task, route, answered: 0, shown: 0 });
  }
}
for (const racer of racers) racer.poster = await openPoster(server);
const lessonStart = performance.now() + 500;
racers.forEach((racer, index) => racer.start = lessonStart + MOVE_MS * index / racers.length);
const [gridDelays, gridReads] = [[], []];
let isWorking = true;
const watching = rooms.map(async ({ room, racers }, index) => {
  for (await delay(GRID_REFRESH_MS * index / ROOMS); isWorking; await delay(GRID_REFRESH_MS)) {
    const { players } = await timed(gridReads, room.grid);
    racers.forEach((racer, index) => noteShown(racer, players[index].tasks[racer.task].moves, gridDelays));
  }
});
await Promise.all(racers.map((racer) => race(racer, racer.route)));
await delay(2 * GRID_REFRESH_MS);
isWorking = false;
await Promise.all(watching);
report("  reading a grid, p99", percentile(gridReads, 0.99), "ms");
report("  move to grid, p99", percentile(gridDelays, 0.99), "ms", { atMost: 2000 });
report("  server's peak memory", memoryMib(server.pid()).peak * MB_A_MIB, "MB", { atMost: 400 });

await server.stop("SIGKILL");
for (const { poster } of racers) poster.close();
await server.start();
lost = 0;
for (const { room, racers } of rooms) {
  const { players } = await room.grid();
  racers.forEach(({ shown, task }, index) => lost += MOVES - Math.min(shown, players[index].tasks[task].moves));
}
report("  moves lost", lost, "moves", { atMost: 0 });
