import assert from "node:assert/strict";
import { removeOldData } from "../../../server/upkeep.ts";
import { until } from "../../support/environment.ts";
import { storeTest } from "../../support/postgres.ts";
import { roomsClient, SMALL_MAZE } from "../../support/rooms.ts";
import { ORIGIN, testSite } from "../../support/site.ts";
import { tablesClient, testClock } from "../../support/tables.ts";

const HOUR_MS = 3_600_000;
const typing = (code) => ({ method: "POST", body: new URLSearchParams({ code }) });
const wrongFor = ({ code }) => code === "111111" ? "222222" : "111111";

function inBrowser(site) {
  const visit = site.visitor();
  return {
    visit,
    ...roomsClient((path, init) => visit(path, { ...init, headers: { ...init.headers, Origin: ORIGIN } })),
  };
}

storeTest("sixty join by a code, typed with spaces or not, and only members see the room", async (store) => {
  await using site = await testSite(store);
  const rooms = roomsClient(site.fetch);
  const room = await rooms.create();
  assert.match(room.code, /^[1-9]\d{5}$/);
  const first = await rooms.expect(200, "/join", {
    body: { code: ` ${room.code.replace(/.../, "$& ")} `, name: "Ann" },
  });
  assert.deepEqual([first.id, first.player], [room.id, 1]);
  await Promise.all(Array.from({ length: 59 }, () => room.join("ann")));
  assert.match(
    (await rooms.expect(409, "/join", { body: { code: room.code, name: "Late" } })).error,
    /holds 60 players/,
  );
  await rooms.expect(404, "/join", { body: { code: wrongFor(room), name: "Ann" } });

  const { round, status, players } = await room.look(first.token);
  assert.deepEqual([round, status, new Set(players.map(({ name }) => name.toLowerCase())).size], [0, "waiting", 60]);
  for (const path of ["", "/events", "/board", "/results.csv"]) await rooms.expect(401, `/${room.id}${path}`);
  assert.equal((await room.post("rounds", first.token, SMALL_MAZE)).status, 403);
  await rooms.expect(403, `/${room.id}/results.csv`, { token: first.token });
  await rooms.expect(403, `/${room.id}`, { token: first.token, method: "DELETE" });
});

Deno.test("a lost answer or a second tab gives the same player, even once the room is locked", async () => {
  await using site = await testSite();
  const rooms = roomsClient(site.fetch);
  const room = await rooms.create();
  const [key, ben] = ["a key of sixteen characters", inBrowser(site)];
  const ann = await room.join("Ann", { key });
  await ben.room(room).join("Ben");
  await room.ask("lock", { on: true });
  assert.equal(await room.join("Ann", { key }), ann);
  await ben.room(room).join("Ben");
  await rooms.expect(409, "/join", { body: { code: room.code, name: "Cy" } });
  assert.equal((await site.fetch(`/r/${room.id}`)).status, 409);
  assert.equal((await site.fetch("/join", typing(room.code))).status, 409);
  assert.equal((await ben.visit("/join", typing(room.code))).status, 303);
  assert.deepEqual((await room.look()).players.map(({ name }) => name), ["Ann", "Ben"]);
});

Deno.test("a round does not wait for someone who left before it, but does for one who vanishes in it", async () => {
  const clock = testClock();
  await using site = await testSite({}, clock);
  const room = roomsClient(site.fetch).room(await inBrowser(site).expect(201, "", { body: {} }));
  const [ann, ben] = [await room.join("Ann"), await room.join("Ben")];
  const statusOnceAnnIsThrough = async (ms, ...returning) => {
    await room.look(ann);
    await room.start({ ...SMALL_MAZE, together: true });
    clock.skip(ms);
    for (const token of returning) await room.look(token);
    await room.walk(ann);
    return (await room.look()).status;
  };
  assert.equal(await statusOnceAnnIsThrough(80_000), "playing");
  assert.equal(await statusOnceAnnIsThrough(3000), "over");
  assert.equal((await room.look()).race.won, true);
  assert.equal(await statusOnceAnnIsThrough(3000, ben), "playing");
});

Deno.test("the host renames, hides typed names and removes, and a removed player's stream ends", async () => {
  await using site = await testSite();
  const rooms = roomsClient(site.fetch);
  const room = await rooms.create();
  const [rude] = [await room.join("Rude", { animal: "Owl" }), await room.join("Ben", { animal: "Fox" })];
  const names = ({ players }) => players.map(({ name }) => name).join();
  assert.match(names(await room.ask("made-up-names", { on: true })), /^\w+ Owl,\w+ Fox$/);
  await room.join("Ruder", { animal: "Bee" });
  await room.ask("made-up-names", { on: false });
  assert.match(names(await room.ask("rename", { player: 1, name: "ben" })), /^ben 2,Ben,\w+ Bee$/);

  const stream = await room.listen(rude);
  await room.ask("remove", { player: 1 });
  await until(() => stream.ended);
  await rooms.expect(401, `/${room.id}`, { token: rude });
});

