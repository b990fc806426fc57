import assert from "node:assert/strict";
import { until } from "../../support/environment.ts";
import { arranged } from "../../support/monopoly_table.ts";
import { storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";
import { tablesClient, testClock } from "../../support/tables.ts";

const bundle = (parts) => ({ cash: 0, deeds: [], cards: [], ...parts });
const END_TURN = { type: "endTurn", seat: 0 };

async function tableAt(site, position, options = {}) {
  const game = await tablesClient(site.fetch).started(["human", "human"], { game: "monopoly", options });
  const [{ data }] = await site.database.query("SELECT data FROM tables");
  await site.database.query("UPDATE tables SET data = $1", [arranged(data, position)]);
  return { ...game, version: (await game.table.look()).version };
}

storeTest("a rival's mortgage does not make a throw stale", async (store) => {
  await using site = await testSite(store);
  const { table, ann, ben, version } = await tableAt(site, { deeds: { 39: 1 } });
  assert.equal((await table.act(ben, version, { type: "mortgage", seat: 1, square: 39 })).status, 200);
  assert.equal((await table.act(ann, version, { type: "throw", seat: 0 })).status, 200);
  assert.equal((await table.act(ann, version, { type: "throw", seat: 0 })).status, 409);
});

storeTest("a trade is made out of turn, and accepting an offer that was replaced is too late", async (store) => {
  await using site = await testSite(store);
  const { table, ann, ben, version } = await tableAt(site, { deeds: { 39: 0 } });
  const offer = async (cash) => {
    await table.act(ben, version, {
      type: "offer",
      seat: 1,
      to: 0,
      give: bundle({ cash }),
      take: bundle({ deeds: [39] }),
    });
    const seen = await table.look(ann);
    return [seen.version, seen.actions.find(({ type }) => type === "accept")];
  };
  const generous = await offer(900);
  await table.act(ben, generous[0], { type: "withdraw", seat: 1, offer: generous[1].offer });
  const mean = await offer(500);

  const late = await table.act(ann, ...generous);
  assert.deepEqual([late.status, late.body.view.owners[39]], [409, 0]);
  const { view } = (await table.act(ann, ...mean)).body;
  assert.deepEqual([view.owners[39], ...view.players.map(({ cash }) => cash)], [1, 2000, 1000]);
});

Deno.test("a rematch does not wait on someone who left the game, unless they come to it", async () => {
  await using site = await testSite();
  const { table, ann, ben, version } = await tableAt(site, {});
  await table.act(ben, version, { type: "leave", seat: 1 });
  const next = tablesClient(site.fetch).table((await table.post("rematch", ann)).body.id);
  assert.partialDeepStrictEqual(await next.look(ann), {
    status: "waiting",
    players: [{ open: false }, { open: true }],
  });
  assert.partialDeepStrictEqual(await next.look(ben), { status: "playing", seats: [1] });
});

storeTest("an auction takes any bid from the listed minimum to what the seat can pay", async (store) => {
  await using site = await testSite(store);
  const tasks = [END_TURN, { type: "purchase", seat: 0, square: 39 }];
  const { table, ann, ben, version } = await tableAt(site, { tasks, players: [{ square: 39 }] }, { auctions: true });
  await table.act(ann, version, { type: "decline", seat: 0, square: 39 });

  const seen = await table.look(ben);
  const bid = seen.actions.find(({ type }) => type === "bid");
  assert.equal(bid.amount, 1);
  assert.equal((await table.act(ben, seen.version, { ...bid, amount: 1501 })).status, 422);
  assert.equal((await table.act(ben, seen.version, { ...bid, amount: 250 })).status, 200);
  assert.equal((await table.act(ben, seen.version, { ...bid, amount: 300 })).status, 409);
  const { view } = await table.move(ann);
  assert.deepEqual([view.owners[39], view.players[1].cash], [1, 1250]);
});

storeTest("a debt is settled from another device in a rival's turn", async (store) => {
  await using site = await testSite(store);
  const debt = { type: "debt", seat: 1, creditors: [0], amount: 10, reason: { kind: "card" } };
  const { table, ann, ben, version } = await tableAt(site, {
    tasks: [END_TURN, debt],
    deeds: { 5: 1 },
    players: [{}, { cash: 4 }],
  });
  assert.equal((await table.act(ann, version, END_TURN)).status, 422);
  const { view, players } = await table.move(ben);
  assert.deepEqual([view.players.map(({ cash }) => cash), players[0].awaited], [[1510, 94], true]);
});

storeTest("a bot that minds a seat turns down even a gift of a trade", async (store) => {
  const clock = testClock();
  await using site = await testSite({ ...store, BOT_DELAY_MS: "0" }, clock);
  const { table, ann, version } = await tableAt(site, { deeds: { 1: 1 } });
  await table.act(ann, version, {
    type: "offer",
    seat: 0,
    to: 1,
    give: bundle({ cash: 1400 }),
    take: bundle({ deeds: [1] }),
  });
  clock.skip(60_000);
  await table.post("requests", ann, { type: "hand-over", seat: 1 });
  clock.skip(10_000);
  await site.tables.service.wake(table.id);
  await until(async () => (await table.look()).view.offer === null);
  assert.equal((await table.look()).view.owners[1], 1);
});

Deno.test("a long game's log comes in pages, and the stored table does not grow with it", async () => {
  await using site = await testSite();
  const setup = { game: "monopoly", options: { parkingPot: true } };
  const { table, ann, ben } = await tablesClient(site.fetch).started(["human", "human"], setup);
  // Nobody buys, so nobody pays rent or goes bankrupt.
  for (let moves = 0; moves < 900; moves++) {
    const token = (await table.look()).players[0].awaited ? ann : ben;
    const { version, actions } = await table.look(token);
    await table.act(token, version, actions.find(({ type }) => type === "decline") ?? actions[0]);
  }
  const { body: firstPage } = await tablesClient(site.fetch).call(`/${table.id}/log`);
  assert.equal(firstPage.next, firstPage.events.at(-1).n);
  const log = await table.log();
  assert.deepEqual(log.map(({ n }) => n), log.map((_, index) => index + 1));
  assert.equal(log.length, (await table.look()).events.at(-1).n);
  const [{ data }] = await site.database.query("SELECT data FROM tables");
  assert.ok(data.length < 5000, `${data.length}`);
});
