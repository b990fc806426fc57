import assert from "node:assert/strict";
import { stockOf } from "../../../lib/monopoly/holdings.ts";
import { monopoly, PRESETS } from "../../../lib/monopoly/mod.ts";
import { builtTo, card, DARK_BLUE, ORANGE, STATIONS, TestGame } from "./positions.ts";

/** Seat 0 throws onto seat 1's Boardwalk, which has `level` buildings. */
function onBoardwalk(level, { deeds = [], levels, ...fields }, dice = [1, 2]) {
  return new TestGame({
    at: [39 - dice[0] - dice[1]],
    ...fields,
    deeds: { 0: deeds, 1: DARK_BLUE },
    levels: { ...levels, ...builtTo(DARK_BLUE, level) },
  }).throws(dice);
}

const RUINED = {
  cash: [100],
  deeds: [...ORANGE, 5],
  levels: builtTo(ORANGE, 2),
  mortgaged: [5],
  cards: { 0: ["chest"] },
};
const PAY_EACH = card("chance", { effect: "payEach" });

Deno.test("someone who can raise a debt is not bankrupt, and play waits until it is paid", () => {
  const game = onBoardwalk(2, { cash: [100], deeds: [...STATIONS, 31, 32] })
    .refuses("goBankrupt", {}, /owe 600, and can raise 800/).refuses("endTurn", {}, /settle your debt/);
  for (const square of STATIONS) game.act("mortgage", { square });
  assert.deepEqual(game.cash, [500, 1500, 1500]);
  assert.deepEqual(game.act("mortgage", { square: 31 }).cash, [50, 2100, 1500]);
});

Deno.test("a creditor gets the bankrupt's cash, refunds, bare deeds, mortgages and cards", () => {
  const game = onBoardwalk(5, RUINED).refuses("raiseAndPay", {}, /only 680/).act("goBankrupt");
  const { owners, mortgaged, players } = game.state;
  assert.equal(game.events.find(({ reason }) => reason?.kind === "estate").amount, 400);
  assert.deepEqual([[...ORANGE, 5].map((square) => owners[square]), game.levelsOf(ORANGE)], [[1, 1, 1, 1], [0, 0, 0]]);
  assert.deepEqual([mortgaged[5], players[1].getOutCards], [true, ["chest"]]);
});

Deno.test("that creditor pays interest at once, as a debt if need be, unless they have won", () => {
  const inheriting = () => onBoardwalk(5, RUINED).act("goBankrupt");
  assert.equal(inheriting().act("clearMortgage", { square: 5 }).cash[1], 1900 - 10 - 100);
  assert.equal(inheriting().act("keepMortgages").act("redeem", { square: 5 }).cash[1], 1900 - 10 - 110);

  const penniless = { cash: [0, 0], deeds: [5], mortgaged: [5] };
  const { type, seat, amount, creditors } = onBoardwalk(5, penniless).act("goBankrupt").decision;
  assert.deepEqual([type, seat, amount, creditors], ["debt", 1, 10, []]);
  assert.deepEqual(monopoly.outcome(onBoardwalk(5, { ...penniless, seats: 2 }).act("goBankrupt").state), {
    winners: [1],
  });
});

Deno.test("bankruptcy to the bank frees the buildings, deeds and cards, and with auctions sells each deed", () => {
  const taxed = (options) =>
    new TestGame({
      options,
      at: [1],
      cash: [0],
      deeds: { 0: [1, 3, 5] },
      levels: { 1: 1 },
      mortgaged: [5],
      cards: { 0: ["chance"] },
    })
      .throws([1, 2]).act("goBankrupt");
  const { state } = taxed({});
  assert.deepEqual([state.owners.filter((owner) => owner !== null), state.mortgaged[5], stockOf(state).houses], [
    [],
    false,
    32,
  ]);
  assert.deepEqual(state.usedCards.chance, [card("chance", { effect: "getOut" }).card]);

  const game = taxed(PRESETS.official).bid(5).pass().pass().pass().pass().bid(7);
  assert.deepEqual([[1, 3, 5].map((square) => game.state.owners[square]), game.decision], [[1, null, 2], {
    type: "throw",
    seat: 1,
  }]);
});

