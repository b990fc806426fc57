import assert from "node:assert/strict";
import { sameCard } from "../../../lib/candyland/boards.ts";
import { BOARDS, candyLand } from "../../../lib/candyland/mod.ts";
import { parseWith } from "../../../lib/parse.ts";

const single = (colour) => ({ colour, count: 1 });
const double = (colour) => ({ colour, count: 2 });

function stateAt(positions, options = {}) {
  const parsed = parseWith(candyLand.optionsSchema, options).value;
  return { ...candyLand.setUp(positions.length, parsed).state, positions };
}

function draw(state, card) {
  const { deck } = BOARDS[state.options.board];
  const random = () => (deck.findIndex((other) => sameCard(card, other)) + 0.5) / deck.length;
  return candyLand.apply(state, { type: "draw", seat: state.turn }, { random, now: 0 }).value;
}

const classic = { board: "classic" };
// The short board runs orange, green, red, purple, yellow, blue. It ends 33 green, 34 red, 35 purple.
const MOVES = [
  ["a colour leads to the next square of that colour", {}, 0, single("red"), 2, "ahead"],
  ["the search starts from the next square", {}, 2, single("red"), 8, "ahead"],
  ["the search passes over a sweet", {}, 9, single("yellow"), 11, "ahead"],
  ["with no such colour ahead, the search goes on from the beginning", {}, 33, single("blue"), 5, "round"],
  ["the first square counts in the circular search", {}, 32, single("orange"), 0, "round"],
  ["a sweet can send a token ahead", {}, 1, { sweet: "gumdrop" }, 23, "sweet"],
  ["a sweet can send a token back", {}, 34, { sweet: "candy-cane" }, 10, "sweet"],
  ["drawing the sweet underfoot is a turn without a move", {}, 23, { sweet: "gumdrop" }, 23, "already-there"],
  ["the castle's colour does not win from far away", {}, 28, single("purple"), 29, "ahead"],
  ["the castle's colour wins from the last stretch", {}, 29, single("purple"), 35, "ahead"],
  [
    "with stay put, a colour with none ahead leaves the token",
    { ending: "stay" },
    33,
    single("blue"),
    33,
    "none-ahead",
  ],
  ["with any colour, a colour with none ahead wins", { ending: "any" }, 33, single("blue"), 35, "castle"],
  ["with any colour, a colour still ahead is no win", { ending: "any" }, 33, single("red"), 34, "ahead"],
  ["a double leads to the second square of its colour", classic, 0, double("red"), 7, "ahead"],
  ["a double passes over a shortcut", classic, 0, double("orange"), 12, "ahead"],
  ["a double with one square ahead wins on the classic board", classic, 130, double("red"), 134, "castle"],
  ["a double stays on the only square ahead", { ...classic, ending: "stay" }, 130, double("red"), 133, "ahead"],
  ["a double goes round for its second square", { ...classic, ending: "round" }, 130, double("red"), 1, "round"],
  ["a double stops at the castle", { ...classic, ending: "round" }, 130, double("purple"), 134, "ahead"],
  ["a shortcut is taken at once", classic, 0, single("orange"), 59, "shortcut"],
  ["a sticky square holds against another colour", classic, 48, single("red"), 48, "stuck"],
  ["a sticky square holds against a sweet", classic, 48, { sweet: "lollipop" }, 48, "stuck"],
  ["a sticky square's own colour frees the token and moves it", classic, 48, double("yellow"), 60, "ahead"],
];

for (const [name, options, from, card, to, how] of MOVES) {
  Deno.test(name, () => {
    const { state, events } = draw(stateAt([from, 0], options), card);
    const last = events.findLast(({ type }) => type !== "won");
    const won = to === BOARDS[state.options.board].squares.length - 1;
    assert.deepEqual(state.positions, [to, 0]);
    assert.equal(last.route ?? last.reason, how);
    assert.deepEqual(candyLand.outcome(state), won ? { winners: [0] } : null);
    assert.deepEqual(candyLand.awaited(state), won ? [] : [1]);
  });
}

Deno.test("the default game is the short board with the circular search", () => {
  assert.deepEqual(stateAt([0, 0]).options, { board: "short", ending: "round", findSquare: false });
  assert.equal(stateAt([0, 0], classic).options.ending, "any");
});

Deno.test("in find the square, the token waits until the right square is named", () => {
  const { state, events } = draw(stateAt([0, 0], { findSquare: true }), single("blue"));
  assert.deepEqual(events.map(({ type }) => type), ["drew"]);
  assert.deepEqual(candyLand.legalActions(state, 0), [{ type: "move", seat: 0, square: 5 }]);
  assert.match(candyLand.apply(state, { type: "move", seat: 0, square: 12 }, {}).error, /does not lead/);
  assert.match(candyLand.apply(state, { type: "draw", seat: 0 }, {}).error, /Find the square/);
  assert.deepEqual(candyLand.apply(state, { type: "move", seat: 0, square: 5 }, {}).value.state.positions, [5, 0]);
});

Deno.test("there is nothing to find when the card leads nowhere", () => {
  const { state } = draw(stateAt([23, 0], { findSquare: true }), { sweet: "gumdrop" });
  assert.deepEqual(candyLand.legalActions(state, 1), [{ type: "draw", seat: 1 }]);
});

Deno.test("moves out of turn, before drawing or after the end are refused with a reason", () => {
  assert.match(candyLand.apply(stateAt([0, 0]), { type: "draw", seat: 1 }, {}).error, /another player/);
  assert.match(candyLand.apply(stateAt([0, 0]), { type: "move", seat: 0, square: 1 }, {}).error, /Draw a card/);
  assert.match(candyLand.apply(stateAt([35, 0]), { type: "draw", seat: 0 }, {}).error, /over/);
});

Deno.test("a state that play cannot go on from is rejected with its cause", () => {
  const faults = [
    [{ positions: [36, 0] }, /off the board/],
    [{ positions: [] }, /positions/],
    [{ turn: 2 }, /no player/],
    [{ card: double("red") }, /deck/],
    [{ finding: true }, /no square to find/],
    [{ options: { board: "huge" } }, /options\.board/],
  ];
  for (const [change, cause] of faults) {
    assert.match(JSON.stringify(parseWith(candyLand.stateSchema, { ...stateAt([0, 0]), ...change }).error), cause);
  }
});

Deno.test("a refusal is an English sentence, with its code beside it", () => {
  assert.deepEqual(candyLand.apply(stateAt([0, 0]), { type: "draw", seat: 1 }, {}), {
    ok: false,
    error: "It is another player's turn.",
    code: "candyland.refused.notYourTurn",
  });
});
