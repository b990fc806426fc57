import assert from "node:assert/strict";
import { unseenCards } from "../../../lib/monopoly/rules/movement.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { builtTo, card, DARK_BLUE, ORANGE, STATIONS, TestGame } from "./positions.ts";

const advance = (to) => card("chance", { effect: "advance", to });
const NEAREST_STATION = card("chance", { group: "station" });
const NEAREST_UTILITY = card("chance", { group: "utility" });
const BACK = card("chance", { effect: "back" });

/** Seat 0 lands on a Chance square with a throw of 3, and draws. */
const drawingOn = (square, drawn, fields, moreDice = []) =>
  new TestGame({ at: [square - 3], ...fields }).throws([1, 2, ...moreDice], ...[drawn].flat());

Deno.test("a double settles its square completely, and then throws again", () => {
  const game = new TestGame().throws([3, 3]).refuses("throw", {}, /buy this deed/).act("buy", { square: 6 });
  assert.deepEqual(game.decision, { type: "throw", seat: 0 });
});

Deno.test("a third double goes straight to jail with no move or salary, and the first two landings stand", () => {
  const game = new TestGame({ at: [27] }).throws([2, 2]).act("buy", { square: 31 }).throws([2, 2]).act("buy", {
    square: 35,
  });
  game.state.players[0].square = 36;
  game.throws([3, 3]);
  assert.deepEqual([game.square, game.jailed, game.cash[0]], [10, true, 1000]);
  assert.deepEqual([game.state.owners[31], game.state.owners[35]], [0, 0]);
});

Deno.test("a double that ends in jail ends the turn, and the count of doubles", () => {
  const bySquare = new TestGame({ at: [26] }).throws([2, 2]);
  const byCard = new TestGame({ at: [3] }).throws([2, 2], card("chance", { effect: "jail" }));
  for (const game of [bySquare, byCard]) {
    assert.deepEqual([game.jailed, game.decision.type, game.state.doubles], [true, "endTurn", 0]);
  }
});

Deno.test("a jail card pays no salary, but one already earned is kept", () => {
  assert.equal(drawingOn(36, card("chance", { effect: "jail" })).cash[0], 1500);
  const game = new TestGame({ at: [39] }).throws([1, 2], card("chest", { effect: "jail" }));
  assert.deepEqual([game.jailed, game.cash[0]], [true, 1700]);
});

Deno.test("an ordinary throw onto the jail is only a visit", () => {
  const game = new TestGame().throws([4, 6]);
  assert.deepEqual([game.square, game.jailed, game.cash[0], game.decision.type], [10, false, 1500, "endTurn"]);
});

Deno.test("a double frees a prisoner at no cost, and does not throw again", () => {
  const game = new TestGame({ jailed: { 0: 0 } }).throws([4, 4]).act("decline", { square: 18 });
  assert.deepEqual([game.jailed, game.cash[0], game.decision.type], [false, 1500, "endTurn"]);
});

Deno.test("after paying the fine or using a card, a double throws again", () => {
  for (const [way, cash] of [["payFine", 1450], ["useCard", 1500]]) {
    const game = new TestGame({ jailed: { 0: 0 }, cards: { 0: ["chest"] } }).act(way).throws([4, 4]).act("decline", {
      square: 18,
    });
    assert.deepEqual([game.cash[0], game.decision.type], [cash, "throw"]);
  }
});

Deno.test("a first or second failed try ends the turn, too late to pay", () => {
  for (const tries of [0, 1]) {
    const game = new TestGame({ jailed: { 0: tries } }).throws([2, 5]).refuses("payFine", {}, /end your turn/);
    assert.deepEqual([game.square, game.state.players[0].jailTries], [10, tries + 1]);
  }
});

Deno.test("a failed third try pays 50 and moves that throw, and a double then costs nothing", () => {
  const failed = new TestGame({ jailed: { 0: 2 } }).throws([2, 5], card("chest", { effect: "getOut" }));
  assert.deepEqual([failed.square, failed.jailed, failed.cash[0]], [17, false, 1450]);
  assert.equal(new TestGame({ jailed: { 0: 2 } }).throws([4, 4]).cash[0], 1500);
});