Deno.test("paying each player is one debt, shared out evenly if it cannot be raised", () => {
  const drawing = (deeds) =>
    new TestGame({ seats: 5, at: [4], cash: [60], deeds: { 0: deeds } }).act("leave", { seat: 4 }).throws(
      [1, 2],
      PAY_EACH,
    );
  assert.deepEqual(drawing([5]).cash, [60, 1500, 1500, 1500, 0]);
  assert.deepEqual(drawing([5]).act("raiseAndPay").cash, [10, 1550, 1550, 1550, 0]);
  const game = drawing([9]).act("goBankrupt");
  assert.deepEqual([game.cash, game.state.owners[9]], [[0, 1540, 1540, 1540, 0], null]);
});

Deno.test("collecting from each player can put one in debt out of turn, and the others still pay", () => {
  const birthday = (deeds) =>
    new TestGame({ at: [14], cash: [1500, 4], deeds: { 1: deeds } }).throws(
      [1, 2],
      card("chest", { effect: "collectFromEach" }),
    );
  assert.deepEqual(monopoly.awaited(birthday([1]).state), [1]);
  assert.deepEqual(birthday([1]).act("raiseAndPay").cash, [1520, 24, 1490]);
  const game = birthday([]).act("goBankrupt");
  assert.deepEqual([game.cash, game.decision], [[1514, 0, 1490], { type: "endTurn", seat: 0 }]);
});

Deno.test("a debtor may trade for cash, but not so as to leave the debt unpayable", () => {
  const game = onBoardwalk(1, { cash: [50], deeds: [5, 15] })
    .refuses("offer", { to: 2, give: { deeds: [5, 15] }, take: { cash: 1 } }, /debt of 200 with only 51/)
    .trade(0, 2, { deeds: [5] }, { cash: 180 });
  assert.deepEqual(game.cash, [30, 1700, 1320]);
});

Deno.test("a bankrupt loses a double's extra throw and is skipped from then on, and the last player wins at once", () => {
  const game = onBoardwalk(5, { cash: [10] }, [2, 2]).act("goBankrupt").refuses(
    "leave",
    { seat: 0 },
    /out of the game/,
  );
  assert.deepEqual(game.decision, { type: "throw", seat: 1 });
  assert.deepEqual(game.throws([3, 4], PAY_EACH).cash, [0, 1460, 1550]);
  assert.equal(game.act("endTurn").idle().state.turn, 1);
  assert.deepEqual(monopoly.outcome(game.act("leave", { seat: 2 }).state), { winners: [1] });
});

Deno.test("a round limit or a clock limit ends a game on net worth", () => {
  const fields = { seats: 2, cash: [1000, 700], deeds: { 1: [1, 3, 5] }, levels: { 1: 1, 3: 1 }, mortgaged: [5] };
  const byRounds = new TestGame({ ...fields, options: { roundLimit: 2 } }).idle().idle().idle();
  assert.equal(byRounds.state.winners, null);
  assert.deepEqual(byRounds.idle().events.at(-1), { type: "ended", winners: [1], worths: [1000, 1020], counted: true });

  const byClock = new TestGame({ ...fields, options: { minuteLimit: 3 } });
  byClock.now = 24 * 3600_000;
  assert.equal(byClock.idle().idle().state.winners, null, "a night's break does not run the clock out");
  byClock.now += 60_000;
  assert.deepEqual(byClock.idle().idle().state.winners, [1]);
});

Deno.test("the cheapest way to pay mortgages a small loose deed before it sells a house", () => {
  const game = onBoardwalk(1, { cash: [150], deeds: [...ORANGE, 6, 31], levels: builtTo(ORANGE, 3) }).act(
    "raiseAndPay",
  );
  assert.deepEqual([game.state.mortgaged[6], game.state.mortgaged[31], game.levelsOf(ORANGE), game.cash[0]], [
    true,
    false,
    [3, 3, 3],
    0,
  ]);
});

Deno.test("the cheapest way to pay sells no more houses than it must", () => {
  const game = onBoardwalk(1, { cash: [110], deeds: ORANGE, levels: builtTo(ORANGE, 3) }).act("raiseAndPay");
  assert.deepEqual([game.levelsOf(ORANGE), game.cash[0]], [[2, 2, 3], 10]);
});

Deno.test("leaving in debt pays the creditor what is owed and no more", () => {
  const game = onBoardwalk(1, { cash: [50], deeds: STATIONS }).act("leave");
  assert.deepEqual([game.cash, game.state.owners[5]], [[0, 1700, 1500], null]);
});
