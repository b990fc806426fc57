import assert from "node:assert/strict";
import { COLOURS, deedAt, DEEDS, SETS } from "../../../lib/monopoly/board.ts";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { sameTerms } from "../../../lib/monopoly/rules/trading.ts";
import { pick, randomIndex, seededRandom, shuffled } from "../../../lib/random/mod.ts";
import { builtTo, DARK_BLUE, ORANGE, TestGame } from "./positions.ts";

const POSITIONS = 300;
const INVESTORS = ["normal", "hard"];

/** Sets of about the same price. For the cash that a player usually has, the second earns as much or more. */
const LIKE_SETS = [
  ["pink", "orange"],
  ["red", "orange"],
  ["red", "yellow"],
  ["green", "yellow"],
  ["lightBlue", "pink"],
  ["green", "darkBlue"],
];

const shareOf = (answers, type) => answers.filter((answer) => answer === type).length / answers.length;
const moveOf = (game, level, caretaker) =>
  monopoly.botAction(game.state, monopoly.awaited(game.state)[0], { level, caretaker }, () => 0);

/** Seat 0 lacks one lot of `theirs`, held by seat 1; and seat 1 lacks one of `ours`, if that is given. Other sets are split. */
function generated(random, theirs, ours = []) {
  const seats = 2 + randomIndex(random, 5);
  const deeds = Object.fromEntries(Array.from({ length: seats }, (_, seat) => [seat, []]));
  const [wanted, ...rest] = shuffled(random, theirs);
  const [offered, ...kept] = shuffled(random, ours);
  deeds[0].push(...rest, ...ours.length > 0 ? [offered] : []);
  deeds[1].push(wanted, ...kept);
  for (const { square, set } of DEEDS) {
    if (set !== theirs && set !== ours && square !== set[0] && random() < 0.8) {
      deeds[randomIndex(random, seats)].push(square);
    }
  }
  const cash = Array.from({ length: seats }, () => 500 + randomIndex(random, 1000));
  return { seats, deeds, cash, wanted, offered };
}

for (const level of INVESTORS) {
  Deno.test(`${level} refuses face value for a lot that completes only the proposer's set, and names terms that it honours`, () => {
    const random = seededRandom(21);
    const answers = [];
    for (let count = 0; count < POSITIONS; count++) {
      const { wanted, ...fields } = generated(random, SETS[pick(random, COLOURS)]);
      const game = new TestGame(fields).act("offer", {
        to: 1,
        give: { cash: deedAt(wanted).price },
        take: { deeds: [wanted] },
      });
      const { type, give, take } = moveOf(game, level);
      answers.push(type);
      if (type !== "counter") continue;
      assert.deepEqual(give.deeds, [wanted]);
      assert.equal(moveOf(new TestGame(fields).act("offer", { to: 1, give: take, take: give }), level).type, "accept");
    }
    assert.equal(shareOf(answers, "accept"), 0);
    // Now and then all that the proposer has would not be enough.
    assert.ok(shareOf(answers, "counter") >= 0.97);
  });

  Deno.test(`${level} accepts a swap of like sets that leaves it no worse off, and haggles over one that does`, () => {
    const random = seededRandom(22);
    const answersTo = (order) =>
      Array.from({ length: POSITIONS }, () => {
        const { wanted, offered, ...fields } = generated(
          random,
          ...order(pick(random, LIKE_SETS)).map((colour) => SETS[colour]),
        );
        const game = new TestGame({ ...fields, cash: fields.cash.with(0, fields.cash[1]) });
        const gap = deedAt(wanted).price - deedAt(offered).price;
        const [give, take] = [{ deeds: [offered], cash: Math.max(0, gap) }, {
          deeds: [wanted],
          cash: Math.max(0, -gap),
        }];
        return moveOf(game.act("offer", { to: 1, give, take }), level).type;
      });
    assert.ok(shareOf(answersTo((sets) => sets), "accept") >= 0.97);
    const gettingTheWorse = answersTo((sets) => sets.toReversed());
    assert.ok(shareOf(gettingTheWorse, "accept") >= 0.6);
    assert.equal(shareOf(gettingTheWorse, "refuse"), 0);
  });

  Deno.test(`${level} leaves jail early in the game, and stays there once rents are high`, () => {
    assert.equal(moveOf(new TestGame({ jailed: { 0: 0 } }), level).type, "payFine");
    assert.equal(
      moveOf(new TestGame({ jailed: { 0: 0 }, deeds: { 1: ORANGE }, levels: builtTo(ORANGE, 3) }), level).type,
      "throw",
    );
  });
}