Deno.test("paying in advance is for the first two turns, and a held card replaces the forced fine", () => {
  assert.deepEqual([0, 1, 2].map((tries) => new TestGame({ jailed: { 0: tries } }).listed(0).includes("payFine")), [
    true,
    true,
    false,
  ]);
  const game = new TestGame({ jailed: { 0: 2 }, cards: { 0: ["chance"] } }).throws([4, 6]);
  assert.deepEqual([game.square, game.cash[0], game.state.players[0].getOutCards], [20, 1500, []]);
});

Deno.test("a forced fine is raised before moving, or else it bankrupts to the bank", () => {
  const game = new TestGame({ jailed: { 0: 2 }, cash: [20], deeds: { 0: [1] } }).throws([4, 6]);
  assert.equal(game.square, 10);
  game.act("mortgage", { square: 1 });
  assert.deepEqual([game.square, game.cash[0]], [20, 0]);
  const broke = new TestGame({ jailed: { 0: 2 }, cash: [20] }).throws([4, 6]).act("goBankrupt");
  assert.deepEqual([broke.cash, broke.state.turn], [[0, 1500, 1500], 1]);
});

Deno.test("a jailed owner collects full rent, and may build, mortgage and trade", () => {
  const game = new TestGame({ at: [36], jailed: { 1: 0 }, deeds: { 1: [...DARK_BLUE, 1, 5] } }).throws([1, 2]);
  assert.equal(game.cash[1], 1600);
  game.act("build", { seat: 1, square: 39 }).act("mortgage", { seat: 1, square: 5 }).trade(1, 2, { deeds: [1] }, {
    cash: 70,
  });
  assert.equal(game.cash[1], 1570);
});

Deno.test("landing on GO pays 200 once, Free Parking pays nothing, and the first lap may buy", () => {
  const game = new TestGame({ at: [36] }).throws([2, 2]).throws([1, 2]).act("buy", { square: 3 });
  assert.equal(game.cash[0], 1640);
  assert.equal(new TestGame({ at: [17] }).throws([1, 2]).cash[0], 1500);
  assert.equal(new TestGame().throws([1, 2]).listed(0)[0], "buy");
});

Deno.test("passing GO and then advancing to it pays 400", () => {
  assert.equal(new TestGame({ at: [38] }).throws([1, 3], card("chest", { to: 0 })).cash[0], 1900);
});

Deno.test("advance cards always go forward, paying salary only on passing GO", () => {
  const salaries = (to) => [7, 22, 36].map((from) => drawingOn(from, advance(to)).cash[0] - 1500);
  assert.deepEqual([24, 11, 5, 39].map(salaries), [[0, 0, 200], [0, 200, 200], [200, 200, 200], [0, 0, 0]]);
});

Deno.test("a card's move is a real landing, and keeps a double's extra throw", () => {
  assert.deepEqual(drawingOn(7, advance(24)).decision, { type: "purchase", seat: 0, square: 24 });
  const game = new TestGame({ at: [3], deeds: { 1: [24] } }).throws([2, 2], advance(24));
  assert.deepEqual([game.cash[1], game.decision.type], [1520, "throw"]);
});

Deno.test("the nearest station charges double rent, and nothing more than its price", () => {
  assert.deepEqual(
    [7, 22, 36].map((from) => drawingOn(from, NEAREST_STATION)).map(({ square, cash }) => [square, cash[0]]),
    [[15, 1500], [25, 1500], [5, 1700]],
  );
  const rentWith = (fields) => 1700 - drawingOn(36, NEAREST_STATION, fields).cash[0];
  assert.deepEqual([1, 2, 3, 4].map((count) => rentWith({ deeds: { 1: STATIONS.slice(0, count) } })), [
    50,
    100,
    200,
    400,
  ]);
  assert.deepEqual([rentWith({ deeds: { 0: [5] } }), rentWith({ deeds: { 1: [5] }, mortgaged: [5] })], [0, 0]);
  assert.equal(drawingOn(7, NEAREST_STATION).act("buy", { square: 15 }).cash[0], 1300);
  assert.equal(drawingOn(7, { ...NEAREST_STATION, card: NEAREST_STATION.card + 1 }).square, 15);
});

