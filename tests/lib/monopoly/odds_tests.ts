import assert from "node:assert/strict";
import { chanceOfLanding, chanceOfMoving, chargeAhead } from "../../../lib/monopoly/landing.ts";
import { monopoly, PRESETS } from "../../../lib/monopoly/mod.ts";
import { momentsIn } from "../../../lib/monopoly/moments.ts";
import { adviceFor } from "../../../lib/monopoly/odds/advice.ts";
import { liveOdds } from "../../../lib/monopoly/odds/live.ts";
import { reviewOf } from "../../../lib/monopoly/odds/review.ts";
import { WIN_MODEL } from "../../../lib/monopoly/odds/trained.ts";
import { viewAfter } from "../../../lib/monopoly/replay.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { builtTo, DARK_BLUE, ORANGE, position, TestGame } from "./positions.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const near = (value, expected, within) =>
  assert.ok(Math.abs(value - expected) <= within, `${value} is not ${expected}`);
const expertMove = (game) => monopoly.botAction(game.state, monopoly.awaited(game.state)[0], { level: "expert" });

Deno.test("two to eight players start about even, and their chances add up to one", () => {
  for (let seats = 2; seats <= 8; seats++) {
    const odds = WIN_MODEL.oddsOf(position({ seats }));
    near(sum(odds), 1, 1e-9);
    for (const chance of odds) near(chance, 1 / seats, 0.06);
  }
});

Deno.test("hotels beat cash in a long game, and cash beats hotels in the last round", () => {
  const fields = {
    seats: 2,
    cash: [300, 2800],
    deeds: { 0: ORANGE, 1: [1, 6, 11, 21, 26, 31, 37] },
    levels: builtTo(ORANGE, 5),
  };
  assert.ok(WIN_MODEL.oddsOf(position(fields))[0] > 0.5);
  assert.ok(WIN_MODEL.oddsOf(position({ ...fields, options: { roundLimit: 1 } }))[0] < 0.1);
});

Deno.test("the Expert will not sell the third orange for a song, however poor the buyer looks, and says why", () => {
  for (const [cash, more] of [[1500, []], [300, [5, 15, 25, 31, 32]]]) {
    const game = new TestGame({ cash: [cash], deeds: { 0: [16, 18, ...more], 1: [19] } })
      .act("offer", { to: 1, give: { cash: 280 }, take: { deeds: [19] } });
    const move = expertMove(game);
    assert.ok(move.type !== "accept");
    assert.equal(game.act(move.type, move).events[0].objection, move.objection);
    assert.ok(move.objection);
  }
});

Deno.test("the Expert takes a set that is offered cheaply, and advice gives the odds either way", () => {
  const game = new TestGame({ deeds: { 0: [19], 1: [16, 18] } }).act("offer", {
    to: 1,
    give: { deeds: [19] },
    take: { cash: 20 },
  });
  const { action, chances } = adviceFor(game.state, 1);
  assert.equal(action.type, "accept");
  assert.ok(chances.with > chances.without + 0.1);
});

Deno.test("the Expert never asks more for a trade than it was just refused", () => {
  const deeds = { 0: [16, 18, 1, 6, 25, 37], 1: [5, 19, 39, 31, 12, 13, 14], 2: [21, 23] };
  const game = new TestGame({ seats: 4, deeds }).act("offer", { to: 1, give: { deeds: [37] }, take: { deeds: [19] } });
  game.act("counter", { offer: game.state.offer.id, give: { deeds: [19] }, take: { deeds: [37], cash: 500 } });
  const { type, give, take } = expertMove(game);
  assert.deepEqual([type, give.deeds, take], ["counter", [37], { cash: 0, deeds: [19], cards: [] }]);
  assert.ok(give.cash > 0 && give.cash < 500);
});

Deno.test("advice sets a bid against letting the highest bidder win", () => {
  const game = new TestGame({
    seats: 2,
    at: [16],
    deeds: { 1: [16, 18] },
    mortgaged: [16],
    options: { auctions: true },
  })
    .throws([1, 2]).act("decline", { square: 19 }).bid(20);
  const { action, chances } = adviceFor(game.state, 0);
  assert.equal(action.type, "bid");
  assert.equal(chances.without, WIN_MODEL.oddsOf(game.pass().state)[0]);
});