Deno.test("no bot gives a deed away, or sells a rival's last lot for a song", () => {
  for (const level of ["easy", ...INVESTORS]) {
    for (const square of [5, 39]) {
      const game = new TestGame({ deeds: { 0: [37], 1: [5, 39] } }).act("offer", {
        to: 1,
        give: { cash: 50 },
        take: { deeds: [square] },
      });
      assert.notEqual(moveOf(game, level).type, "accept");
    }
  }
});

Deno.test("easy buys all that it can, builds while it keeps 100, and takes any swap that completes a set", () => {
  assert.equal(moveOf(new TestGame({ cash: [60] }).throws([1, 2]), "easy").type, "buy");
  const atEndOfTurn = (cash) =>
    moveOf(new TestGame({ cash: [cash], deeds: { 0: ORANGE } }).throws([4, 6]), "easy").type;
  assert.deepEqual([200, 199].map(atEndOfTurn), ["build", "endTurn"]);
  const game = new TestGame({ deeds: { 0: [1, 37], 1: [3, 39] } }).act("offer", {
    to: 1,
    give: { deeds: [1] },
    take: { deeds: [39] },
  });
  assert.equal(moveOf(game, "easy").type, "accept");
});

Deno.test("a caretaker neither proposes nor accepts", () => {
  const fields = { deeds: { 0: [16, 18, 39], 1: [19, 37] } };
  assert.deepEqual(
    [false, true].map((caretaker) => moveOf(new TestGame(fields).throws([4, 6]), "hard", caretaker).type),
    [
      "offer",
      "endTurn",
    ],
  );
  const game = new TestGame(fields).act("offer", { to: 1, give: { deeds: [39], cash: 900 }, take: { cash: 1 } });
  assert.deepEqual([false, true].map((caretaker) => moveOf(game, "hard", caretaker).type), ["accept", "refuse"]);
});

Deno.test("a bot sells its houses before it will go bankrupt", () => {
  const game = new TestGame({
    at: [36],
    cash: [0],
    deeds: { 0: ORANGE, 1: DARK_BLUE },
    levels: { ...builtTo(ORANGE, 4), ...builtTo(DARK_BLUE, 2) },
  });
  assert.equal(moveOf(game.throws([1, 2]), "easy").type, "raiseAndPay");
});

Deno.test("bots ask a player who always says no less and less often, and never the same thing twice running", () => {
  for (const level of ["easy", ...INVESTORS]) {
    const game = new TestGame({ seats: 2, deeds: { 0: [16, 18, 24], 1: [19, 21, 23] } });
    const offers = [];
    while (game.state.round <= 60) {
      game.state.players[0].square = 17;
      game.state.players[0].cash += 10;
      game.throws([1, 2]);
      for (let move = moveOf(game, level); move.type === "offer"; move = moveOf(game, level)) {
        offers.push(game.act("offer", move).state.offer);
        game.act("refuse", { offer: game.state.offer.id });
      }
      game.act("endTurn").idle();
    }
    assert.ok(offers.length >= 1 && offers.length <= 8, `${level} asked ${offers.length} times`);
    assert.ok(offers.slice(1).every((offer, before) => !sameTerms(offer, offers[before])));
  }
});

Deno.test("in a shortage a bot keeps its houses from a rival, but changes them for a hotel to use them itself", () => {
  const built = [...ORANGE, ...SETS.red, ...DARK_BLUE];
  const moveWith = (ownBareSet) => {
    const deeds = { 0: [...built, ...ownBareSet], 1: SETS.green };
    const game = new TestGame({ deeds, levels: builtTo(built, 4), cash: [5000] }).throws([4, 6]);
    return INVESTORS.map((level) => moveOf(game, level, true).type);
  };
  assert.deepEqual([moveWith([]), moveWith(SETS.yellow)], [["endTurn", "endTurn"], ["build", "build"]]);
});

Deno.test("easy overpays for a set, but does not hand over a fortune for Baltic Avenue", () => {
  const deeds = [5, 11, 15, 16, 21, 25, 26, 31, 39];
  const answerTo = (take) =>
    moveOf(
      new TestGame({ deeds: { 0: [3], 1: [1, ...deeds] } }).act("offer", { to: 1, give: { deeds: [3] }, take }),
      "easy",
    ).type;
  assert.deepEqual([{ cash: 1500, deeds }, { cash: 500 }, { cash: 400 }].map(answerTo), ["refuse", "refuse", "accept"]);
});
