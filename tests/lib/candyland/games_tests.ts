import assert from "node:assert/strict";
import fc from "fast-check";
import { BOARD_IDS, ENDINGS } from "../../../lib/candyland/boards.ts";
import { BOARDS, candyLand } from "../../../lib/candyland/mod.ts";
import { simulateGame, summarise } from "../../../lib/candyland/simulation.ts";
import { parseWith } from "../../../lib/parse.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { sharedData, sharedDataTest } from "../../support/environment.ts";
import { exactLength } from "./exact.ts";

const GAMES = 5000;

for (const board of BOARD_IDS) {
  for (const ending of ENDINGS) {
    Deno.test(`the ${board} board's simulated mean with the ending "${ending}" matches the exact one`, () => {
      const random = seededRandom(1);
      const results = Array.from(
        { length: GAMES },
        () => simulateGame(4, { board, ending, findSquare: false }, random),
      );
      const { meanCards } = summarise(4, results);
      const { mean, deviation } = exactLength(BOARDS[board], ending, 4);
      assert.ok(Math.abs(meanCards - mean) < 3 * deviation / Math.sqrt(GAMES), `${meanCards} against ${mean}`);
    });
  }
}

Deno.test("the classic board's exact mean is 39.161 cards for one player and 72.998 for four", () => {
  assert.equal(exactLength(BOARDS.classic, "any", 1).mean.toFixed(3), "39.161");
  assert.equal(exactLength(BOARDS.classic, "any", 4).mean.toFixed(3), "72.998");
});

sharedDataTest("the classic board has the reference squares", () => {
  const reference = JSON.parse(Deno.readTextFileSync(sharedData("candyland", "classic.json")));
  const { squares, deck } = BOARDS.classic;
  const byIndex = (read) => Object.fromEntries([...squares.map(read).entries()].filter(([, value]) => value));
  assert.deepEqual(squares.map(({ colour, sweet }) => colour ?? (sweet ? "pink" : "start")), reference.squares);
  assert.deepEqual(byIndex(({ shortcut }) => shortcut), reference.shortcuts);
  assert.deepEqual(byIndex(({ sticky, colour }) => sticky && colour), reference.sticky);
  assert.equal(deck.length, reference.deck.total);
});

Deno.test("a summary gives the mean, median, fewest and wins", () => {
  const results = [[10, 0], [4, 1], [30, 1], [12, 1]].map(([cards, winner]) => ({ cards, winners: [winner] }));
  assert.deepEqual(summarise(3, results), {
    games: 4,
    meanCards: 14,
    medianCards: 11,
    minCards: 4,
    winsBySeat: [1, 3, 0],
    won: 4,
  });
});

Deno.test("in any game, each step can be saved, is told by its events and leaves the last state alone", () => {
  const anyOptions = fc.record({
    board: fc.constantFrom(...BOARD_IDS),
    ending: fc.constantFrom(...ENDINGS),
    findSquare: fc.boolean(),
  });
  const reloaded = (schema, value) => parseWith(schema, JSON.parse(JSON.stringify(value))).value;

  const property = fc.property(anyOptions, fc.integer({ min: 2, max: 6 }), fc.nat(), (options, seats, seed) => {
    const world = { random: seededRandom(seed), now: 0 };
    let { state } = candyLand.setUp(seats, { ...options }, world);
    const told = [...state.positions];
    while (candyLand.outcome(state) === null) {
      const actions = told.flatMap((_, seat) => candyLand.legalActions(state, seat));
      assert.deepEqual(actions.map(({ seat }) => seat), candyLand.awaited(state));
      const before = structuredClone(state);
      const step = candyLand.apply(state, reloaded(candyLand.actionSchema, actions[0]), world).value;
      assert.deepEqual(state, before);
      assert.notEqual(candyLand.decision(step.state), candyLand.decision(state));
      for (const event of step.events) {
        assert.deepEqual(reloaded(candyLand.eventSchema, event), event);
        if (event.type !== "moved") continue;
        assert.equal(event.from, told[event.seat]);
        told[event.seat] = event.to;
      }
      state = step.state;
      assert.deepEqual(state.positions, told);
      assert.deepEqual(reloaded(candyLand.stateSchema, state), state);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