Deno.test("the Expert stays in jail with hotels outside, and leaves while deeds are for sale", () => {
  assert.equal(expertMove(new TestGame({ jailed: { 0: 0 } })).type, "payFine");
  assert.equal(
    expertMove(new TestGame({ jailed: { 0: 0 }, deeds: { 1: ORANGE }, levels: builtTo(ORANGE, 5) })).type,
    "throw",
  );
});

Deno.test("the squares ahead have the chances of two dice, and what a player would pay there", () => {
  const totals = Array.from({ length: 12 }, (_, index) => index + 1);
  assert.deepEqual(totals.map((total) => Math.round(36 * chanceOfMoving(total))), [0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  near(sum(totals.map((total) => chanceOfMoving(total, true))), 1 / 6, 1e-9);
  const state = position({ deeds: { 0: [1], 1: [3, 5, 12] }, mortgaged: [5] });
  assert.deepEqual([1, 3, 4, 5, 6, 12].map((steps) => chargeAhead(state, 0, steps)), [0, 4, 200, 0, 0, 48]);
});

Deno.test("a third double lands nowhere, and only the last try in jail moves without one", () => {
  const inThirtySixths = (state) => [2, 7, 8].map((steps) => Math.round(36 * chanceOfLanding(state, 0, steps)));
  assert.deepEqual(inThirtySixths({ ...position(), doubles: 2 }), [0, 6, 4]);
  assert.deepEqual(inThirtySixths(position({ jailed: { 0: 1 } })), [1, 0, 1]);
  assert.deepEqual(inThirtySixths(position({ jailed: { 0: 2 } })), [1, 6, 5]);
});

Deno.test("a set, a ruinous rent and a bankruptcy are each announced once", () => {
  const kindsFrom = (game, move) => {
    let view = game.state;
    return move(game).events.flatMap((event) => momentsIn(view, event, view = viewAfter(view, event))).map(({ kind }) =>
      kind
    );
  };
  const buying = new TestGame({ at: [36], deeds: { 0: [37] } }).throws([1, 2]);
  assert.deepEqual(kindsFrom(buying, (game) => game.act("buy", { square: 39 })), ["set"]);

  const landing = (cash, own = []) =>
    new TestGame({ at: [36], cash: [cash], deeds: { 0: own, 1: DARK_BLUE }, levels: builtTo(DARK_BLUE, 2) });
  assert.deepEqual([5000, 700].map((cash) => kindsFrom(landing(cash), (game) => game.throws([1, 2]))), [[], ["rent"]]);
  const short = landing(550, [5]);
  assert.deepEqual(
    [(game) => game.throws([1, 2]), (game) => game.act("raiseAndPay")].map((move) => kindsFrom(short, move)),
    [["rent"], []],
  );
  assert.deepEqual(kindsFrom(landing(5).throws([1, 2]), (game) => game.act("goBankrupt")), ["bankruptcy"]);
});

function played(seed, rules) {
  const world = { random: seededRandom(seed), now: 0 };
  let { state, events: log } = monopoly.setUp(3, { theme: "standard", ...rules }, world);
  while (!state.winners) {
    const [seat] = monopoly.awaited(state);
    const step = monopoly.apply(state, monopoly.botAction(state, seat, { level: "normal" }), world).value;
    log.push(...step.events);
    state = step.state;
  }
  return { state, log };
}

Deno.test("a review covers every round under every preset, and luck evens out", () => {
  const luck = [];
  for (let seed = 0; seed < 60; seed++) {
    const rules = Object.values(PRESETS)[seed % 4];
    const { state, log } = played(seed, { ...rules, roundLimit: rules.roundLimit ?? 60 });
    const { odds, turningPoints, players } = reviewOf(state, log);
    assert.equal(odds.length, state.round + 1);
    assert.equal(odds.at(-1)[state.winners[0]], 1 / state.winners.length);
    assert.equal(turningPoints.length, 3);
    assert.ok(players.every(({ best, worst }) => (best?.change ?? 1) > 0 && (worst?.change ?? -1) < 0));
    assert.equal(sum(players.map(({ luck }) => luck.rentPaid.actual - luck.rentReceived.actual)), 0);
    assert.equal(reviewOf(state, log.slice(log.length / 2)), null);
    luck.push(...players.map(({ luck }) => luck));
  }
  for (const figure of ["rentPaid", "pips", "doubles"]) {
    near(sum(luck.map((own) => own[figure].actual)) / sum(luck.map((own) => own[figure].expected)), 1, 0.1);
  }
});

/** The rents that fell due where a throw ended, read from the log alone. */
function rentsAfterThrows(log) {
  let thrown = false;
  return log.filter(({ type, forRent, reason }) => {
    const isDue = thrown && reason?.kind === "rent";
    if (type === "threw") thrown = !forRent;
    else if (type === "drew" || isDue) thrown = false;
    return isDue;
  }).map(({ amount }) => amount);
}

Deno.test("luck counts the rents that fell due, with third doubles and last tries in jail", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { state, log } = played(seed, { ...PRESETS.quick, roundLimit: 40 });
    const paid = reviewOf(state, log).players.map(({ luck }) => luck.rentPaid.actual);
    assert.equal(sum(paid), sum(rentsAfterThrows(log)), `seed ${seed}`);
  }
});

