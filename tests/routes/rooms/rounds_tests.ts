import assert from "node:assert/strict";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { blankMaze } from "../../../lib/maze/maze.ts";
import { mazeToText } from "../../../lib/maze/pack.ts";
import { until } from "../../support/environment.ts";
import { storeTest } from "../../support/postgres.ts";
import { roomsClient, routeFrom, SMALL_MAZE } from "../../support/rooms.ts";
import { testSite } from "../../support/site.ts";
import { readEvents, tablesClient, testClock } from "../../support/tables.ts";

async function classroom(store = {}) {
  const clock = testClock();
  const site = await testSite(store, clock);
  const room = await roomsClient(site.fetch).create();
  const [ann, ben, cy] = [await room.join("Ann"), await room.join("Ben"), await room.join("Cy")];
  const race = async (body) => {
    await room.start(body);
    clock.skip(3000);
  };
  const column = async (field) => (await room.look()).players.map((player) => player[field]);
  return { site, clock, room, ann, ben, cy, race, column, [Symbol.asyncDispose]: () => site[Symbol.asyncDispose]() };
}

storeTest("moves are checked, stored once however they are resent, and add up to places and points", async (store) => {
  await using lesson = await classroom(store);
  const { site, clock, room, ann, ben, cy, race, column } = lesson;
  const { round, startsAt } = await room.start({ game: "maze", maze: "the-long-way-round" });
  assert.ok(round === 1 && startsAt > clock());
  const route = routeFrom(await room.board(ann));
  const statusOf = async (...move) => (await room.move(ann, ...move)).status;
  assert.equal(await statusOf(1, 0, route), 409);
  clock.skip(3000);
  assert.equal(await statusOf(2, 0, route), 409);
  assert.equal(await statusOf(1, 1, route.slice(1)), 409);
  assert.equal(await statusOf(1, 0, [route[0], route[5]]), 422);
  const resent = await Promise.all([3, 3, 2].map((count) => room.move(ann, 1, 0, route.slice(0, count))));
  assert.deepEqual(resent.map(({ status }) => status), [200, 200, 200]);
  assert.deepEqual((await room.move(ann, 1, 1, route.slice(1, 5))).body, { moves: 5 });

  await room.walk(ben);
  await Promise.all([room.move(ann, 1, 5, route.slice(5)), room.move(ann, 1, 5, route.slice(5))]);
  await room.walk(cy, 0.5);
  assert.deepEqual(await column("place"), [2, 1, null]);
  await race(SMALL_MAZE);
  assert.deepEqual([await column("points"), await column("moves")], [[90, 100, 19], [0, 0, 0]]);
  for (const token of [cy, ann, ben]) await room.walk(token);
  assert.deepEqual([(await room.look()).status, await column("points")], ["over", [180, 180, 119]]);

  const csv = await site.fetch(`/api/rooms/${room.id}/results.csv`, {
    headers: { Authorization: `Bearer ${room.host}` },
  });
  const [headings, first] = (await csv.text()).split("\r\n");
  assert.match(headings, /^\uFEFF"Name","Points","Round 1 points \(The Long Way Round\)",.*"Round 2 moves"$/);
  assert.match(first, new RegExp(`^"Ann",180,90,2,\\d+,${route.length},90,2,\\d+,\\d+$`));
});

Deno.test("a pause stops moves and the clock, and a time limit ends the round", async () => {
  await using lesson = await classroom();
  const { clock, room, ann, race } = lesson;
  await race({ ...SMALL_MAZE, limitSeconds: 60 });
  const route = routeFrom(await room.board(ann));
  await room.ask("pause");
  clock.skip(600_000);
  assert.equal((await room.move(ann, 1, 0, route)).body.error, "The round is paused.");
  await room.ask("resume");
  clock.skip(3000);
  await room.walk(ann, 0.5);
  const projector = await room.listen();
  clock.skip(60_000);
  await until(() => projector.states.at(-1)?.status === "over");
  assert.equal((await room.move(ann, 1, 0, route)).status, 409);
  assert.equal((await room.move(ann, 1, 0, route.slice(0, 1))).status, 200);
});