Deno.test("the nearest utility charges ten times a fresh throw, which moves nothing and is no double", () => {
  assert.deepEqual(
    [7, 22, 36].map((from) => drawingOn(from, NEAREST_UTILITY)).map(({ square, cash }) => [square, cash[0]]),
    [[12, 1500], [28, 1500], [12, 1700]],
  );
  assert.equal(drawingOn(7, NEAREST_UTILITY, { deeds: { 1: [12] } }, [3, 4]).cash[1], 1570);
  const double = drawingOn(7, NEAREST_UTILITY, { deeds: { 1: [12] } }, [2, 2]);
  assert.deepEqual([double.square, double.state.doubles, double.decision.type], [12, 0, "endTurn"]);
});

Deno.test("going back three lands on a tax, a street or another card", () => {
  assert.deepEqual([drawingOn(7, BACK).square, drawingOn(7, BACK).cash[0], drawingOn(22, BACK).square], [4, 1300, 19]);
  assert.ok(drawingOn(36, [BACK, card("chest", { effect: "jail" })]).jailed);
  assert.equal(drawingOn(36, [BACK, card("chest", { effect: "getOut" })]).cash[0], 1500);
});

Deno.test("repairs count houses and hotels apart, on every set", () => {
  const fields = {
    deeds: { 0: [...ORANGE, ...DARK_BLUE] },
    levels: { ...builtTo(ORANGE, 5), ...builtTo(DARK_BLUE, 2, 3) },
  };
  assert.equal(drawingOn(7, card("chance", { effect: "repairs" }), fields).cash[0], 1500 - 425);
  assert.equal(drawingOn(17, card("chest", { effect: "repairs" }), fields).cash[0], 1500 - 545);
});

Deno.test("no card comes up again until the rest have, and the order is random", () => {
  const random = seededRandom(5);
  const game = new TestGame({ cash: [9000] });
  const drawn = Array.from({ length: 32 }, () => {
    Object.assign(game.state, { tasks: [{ type: "throw", seat: 0 }] });
    Object.assign(game.state.players[0], { square: 14, jailTries: null });
    const { card } = game.act("throw", {}, [0, 0.2, random()]).events.find(({ type }) => type === "drew");
    if (game.state.players[0].getOutCards.pop()) game.state.usedCards.chest.push(card);
    return card;
  });
  assert.deepEqual([new Set(drawn.slice(0, 16)).size, new Set(drawn.slice(16)).size], [16, 16]);
  assert.notDeepEqual(drawn.slice(0, 16), drawn.slice(16));
});

Deno.test("a held get-out card is out of its deck, can be sold, and goes back to that deck's used cards", () => {
  const game = new TestGame({ jailed: { 0: 0 }, cards: { 0: ["chance", "chest"] } });
  assert.deepEqual(["chance", "chest"].map((deck) => unseenCards(game.state, deck).length), [15, 15]);
  game.trade(0, 1, { cards: ["chance"] }, { cash: 40 }).act("useCard");
  assert.deepEqual(game.state.players[1].getOutCards, ["chance"]);
  assert.deepEqual(game.state.usedCards, { chance: [], chest: [card("chest", { effect: "getOut" }).card] });
});

Deno.test("the taxes are a flat 200 and 100", () => {
  assert.deepEqual([1, 35].map((from) => new TestGame({ at: [from] }).throws([1, 2]).cash[0]), [1300, 1400]);
});

Deno.test("the go-to-jail card is drawn at random", () => {
  const cards = [0, 0.3, 0.6, 0.9].map((number) =>
    new TestGame({ at: [27] }).act("throw", {}, [0, 0.2, number]).events.at(-1).card
  );
  assert.deepEqual(cards, [0, 1, 2, 3]);
});