Deno.test("a player who can only go bankrupt has no chance, and one who can pay is judged as having paid", () => {
  const owing = (amount) => {
    const state = position({ seats: 3, cash: [3000, 100, 100], deeds: { 0: ORANGE }, levels: builtTo(ORANGE, 5) });
    state.tasks.push({ type: "debt", seat: 0, creditors: [1], amount, reason: { kind: "card" } });
    return state;
  };
  assert.ok(WIN_MODEL.oddsOf(owing(9000))[0] > 0.9);
  assert.equal(liveOdds(owing(9000))[0], 0);
  const paid = monopoly.apply(owing(3900), { type: "raiseAndPay", seat: 0 }, { random: seededRandom(1), now: 0 });
  assert.deepEqual(liveOdds(owing(3900)), liveOdds(paid.value.state));
});

Deno.test("the review gives the odds that were shown, and never blames a purchase or refusal that was advised", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const world = { random: seededRandom(seed), now: 0 };
    const options = position({ options: { dealDeeds: true, roundLimit: 4 + seed, minuteLimit: 20 } }).options;
    let { state, events: log } = monopoly.setUp(3, options, world);
    const shown = [];
    while (!state.winners) {
      shown[state.round - 1] ??= liveOdds(state);
      world.now += 8000 * world.random();
      const step = monopoly.apply(state, adviceFor(state, monopoly.awaited(state)[0]).action, world).value;
      [state, log] = [step.state, [...log, ...step.events]];
    }
    const { odds, players } = reviewOf(state, log);
    assert.deepEqual(odds.slice(0, -1), shown, `seed ${seed}`);
    assert.deepEqual(players.flatMap(({ worst }) => worst?.event ?? []), [], `seed ${seed}`);
  }
});

Deno.test("the Expert borrows for Boardwalk in a long game, but not in the last round", () => {
  const landed = (options, rivalsCash = 300) => {
    const state = position({
      seats: 3,
      cash: [110, rivalsCash, rivalsCash],
      deeds: { 0: [5, 15, 25, 12], 1: [21, 23, 26], 2: [31, 6, 8, 16] },
      options,
    });
    state.players[0].square = 39;
    state.tasks.push({ type: "purchase", seat: 0, square: 39 });
    return adviceFor(state, 0).action.type;
  };
  assert.deepEqual([landed({}), landed({ roundLimit: 1 })], ["mortgage", "decline"]);
  assert.equal(landed({ roundLimit: 1 }, 3000), "decline", "nor when far behind");
});