Deno.test("an aid changes a player's board from the next round, and only the host is told", async () => {
  await using lesson = await classroom();
  const { room, ann, ben, cy, race, column } = lesson;
  await race({ game: "maze", recipe: { columns: 12, rows: 12, grid: "hexagon", seed: 3 } });
  await room.ask("set-aid", { player: 2, aid: "head-start" });
  await room.ask("set-aid", { player: 3, aid: "easier" });
  assert.deepEqual(await room.board(cy), await room.board(ann));
  await race({ game: "maze", recipe: { columns: 12, rows: 12, grid: "hexagon", seed: 3 } });
  assert.deepEqual([await column("aid"), await column("progress")], [["none", "head-start", "easier"], [0, 0, 0]]);
  assert.doesNotMatch(JSON.stringify([await room.look(cy), await room.board(cy)]), /easier|head-start/);
  const [usual, headStart, easier] = [await room.walk(ann), await room.walk(ben), await room.walk(cy)];
  assert.ok(usual > headStart && headStart > easier);
});

Deno.test("a co-operative puzzle is won when everyone who is here is through, with help from the first", async () => {
  await using lesson = await classroom();
  const { clock, room, ann, ben, race, column } = lesson;
  await race({ game: "cheese", puzzle: 2, together: true });
  const { moves } = solvePuzzle(new PuzzleRound(PUZZLES[1]));
  const help = async () => (await room.post("requests", ann, { type: "help", player: 2 })).status;
  assert.equal(await help(), 403);
  assert.equal((await room.move(ann, 1, 0, [1])).status, 422);
  await room.post("moves", ann, { round: 1, from: 0, moves });
  assert.deepEqual([await help(), await help()], [200, 429]);
  clock.skip(61_000);
  assert.equal((await room.look(ben)).help.from, 1);
  await room.post("moves", ben, { round: 1, from: 0, moves });
  assert.equal((await room.ask("end")).race.won, true);
  assert.deepEqual(await column("points"), [100, 100, 0]);
});

Deno.test("a latecomer enters the round, and removing the last straggler ends it", async () => {
  await using lesson = await classroom();
  const { room, ann, ben, race, column } = lesson;
  await race();
  const late = await room.join("Di");
  for (const token of [ann, late, ben]) await room.walk(token);
  await room.ask("remove", { player: 1 });
  assert.equal((await room.ask("remove", { player: 3 })).status, "over");
  assert.deepEqual(await column("place"), [2, 1]);
});

Deno.test("a board that cannot be raced is refused with its cause, and the round goes on", async () => {
  await using lesson = await classroom();
  const { room, race } = lesson;
  await race();
  const walledIn = { ...blankMaze({ columns: 2, rows: 1 }), walls: Uint8Array.of(3, 3) };
  for (
    const [body, cause] of [
      [{ game: "maze", recipe: { columns: 2000, rows: 2000 } }, /limit for a race is 10,000/],
      [{ game: "maze", recipe: { columns: 5 } }, /number of rows/],
      [{ game: "maze", packed: mazeToText(walledIn) }, /no route/],
      [{ game: "maze", packed: "%" }, /damaged/],
      [{ game: "maze", maze: "nothing" }, /no maze at this link/],
      [{ game: "maze" }, /needs a "maze"/],
      [{ game: "cheese", puzzle: 0 }, /no such puzzle/],
    ]
  ) assert.match((await room.post("rounds", room.host, body)).body.error, cause);
  const { round, status } = await room.look();
  assert.deepEqual([round, status], [1, "playing"]);
});

