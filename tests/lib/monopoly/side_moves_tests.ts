import assert from "node:assert/strict";
import { deedsOf } from "../../../lib/monopoly/holdings.ts";
import { monopoly, PRESETS } from "../../../lib/monopoly/mod.ts";
import { parseWith } from "../../../lib/parse.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { TestGame } from "./positions.ts";

const DEEDS = { deeds: { 0: [1], 1: [5], 2: [12] } };
const bidFor = (square, cash) => ({ give: { cash }, take: { deeds: [square] } });

Deno.test("the highest throw starts, and those who tie throw again", () => {
  const dice = [1, 2, 6, 5, 5, 6, 1, 1, 3, 3].map((face) => (face - 0.5) / 6);
  const { state } = monopoly.setUp(3, parseWith(monopoly.optionsSchema, {}).value, {
    random: () => dice.shift(),
    now: 0,
  });
  assert.deepEqual([monopoly.awaited(state), dice], [[2], []]);
});

Deno.test("the quick game deals everyone the same number of deeds", () => {
  for (const [seats, each] of [[2, 8], [4, 4], [8, 3]]) {
    const { state } = monopoly.setUp(seats, { theme: "nz", ...PRESETS.quick }, { random: seededRandom(seats), now: 0 });
    assert.deepEqual(state.players.map((_, seat) => deedsOf(state, seat).length), Array(seats).fill(each));
  }
});

Deno.test("the Free Parking pot collects taxes and fines, and double salary is for landing on GO", () => {
  const game = new TestGame({ options: { parkingPot: true }, at: [0, 1, 17], jailed: { 0: 0 } });
  game.act("payFine").throws([1, 2]).act("decline", { square: 13 }).act("endTurn").throws([1, 2]).act("endTurn")
    .throws([1, 2]);
  assert.deepEqual([game.cash, game.state.pot], [[1450, 1300, 1750], 0]);
  const salaryFrom = (square) =>
    new TestGame({ options: { doubleSalary: true }, at: [square] }).throws([1, 2]).cash[0] - 1500;
  assert.deepEqual([37, 38].map(salaryFrom), [400, 200]);
});

Deno.test("the decision changes when it is answered, and not on a side move", () => {
  const game = new TestGame(DEEDS);
  const before = monopoly.decision(game.state);
  game.act("mortgage", { seat: 1, square: 5 }).trade(1, 2, { cash: 9 }, { deeds: [12] }).act("callTime", { seat: 2 });
  assert.equal(monopoly.decision(game.state), before);
  assert.notEqual(monopoly.decision(game.throws([5, 5]).state), before);
});

Deno.test("an offer holds up only its proposer, who may withdraw it", () => {
  assert.deepEqual(monopoly.awaited(new TestGame(DEEDS).act("offer", { seat: 1, to: 2, ...bidFor(12, 9) }).state), [
    2,
    0,
  ]);
  const game = new TestGame(DEEDS).act("offer", { to: 1, ...bidFor(5, 9) });
  assert.deepEqual(monopoly.awaited(game.state), [1]);
  game.refuses("accept", { seat: 0, offer: 1 }, /not made to you/).act("withdraw", { seat: 0, offer: 1 });
  assert.deepEqual(monopoly.awaited(game.state), [0]);
});

Deno.test("an acceptance names its offer, so it cannot take one that replaced it", () => {
  new TestGame(DEEDS).act("offer", { to: 1, ...bidFor(5, 900) }).act("withdraw", { seat: 0, offer: 1 })
    .act("offer", { to: 1, ...bidFor(5, 1) }).refuses("accept", { offer: 1 }, /no longer open/);
});

Deno.test("an offer lapses when it can no longer be made, or when a deed in it is mortgaged", () => {
  const spent = new TestGame({ ...DEEDS, at: [1] }).act("offer", { to: 1, ...bidFor(5, 1400) }).act("throw", {
    seat: 0,
  }, [
    0,
    0.2,
  ]);
  const mortgaged = new TestGame(DEEDS).act("offer", { to: 1, give: { deeds: [1] }, take: { cash: 60 } }).act(
    "mortgage",
    {
      seat: 0,
      square: 1,
    },
  );
  for (const { events, state } of [spent, mortgaged]) {
    assert.deepEqual([events.at(-1).how, state.offer], ["lapsed", null]);
  }
});

Deno.test("a counter-offer goes back the other way", () => {
  const game = new TestGame(DEEDS).act("offer", { to: 1, ...bidFor(5, 100) })
    .act("counter", { offer: 1, give: { deeds: [5] }, take: { cash: 300 } }).act("accept", { offer: 2 });
  assert.deepEqual([game.state.owners[5], game.cash], [0, [1200, 1800, 1500]]);
});

Deno.test("nobody can repeat a refused offer, or make more than six between turns", () => {
  const game = new TestGame(DEEDS);
  for (let offer = 1; offer <= 6; offer++) {
    game.act("offer", { seat: 1, to: 2, ...bidFor(12, offer) }).act("refuse", { offer });
    game.refuses(
      "offer",
      { seat: 1, to: 2, ...bidFor(12, offer) },
      offer < 6 ? /just been turned down/ : /made 6 offers/,
    );
  }
  assert.equal(game.idle().act("offer", { to: 2, ...bidFor(12, 7) }).state.offer.id, 7);
});

Deno.test("calling time finishes the round, and a tie is shared", () => {
  const game = new TestGame().idle().act("callTime", { seat: 0 }).idle();
  assert.equal(game.state.winners, null);
  assert.deepEqual(game.idle().state.winners, [0, 1, 2]);
});

Deno.test("each player may overrule a call of time once, and no more", () => {
  const game = new TestGame({ seats: 2 }).act("callTime", { seat: 0 }).act("playOn", { seat: 1 }).refuses("callTime", {
    seat: 0,
  }, /next round/);
  game.idle().idle().act("callTime", { seat: 0 }).refuses("playOn", { seat: 1 }, /already/);
  assert.notEqual(game.idle().idle().state.winners, null);
});

Deno.test("an auction goes on when its leader leaves", () => {
  const game = new TestGame({ seats: 4, options: PRESETS.official }).throws([1, 2]).act("decline", { square: 3 }).bid(
    50,
  )
    .act("leave", { seat: 1 });
  assert.equal(game.bid(1).pass().pass().state.owners[3], 2);
});

Deno.test("malformed actions are turned away by the schema", () => {
  const bad = [
    null,
    [],
    { type: "constructor", seat: 0 },
    { type: "throw" },
    { type: "throw", seat: -1 },
    { type: "buy", seat: 0, square: 0 },
    { type: "bid", seat: 0, auction: 1, amount: 1.5, square: 1 },
    { type: "offer", seat: 0, to: 1, give: { cash: -5 }, take: {} },
    { type: "offer", seat: 0, to: 1, give: { deeds: Array(99).fill(1) }, take: {} },
  ];
  assert.deepEqual(bad.filter((action) => parseWith(monopoly.actionSchema, action).ok), []);
});
