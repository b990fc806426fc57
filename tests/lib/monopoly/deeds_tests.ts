import assert from "node:assert/strict";
import { deedAt } from "../../../lib/monopoly/board.ts";
import { stockOf } from "../../../lib/monopoly/holdings.ts";
import { PRESETS } from "../../../lib/monopoly/mod.ts";
import { builtTo, DARK_BLUE, hoard, ORANGE, STATIONS, TestGame } from "./positions.ts";

const OFFICIAL = PRESETS.official;

/** What seat 0 pays on throwing 8 onto `square`. */
function rentOn(square, fields) {
  return 1500 - new TestGame({ at: [square - 8], ...fields }).throws([3, 5]).cash[0];
}

/** Seat 0 has the oranges at these levels, and the bank has `left` houses. */
function shortage(levels, left, more = {}) {
  const taken = hoard(2, 32 - left - levels.reduce((houses, level) => houses + level % 5, 0));
  return new TestGame({
    ...more,
    deeds: { 0: ORANGE, ...taken.deeds, ...more.deeds },
    levels: { ...taken.levels, ...builtTo(ORANGE, ...levels) },
  });
}

Deno.test("a declined deed stays unowned, or with auctions goes to the highest bid from anyone", () => {
  const declining = (options) =>
    new TestGame({ at: [36], cash: [300], options }).throws([1, 2]).refuses(
      "buy",
      { square: 39 },
      /costs 400, and you have 300/,
    ).act("decline", { square: 39 });
  assert.deepEqual([declining({}).decision.type, declining({}).state.owners[39]], ["endTurn", null]);
  assert.equal(declining(OFFICIAL).pass().pass().pass().state.owners[39], null);

  const game = declining(OFFICIAL).pass().pass();
  game.refuses("bid", { auction: game.decision.id, amount: 301, square: 39 }, /you have 300/).bid(10);
  assert.deepEqual([game.state.owners[39], game.cash[0]], [0, 290]);
  assert.equal(game.act("mortgage", { square: 39 }).cash[0], 490);
});

Deno.test("a player may mortgage something else in order to buy", () => {
  const game = new TestGame({ at: [2], cash: [150], deeds: { 0: [6] } }).throws([1, 2]).act("mortgage", { square: 6 })
    .act("buy", { square: 5 });
  assert.deepEqual([game.state.owners[5], game.cash[0]], [0, 0]);
});

Deno.test("a whole set doubles a bare lot's rent, and never a house's", () => {
  const built = { deeds: { 1: DARK_BLUE }, levels: { 37: 1 } };
  assert.deepEqual([rentOn(39, { deeds: { 1: DARK_BLUE } }), rentOn(37, built), rentOn(39, built)], [100, 175, 100]);
});

Deno.test("any mortgaged lot breaks a set, except under the rulebook's rents", () => {
  const fields = { deeds: { 1: DARK_BLUE }, mortgaged: [37] };
  assert.deepEqual([rentOn(37, fields), rentOn(39, fields), rentOn(39, { ...fields, options: OFFICIAL })], [
    0,
    50,
    100,
  ]);
  assert.equal(rentOn(37, { ...fields, mortgaged: [39] }), 35);
});

Deno.test("a mortgaged station counts towards the others' rent only under the rulebook's rents", () => {
  const fields = { deeds: { 1: STATIONS }, mortgaged: [25] };
  assert.deepEqual([rentOn(25, fields), rentOn(15, fields), rentOn(15, { ...fields, options: OFFICIAL })], [
    0,
    100,
    200,
  ]);
});

Deno.test("a mortgaged utility counts towards the other's rent only under the rulebook's rents", () => {
  const fields = { deeds: { 1: [12, 28] }, mortgaged: [12] };
  assert.deepEqual([rentOn(28, fields), rentOn(28, { ...fields, options: OFFICIAL })], [32, 80]);
});

