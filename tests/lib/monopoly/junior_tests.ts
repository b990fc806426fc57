import assert from "node:assert/strict";
import { monopoly, PRESETS } from "../../../lib/monopoly/mod.ts";
import { parseWith } from "../../../lib/parse.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { card, DARK_BLUE, TestGame } from "./positions.ts";

const options = { junior: true };

Deno.test("starting cash is an option, within limits", () => {
  assert.deepEqual(new TestGame({ seats: 2, options: { startingCash: 2500 } }).cash, [2500, 2500]);
  for (const bad of [{ startingCash: 0 }, { startingCash: 12.5 }, { junior: true, auctions: true }]) {
    assert.equal(parseWith(monopoly.optionsSchema, bad).ok, false);
  }
});

Deno.test("Junior's prices, rents, salary, taxes, cards and fine are all small", () => {
  assert.equal(new TestGame({ options, at: [36] }).throws([1, 2]).act("buy", { square: 39 }).cash[0], 11);
  assert.deepEqual(new TestGame({ options, at: [36], deeds: { 1: [39] } }).throws([1, 2]).cash, [11, 19, 15]);
  assert.deepEqual(new TestGame({ options, at: [36], deeds: { 1: DARK_BLUE } }).throws([1, 2]).cash, [7, 23, 15]);
  assert.equal(new TestGame({ options, at: [37] }).throws([1, 2]).cash[0], 17);
  assert.equal(new TestGame({ options }).throws([1, 3]).cash[0], 13);
  assert.equal(new TestGame({ options }).throws([3, 4], card("chance", { effect: "repairs" })).cash[0], 14);
  assert.equal(new TestGame({ options, jailed: { 0: 0 } }).act("payFine").cash[0], 14);
});

Deno.test("Junior has no trades, buildings or mortgages, and ends at the first bankruptcy", () => {
  const game = new TestGame({ options, at: [36], cash: [3, 5, 30], deeds: { 0: [1, 3], 1: DARK_BLUE } });
  game.refuses("build", { square: 1 }, /Junior/).refuses("mortgage", { square: 1 }, /Junior/)
    .refuses("offer", { to: 1, give: { deeds: [1] }, take: { cash: 1 } }, /Junior/);
  game.throws([1, 2]).act("goBankrupt");
  assert.deepEqual([game.cash, game.state.owners[1], game.state.winners], [[0, 8, 30], null, [2]]);
});

Deno.test("at six seconds a press, Junior is over in 15 minutes for two to eight, with no sum above 10", () => {
  for (let seed = 0; seed < 70; seed++) {
    const world = { random: seededRandom(seed), now: 0 };
    let { state } = monopoly.setUp(2 + seed % 7, { theme: "standard", ...PRESETS.junior }, world);
    while (!state.winners) {
      const [seat] = monopoly.awaited(state);
      world.now += 6000;
      const step = monopoly.apply(state, monopoly.botAction(state, seat, { level: "expert" }), world).value;
      assert.ok(step.events.every(({ amount = 0 }) => amount <= 10));
      state = step.state;
    }
    assert.ok(world.now <= 15 * 60_000, `${world.now / 60_000} minutes`);
  }
});
