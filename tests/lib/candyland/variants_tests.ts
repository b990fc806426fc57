import fc from "fast-check";
import assert from "node:assert/strict";
import { ENDINGS } from "../../../lib/candyland/boards.ts";
import { candyLand } from "../../../lib/candyland/mod.ts";
import { turnsToRain } from "../../../lib/candyland/rain.ts";
import { cardsToGo } from "../../../lib/candyland/strategy.ts";
import { parseWith } from "../../../lib/parse.ts";
import { pick, seededRandom } from "../../../lib/random/mod.ts";

const world = { random: seededRandom(1), now: 0 };
const optionsOf = (options) => parseWith(candyLand.optionsSchema, options).value;
const position = (options, fields) => ({ ...candyLand.setUp(3, optionsOf(options)).state, ...fields });
const act = (state, action) => candyLand.apply(state, { seat: state.turn, ...action }, world);
const BLUE = { colour: "blue", count: 1 };

Deno.test("the computer's estimate from the start is the published mean", () => {
  assert.equal(cardsToGo(optionsOf({ board: "classic" }))[0].toFixed(3), "39.161");
});

Deno.test("only a chooser draws two, and the computer keeps the card that leads on", () => {
  assert.equal(act(position({ choosers: [1] }), { type: "draw" }).value.state.hand, undefined);
  const drawn = act(position({ choosers: [0] }), { type: "draw" }).value.state;
  assert.deepEqual([drawn.hand.length, drawn.turn, drawn.positions], [2, 0, [0, 0, 0]]);
  assert.equal(act(drawn, { type: "draw" }).code, "candyland.refused.keepFirst");
  const hand = [{ sweet: "candy-cane" }, BLUE];
  const kept = (square) => candyLand.botAction({ ...drawn, hand, positions: [square, 0, 0] }).card;
  assert.deepEqual([kept(0), kept(20)], [0, 1]);
});

Deno.test("a player switches to drawing two in anyone's turn, and that passes no decision", () => {
  const state = position({});
  const switched = act(state, { type: "drawTwo", seat: 2, on: true }).value.state;
  assert.deepEqual([switched.choosers, candyLand.decision(switched)], [[2], candyLand.decision(state)]);
});

Deno.test("a card goes only to someone on the way, and the last turn before the rain still counts", () => {
  const options = { together: true, ending: "any" };
  const giving = position(options, { positions: [35, 34, 3], card: BLUE, giving: true, cardsDrawn: 5 });
  assert.deepEqual(candyLand.legalActions(giving, 0).map(({ to }) => to), [1, 2]);
  assert.equal(act(giving, { type: "give", to: 0 }).code, "candyland.refused.notOnTheWay");
  const last = { ...giving, cardsDrawn: turnsToRain(giving.options, 3) };
  assert.equal(candyLand.outcome(last), null);
  const ending = (positions) => candyLand.outcome(act({ ...last, positions }, { type: "give", to: 1 }).value.state);
  assert.deepEqual([ending([35, 34, 3]), ending([35, 34, 35])], [{ winners: [] }, { winners: [0, 1, 2] }]);
});

Deno.test("any mixture of the variants can be played to the end, saved at each step, and played on", () => {
  const games = fc.record({
    seed: fc.nat(),
    seats: fc.integer({ min: 2, max: 6 }),
    options: fc.record({
      ending: fc.constantFrom(...ENDINGS),
      findSquare: fc.boolean(),
      together: fc.boolean(),
      choosers: fc.subarray([0, 1, 2]),
    }),
  });
  fc.assert(
    fc.property(games, ({ seed, seats, options }) => {
      const random = seededRandom(seed);
      let { state } = candyLand.setUp(seats, optionsOf(options));
      const finish = () => {
        while (!candyLand.outcome(state)) {
          const step =
            candyLand.apply(state, pick(random, candyLand.legalActions(state, state.turn)), { random }).value;
          assert.ok(step.events.every((event) => parseWith(candyLand.eventSchema, event).ok));
          state = step.state;
          assert.deepEqual(parseWith(candyLand.stateSchema, candyLand.view(state)).value, state);
        }
        return candyLand.outcome(state);
      };
      const outcome = finish();
      const playingOn = act(state, { type: "playOn" });
      assert.equal(playingOn.ok, !options.together);
      if (!playingOn.ok) return;
      state = playingOn.value.state;
      assert.deepEqual([finish(), state.positions], [outcome, Array(seats).fill(35)]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