Deno.test("rent is charged without being asked for, and says how it was worked out", () => {
  const { events } = new TestGame({ at: [13], deeds: { 1: ORANGE }, levels: builtTo(ORANGE, 3) }).throws([1, 2]);
  assert.deepEqual(events.at(-1), {
    type: "paid",
    from: 0,
    to: 1,
    amount: 550,
    reason: { kind: "rent", square: 16, basis: { kind: "buildings", level: 3 } },
  });
});

Deno.test("building needs a whole unmortgaged colour set, wherever the token is", () => {
  const game = new TestGame({ deeds: { 0: [...ORANGE, ...DARK_BLUE, ...STATIONS, 12, 28, 1] }, mortgaged: [37] })
    .refuses("build", { square: 1 }, /whole colour set/).refuses("build", { square: 39 }, /mortgages/)
    .refuses("build", { square: 5 }, /Only streets/).refuses("build", { square: 12 }, /Only streets/)
    .act("build", { square: 16 });
  assert.deepEqual([game.levelsOf(ORANGE), game.cash[0]], [[1, 0, 0], 1400]);
});

Deno.test("anyone may build between moves, but not between a rival's throw and its rent", () => {
  const game = new TestGame({ jailed: { 0: 2 }, cash: [20], deeds: { 0: [5], 1: ORANGE } }).act("build", {
    seat: 1,
    square: 18,
  });
  game.throws([2, 4]).refuses("build", { seat: 1, square: 16 }, /until this payment/).act("raiseAndPay");
  assert.equal(game.events.at(-1).amount, 28);
});

Deno.test("building and selling are even", () => {
  const lotsFor = (type, levels) =>
    ORANGE.filter((square) => {
      const game = new TestGame({ deeds: { 0: ORANGE }, levels: builtTo(ORANGE, ...levels) });
      return game.actionsOf(0).some((action) => action.type === type && action.square === square);
    });
  assert.deepEqual([lotsFor("build", [1, 1, 0]), lotsFor("sell", [3, 3, 2])], [[19], [16, 18]]);
});

Deno.test("a hotel follows four houses on every lot, costs one more, and returns them", () => {
  const game = new TestGame({ deeds: { 0: ORANGE }, levels: builtTo(ORANGE, 4, 4, 3) })
    .refuses("build", { square: 16 }, /evenly/).act("build", { square: 19 }).act("build", { square: 16 })
    .refuses("build", { square: 16 }, /already has a hotel/);
  assert.deepEqual([stockOf(game.state), game.cash[0]], [{ houses: 24, hotels: 11 }, 1300]);
});

Deno.test("with no houses in the bank nobody jumps to hotels, and the twelve hotels run out too", () => {
  shortage([3, 3, 3], 0).refuses("build", { square: 16 }, /no houses left/);
  assert.equal(stockOf(shortage([4, 4, 4], 0).act("build", { square: 16 }).state).houses, 4);
  const twelve = [6, 8, 9, 11, 13, 14, 21, 23, 24, 26, 27, 29];
  new TestGame({ deeds: { 0: ORANGE, 1: twelve }, levels: { ...builtTo(twelve, 5), ...builtTo(ORANGE, 4) } }).refuses(
    "build",
    { square: 16 },
    /no hotels left/,
  );
});

Deno.test("the last house goes to whoever asks, or with auctions and a rival taker to the highest bid", () => {
  const rival = { deeds: { 1: DARK_BLUE }, cash: [1500, 1500, 0] };
  assert.equal(shortage([1, 1, 1], 1, rival).act("build", { square: 16 }).cash[0], 1400);
  assert.equal(
    shortage([1, 1, 1], 1, { options: OFFICIAL, cash: rival.cash }).act("build", { square: 16 }).cash[0],
    1400,
  );

  const contested = () => shortage([1, 1, 1], 1, { ...rival, options: OFFICIAL }).act("build", { square: 16 });
  assert.deepEqual(contested().pass().levelsOf(ORANGE), [2, 1, 1]);
  const game = contested();
  game.refuses("bid", { auction: game.decision.id, amount: 150, square: 39 }, /lowest bid now is 200/).bid(220, 39)
    .pass();
  assert.deepEqual([game.levelsOf(DARK_BLUE), game.cash], [[0, 1], [1500, 1280, 0]]);
});