Deno.test("a class's slips lock nobody out, one guesser stops only themselves, and guessing is stopped", async () => {
  await using site = await testSite();
  const room = await roomsClient(site.fetch).create();
  const statusOf = async (visit, code) => (await visit("/join", typing(code))).status;
  const guesser = site.visitor("10.0.0.1");
  for (let guess = 0; guess < 200; guess++) await statusOf(guesser, wrongFor(room));
  assert.equal(await statusOf(guesser, room.code), 429);
  for (let pupil = 0; pupil < 30; pupil++) {
    const visit = site.visitor("10.0.0.1");
    for (let slip = 0; slip < 3; slip++) assert.equal(await statusOf(visit, wrongFor(room)), 404);
    assert.equal(await statusOf(visit, room.code), 303);
  }

  const guesses = await Promise.all(
    Array.from({ length: 200 }, () => statusOf(site.visitor("10.0.0.2"), wrongFor(room))),
  );
  assert.equal(guesses.filter((status) => status === 404).length, 120);
  const stopped = roomsClient(site.visitor("10.0.0.2"));
  assert.ok((await stopped.call("/join", { body: { code: room.code } })).headers.get("Retry-After") > 0);
  await stopped.expect(200, "/join", { body: { room: room.id } });
});

storeTest("a table's code leads to it while it has an open seat, for two hours", async (store) => {
  await using site = await testSite(store);
  const table = await tablesClient(site.fetch).create();
  const { code } = (await table.post("join-code")).body;
  assert.equal((await table.post("join-code")).body.code, code);
  assert.equal((await site.fetch("/join", typing(code))).headers.get("Location"), `/t/${table.id}`);
  await roomsClient(site.fetch).expect(404, "/join", { body: { code } });
  await Promise.all([table.sit("Ann"), table.sit("Ben")]);
  assert.equal((await site.fetch("/join", typing(code))).status, 409);
  await removeOldData(site.database, Date.now() + 2.1 * HOUR_MS);
  assert.equal((await site.fetch("/join", typing(code))).status, 404);
});

Deno.test("a host who lost their tab finds the room at home, and meanwhile a player runs the rounds", async () => {
  const clock = testClock();
  await using site = await testSite({}, clock);
  const host = inBrowser(site);
  const room = roomsClient(site.fetch).room(await host.expect(201, "", { body: {} }));
  const [ann, ben] = [await room.join("Ann"), await room.join("Ben")];
  clock.skip(61_000);
  await room.look(ann);
  assert.equal((await room.post("rounds", ben, SMALL_MAZE)).status, 403);
  assert.equal((await room.post("rounds", ann, SMALL_MAZE)).status, 201);
  assert.equal((await room.post("requests", ann, { type: "remove", player: 2 })).status, 403);

  assert.ok((await (await host.visit("/")).text()).includes(`href="/r/${room.id}"`));
  assert.equal((await host.expect(200, `/${room.id}`)).host, true);
  assert.equal((await room.look(ann)).leads, false);
});

storeTest("a room and every name in it go a day after its last use, or when the host says", async (store) => {
  const clock = testClock();
  await using site = await testSite(store, clock);
  const rooms = roomsClient(site.fetch);
  const [idle, raced, closed] = [await rooms.create(), await rooms.create(), await rooms.create()];
  for (const room of [idle, closed]) {
    await room.join("Ann");
    await room.start();
    assert.equal((await room.post("tables", room.host, { game: "candyland" })).status, 200);
  }
  const ben = await raced.join("Ben");
  await raced.start();
  await rooms.expect(200, `/${closed.id}`, { token: closed.host, method: "DELETE" });
  await rooms.expect(404, "/join", { body: { code: closed.code } });

  clock.skip(23 * HOUR_MS);
  await raced.walk(ben, 0.5);
  await removeOldData(site.database, clock());
  await idle.look();
  await removeOldData(site.database, clock() + 2 * HOUR_MS);
  await rooms.expect(404, `/${idle.id}`, { token: idle.host });
  await raced.look();
  await removeOldData(site.database, clock() + 25 * HOUR_MS);
  for (const table of ["rooms", "room_runs", "room_results", "room_browsers", "join_codes", "tables"]) {
    assert.deepEqual(await site.database.query(`SELECT 1 FROM ${table}`), [], table);
  }
});

Deno.test("ROOMS=off turns rooms off, and MAX_ROOMS bounds them", async () => {
  {
    await using site = await testSite({ ROOMS: "off" });
    await roomsClient(site.fetch).expect(404, "", { body: {} });
    assert.equal((await site.fetch("/r", { method: "POST" })).status, 404);
    assert.doesNotMatch(await (await site.fetch("/")).text(), /Class or party/);
  }
  await using site = await testSite({ MAX_ROOMS: "1" });
  assert.match(await (await site.fetch("/")).text(), /Class or party/);
  await roomsClient(site.fetch).create();
  await roomsClient(site.fetch).expect(503, "", { body: {} });
});