storeTest("a player who ends their polling is shown as away", async (store) => {
  await using site = await testSite(store);
  const rooms = roomsClient(site.fetch);
  const room = await rooms.create();
  const ann = await room.join("Ann");
  const projector = await room.listen();
  const annIs = (connected) => until(() => projector.states.at(-1)?.players[0].connected === connected);
  await room.look(ann);
  await annIs(true);
  await rooms.expect(200, `/${room.id}/presence`, { token: ann, method: "DELETE" });
  await annIs(false);
});

storeTest("a stream has the room, and then only who has moved, without where they are", async (store) => {
  await using lesson = await classroom(store);
  const { room, ann, ben, race } = lesson;
  await race();
  const [projector, pupil] = [await room.listen(), await room.listen(ben)];
  await until(() => projector.states.at(-1)?.players[1].connected);
  const moves = await room.walk(ann, 0.5);
  await until(() => projector.progress.length > 0 && pupil.progress.length > 0);
  const { progress } = (await room.look()).players[0];
  for (const stream of [projector, pupil]) {
    assert.deepEqual(stream.progress, [{ round: 1, players: [{ player: 1, moves, progress }] }]);
  }
});

storeTest("the room is dealt out to even tables, a latecomer is seated, and everyone is called back", async (store) => {
  await using lesson = await classroom(store);
  const { site, room, ann } = lesson;
  const tables = tablesClient(site.fetch);
  const deal = async () => (await room.post("tables", room.host, { game: "monopoly" })).body;
  await Promise.all(["Di", "Ed"].map((name) => room.join(name)));
  assert.deepEqual((await deal()).deal.tables.map(({ players }) => players.length), [3, 2]);
  assert.match((await deal()).error, /Nobody is waiting/);
  const [{ id }, ...others] = (await room.look(ann)).deal.tables;
  const { status, players } = await tables.table(id).look(ann);
  assert.deepEqual([others, status, players.find(({ yours }) => yours).name], [[], "playing", "Ann"]);

  const late = await room.join("Flo");
  const lateTable = tables.table((await deal()).deal.tables[2].id);
  assert.deepEqual((await lateTable.look(late)).players.map(({ bot }) => bot), [null, "easy"]);
  const page = () => site.fetch(`/t/${id}`, { headers: { Authorization: `Bearer ${ann}` } });
  assert.equal((await room.ask("call-back")).status, "waiting");
  assert.equal((await page()).headers.get("Location"), `/r/${room.id}`);
  await room.ask("back-to-tables");
  assert.equal((await page()).status, 200);
  await room.ask("call-back");
  assert.equal((await deal()).deal.tables.length, 2);
  assert.equal((await tables.call(`/${id}`)).status, 404);
});

Deno.test("once a winner is removed, the results give the places that the podium does", async () => {
  await using lesson = await classroom();
  const { site, room, ann, ben, cy, race, column } = lesson;
  await race();
  for (const token of [ann, ben, cy]) await room.walk(token);
  await room.ask("remove", { player: 1 });
  const headers = { Authorization: `Bearer ${room.host}`, "Accept-Language": "de-CH" };
  const [, ...rows] = (await (await site.fetch(`/api/rooms/${room.id}/results.csv`, { headers })).text()).split("\r\n");
  assert.deepEqual(rows.slice(0, -1).map((row) => Number(row.split(";")[3])), await column("place"));
  assert.deepEqual(await column("place"), [1, 2]);
});

Deno.test("a round's title is in each caller's language, on a stream too", async () => {
  await using lesson = await classroom();
  const { site, room, race } = lesson;
  await race();
  const headers = { Authorization: `Bearer ${room.host}`, "Accept-Language": "de" };
  const stream = readEvents(await site.fetch(`/api/rooms/${room.id}/events`, { headers }));
  assert.equal((await room.ask("pause")).race.title, "Maze");
  await until(() => stream.states.at(-1)?.status === "paused");
  assert.equal(stream.states.at(-1).race.title, "Labyrinth");
});