Deno.test("buildings go back at half cost, a hotel first becoming four houses", () => {
  const game = new TestGame({ deeds: { 0: DARK_BLUE }, levels: builtTo(DARK_BLUE, 4, 5) }).act("sell", { square: 39 });
  assert.deepEqual([game.cash[0], stockOf(game.state).houses], [1600, 24]);
  for (let round = 0; round < 4; round++) game.act("sell", { square: 39 }).act("sell", { square: 37 });
  assert.equal(game.cash[0], 1500 + 500 + 400);
});

Deno.test("in a shortage hotels are sold all at once, or down to the houses that there are", () => {
  const game = () =>
    shortage([5, 5, 5], 2).refuses("sell", { square: 16 }, /too few houses/).refuses("sellDown", {
      square: 16,
      keep: 3,
    }, /At most 2/);
  assert.equal(game().act("sellDown", { square: 16, keep: 0 }).cash[0], 1500 + 750);
  const stopped = game().act("sellDown", { square: 16, keep: 2 });
  assert.deepEqual([stopped.cash[0], stopped.levelsOf(ORANGE).sort(), stockOf(stopped.state).houses], [1500 + 650, [
    0,
    1,
    1,
  ], 0]);
});

Deno.test("one house stops every lot of its set from being mortgaged or traded", () => {
  new TestGame({ deeds: { 0: ORANGE }, levels: { 16: 1 } }).refuses(
    "mortgage",
    { square: 19 },
    /Sell the set's buildings/,
  )
    .refuses("offer", { to: 1, give: { deeds: [19] }, take: { cash: 1 } }, /Sell a set's buildings/);
});

Deno.test("interest is a tenth of the loan, not of the price", () => {
  const game = new TestGame({ deeds: { 0: [39] } }).act("mortgage", { square: 39 });
  assert.deepEqual([game.cash[0], game.act("redeem", { square: 39 }).cash[0]], [1700, 1480]);
});

Deno.test("fractional interest is rounded up", () => {
  const costOf = (square) =>
    1500 - new TestGame({ deeds: { 0: [square] }, mortgaged: [square] }).act("redeem", { square }).cash[0];
  assert.deepEqual([37, 12].map(costOf), [193, 83]);
  assert.equal(deedAt(37).loan, 175);
});

Deno.test("a mortgaged deed received costs 220 to clear at once, or 20 now and 220 later", () => {
  const fields = { deeds: { 0: [39], 1: [1] }, mortgaged: [39] };
  const receiving = () => new TestGame(fields).trade(0, 1, { deeds: [39] }, { deeds: [1] });
  assert.equal(receiving().act("clearMortgage", { square: 39 }).cash[1], 1500 - 220);
  assert.equal(receiving().act("keepMortgages").act("redeem", { seat: 1, square: 39 }).cash[1], 1500 - 240);
  new TestGame({ ...fields, cash: [1500, 19] }).refuses(
    "offer",
    { to: 1, give: { deeds: [39] }, take: { deeds: [1] } },
    /could not pay the 20/,
  );
});

Deno.test("cash, deeds and cards can be traded, but there are no loans", () => {
  const game = new TestGame({ deeds: { 0: [1], 1: [5] }, cards: { 1: ["chest"] } })
    .refuses("offer", { to: 1, give: { cash: 100 }, take: {} }, /no gifts or loans/)
    .refuses("offer", { to: 1, give: { cash: 100 }, take: { cash: 1 } }, /needs a deed or a card/)
    .refuses("offer", { to: 1, give: { deeds: [1, 1] }, take: { cash: 1 } }, /same thing twice/)
    .trade(0, 1, { deeds: [1], cash: 100 }, { deeds: [5], cards: ["chest"] });
  assert.deepEqual([game.state.owners[1], game.state.owners[5], game.state.players[0].getOutCards, game.cash], [
    1,
    0,
    ["chest"],
    [1400, 1600, 1500],
  ]);
});
