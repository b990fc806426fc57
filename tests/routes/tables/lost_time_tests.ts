import assert from "node:assert/strict";
import { pick, seededRandom } from "../../../lib/random/mod.ts";
import { storeTest } from "../../support/postgres.ts";
import { siteWithOutages, testSite } from "../../support/site.ts";
import { stillClock, tablesClient } from "../../support/tables.ts";

const awaitedIn = ({ players }) => players.find(({ awaited }) => awaited);
const SHORT_GAME = { game: "candyland", options: { board: "short", ending: "any" } };

storeTest("a move made while the server was down is in time when it returns", async (store) => {
  const clock = stillClock();
  await using site = await siteWithOutages(store, clock);
  const { table, ann, ben } = await tablesClient(site.fetch).started(undefined, { game: "monopoly", turnSeconds: 30 });
  const token = [ann, ben][awaitedIn(await table.look()).seat];
  clock.skip(16_000);
  const before = await table.look(token);
  for (const _ of [1, 2]) await site.goDownFor(120_000);
  await site.current().tables.service.wake(table.id);

  const after = await table.look(token);
  const left = awaitedIn(after).moveDueAt - after.now;
  assert.ok(left > 13_000 && left < 60_000, `${left} ms are left`);
  assert.ok(awaitedIn(after).handOverAllowedAt > after.now + 40_000);
  assert.equal(after.version, before.version);
  const { status, body } = await table.act(token, before.version, before.actions[0]);
  assert.equal(status, 200);
  assert.ok(body.view.playedMs <= 16_000, "nor does a time limit count the outages");
});

storeTest("a table made after an outage is not given that time", async (store) => {
  const clock = stillClock();
  await using site = await siteWithOutages(store, clock);
  await site.goDownFor(120_000);
  const { table } = await tablesClient(site.fetch).started(undefined, { game: "candyland", turnSeconds: 30 });
  const answer = await table.look();
  assert.ok(awaitedIn(answer).moveDueAt <= answer.now + 30_000);
});

Deno.test("moves that the clock makes do not renew an absent player's minute, or stop the countdown", async () => {
  const clock = stillClock();
  await using site = await testSite({}, clock);
  const { table, ann } = await tablesClient(site.fetch).started(undefined, {
    game: "candyland",
    options: { board: "classic" },
    turnSeconds: 20,
  });
  const handOver = async () => (await table.post("requests", ann, { type: "hand-over", seat: 1 })).status;
  const wait = async (ms) => {
    clock.skip(ms);
    await site.tables.service.wake(table.id);
  };
  for (const _ of [1, 2]) {
    await table.move(ann);
    assert.equal(await handOver(), 422);
    await wait(22_000);
  }
  await table.move(ann);
  await wait(17_000);
  assert.equal(await handOver(), 200);
  await wait(3000);
  await wait(7000);
  assert.equal((await table.look()).players[1].minded, true);
  assert.equal((await table.post("requests", ann, { type: "free-seat", seat: 1 })).status, 200);
});

Deno.test("a rematch's clock waits for a player who is still reading the results", async () => {
  const clock = stillClock();
  await using site = await testSite({}, clock);
  const client = tablesClient(site.fetch);
  const { table, ann, ben } = await client.started(undefined, { ...SHORT_GAME, turnSeconds: 15 });
  for (let now = await table.look(); now.status !== "over";) now = await table.move([ann, ben][awaitedIn(now).seat]);
  const next = client.table((await table.post("rematch", ben)).body.id);
  clock.skip(40_000);
  await site.tables.service.wake(next.id);
  assert.deepEqual((await next.look(ben)).events, []);

  const arrived = await next.look(ann);
  assert.ok(awaitedIn(arrived).moveDueAt > arrived.now + 14_000);
});

Deno.test("through clocks, outages and rematches, a refused request changes nothing and an answered one counts", async () => {
  const seen = new Set();
  for (const seed of [1, 2, 3]) {
    const [clock, random] = [stillClock(), seededRandom(seed)];
    await using site = await siteWithOutages({ BOT_DELAY_MS: "60000" }, clock);
    const client = tablesClient(site.fetch);
    let { table, ann, ben } = await client.started(undefined, { ...SHORT_GAME, turnSeconds: 600 });
    const stored = async () => {
      const { version, state, turnSeconds, rematch } = await site.current().tables.service.read(table.id);
      return { version, state, turnSeconds, rematch };
    };
    for (let step = 0; step < 150 || !seen.has("rematch answered"); step++) {
      const token = pick(random, [ann, ben]);
      const { version, status, seats: [seat], view } = await table.look(token);
      const before = await stored();
      const does = pick(random, ["move", "move", "move", "move", "stale", "rematch", "clock", "time out", "outage"]);
      if (does === "outage" && step % 4 > 0) continue;
      if (does === "outage" || does === "time out") {
        if (does === "outage") await site.goDownFor(3_600_000);
        else clock.skip(700_000);
        await site.current().tables.service.wake(table.id);
        if (does === "outage") assert.deepEqual(await stored(), before, `seed ${seed}, step ${step}`);
        seen.add(`${does} ${(await stored()).version > before.version ? "moved" : "waited"}`);
        continue;
      }
      const answer = does === "rematch"
        ? await table.post("rematch", token)
        : does === "clock"
        ? await table.post("requests", token, { type: "set-clock", turnSeconds: pick(random, [500, 600]) })
        : await table.act(token, does === "stale" ? 0 : version, { type: "draw", seat });
      const after = await stored();
      seen.add(`${does} ${answer.status === 200 ? "answered" : "refused"}`);
      if (answer.status !== 200) assert.deepEqual(after, before, `seed ${seed}, step ${step}`);
      else if (does === "move") assert.equal(after.state.cardsDrawn, view.cardsDrawn + 1);
      else if (does === "clock") assert.equal(after.turnSeconds, answer.body.turnSeconds);
      else if (does === "rematch") {
        assert.deepEqual([status, after.rematch], ["over", answer.body.id]);
        table = client.table(answer.body.id);
      }
    }
  }
  for (const kind of ["move", "clock"]) assert.ok(seen.has(`${kind} answered`) && seen.has(`${kind} refused`));
  assert.ok(seen.has("rematch answered") && seen.has("rematch refused"));
  assert.ok(seen.has("outage waited") && seen.has("time out moved") && seen.has("stale refused"));
});
