import fc from "fast-check";
import assert from "node:assert/strict";
import { COLOURS, DEEDS, SETS } from "../../../lib/monopoly/board.ts";
import { transfersIn } from "../../../lib/monopoly/events.ts";
import { deedsOf } from "../../../lib/monopoly/holdings.ts";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { parseWith } from "../../../lib/parse.ts";
import { pick, randomIndex, seededRandom } from "../../../lib/random/mod.ts";
import { BOT_LEVELS } from "../../../lib/turns/player.ts";

const SWITCHES = ["auctions", "mortgagedDeedsCount", "dealDeeds", "parkingPot", "doubleSalary"];
const games = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 8 }),
  options: fc.record({
    theme: fc.constant("standard"),
    ...Object.fromEntries(SWITCHES.map((name) => [name, fc.boolean()])),
    roundLimit: fc.constantFrom(null, null, 8),
    minuteLimit: fc.constantFrom(null, null, 4),
    startingCash: fc.constantFrom(1500, 100, 2500),
    junior: fc.constantFrom(false, false, false, false, false, true),
  }).map((options) => ({ ...options, auctions: options.auctions && !options.junior })),
});

function deepFreeze(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** Half the games begin with whole sets and uneven cash, so that shortages and debts come soon. */
function opening(seats, options, random) {
  const { state } = monopoly.setUp(seats, options, { random, now: 0 });
  if (random() < 0.5) return state;
  for (const colour of COLOURS.filter(() => random() < 0.8)) {
    const owner = randomIndex(random, seats);
    for (const square of SETS[colour]) state.owners[square] = owner;
  }
  for (const player of state.players) player.cash = pick(random, [30, 400, 5000]);
  Object.assign(state.players[(state.turn + 1) % seats], { square: 10, jailTries: 0, getOutCards: ["chance"] });
  return state;
}

/** Anything that the schema accepts, legal or not. */
function wildAction(state, random) {
  const seat = randomIndex(random, Math.min(8, state.players.length + 1));
  const to = randomIndex(random, Math.min(8, state.players.length + 1));
  const bundle = (owner) => ({
    cash: pick(random, [0, 0, 50, 900]),
    deeds: deedsOf(state, owner).filter(() => random() < 0.3),
    cards: state.players[owner]?.getOutCards ?? [],
  });
  const types =
    "throw payFine useCard buy decline bid pass raiseAndPay goBankrupt clearMortgage keepMortgages endTurn " +
    "build sell sellDown mortgage redeem offer offer offer offer offer offer counter counter accept refuse withdraw playOn";
  return parseWith(monopoly.actionSchema, {
    type: pick(random, types.split(" ")),
    seat,
    to,
    give: bundle(seat),
    take: bundle(to),
    square: pick(random, DEEDS).square,
    keep: randomIndex(random, 15),
    amount: randomIndex(random, 400),
    auction: state.lastId,
    offer: state.lastId,
  }).value;
}

function nextAction(state, random) {
  const awaited = pick(random, monopoly.awaited(state));
  const roll = random();
  if (roll < 0.2) return { action: wildAction(state, random), legal: false };
  if (roll < 0.6) {
    const bot = { level: pick(random, BOT_LEVELS), caretaker: random() < 0.1 };
    return { action: monopoly.botAction(monopoly.view(state, awaited), awaited, bot, random), legal: true };
  }
  const seat = roll < 0.8 ? awaited : randomIndex(random, state.players.length);
  const endsGame = ({ type }) => type === "leave" || type === "callTime";
  const listed = monopoly.legalActions(state, seat).filter((action) => !endsGame(action) || random() < 0.03);
  return { action: pick(random, listed) ?? monopoly.legalActions(state, awaited)[0], legal: true };
}

function assertSound(before, { state, events }) {
  const cash = { ...before.players.map(({ cash }) => cash), pot: before.pot, bank: Infinity };
  for (const { from, to, amount } of events.flatMap(transfersIn)) {
    assert.ok(Number.isInteger(amount) && amount > 0);
    cash[from] -= amount;
    cash[to] += amount;
  }
  assert.deepEqual(cash, { ...state.players.map(({ cash }) => cash), pot: state.pot, bank: Infinity });
  assert.ok(Object.values(cash).every((amount) => amount >= 0));

  assert.ok(state.levels.reduce((houses, level) => houses + level % 5, 0) <= 32);
  assert.ok(state.levels.filter((level) => level === 5).length <= 12);
  for (const levels of COLOURS.map((colour) => SETS[colour].map((square) => state.levels[square]))) {
    assert.ok(Math.max(...levels) - Math.min(...levels) <= 1);
  }

  const awaited = monopoly.awaited(state);
  assert.equal(awaited.length === 0, monopoly.outcome(state) !== null);
  for (const seat of awaited) assert.ok(!["leave", "callTime"].includes(monopoly.legalActions(state, seat)[0].type));

  const saved = JSON.stringify(state);
  const reopened = parseWith(monopoly.stateSchema, JSON.parse(saved));
  assert.ok(reopened.ok, `${reopened.error} ${saved}`);
  assert.deepEqual(reopened.value, state);
  for (const event of events) assert.deepEqual(parseWith(monopoly.eventSchema, event), { ok: true, value: event });
}

Deno.test("random play under every option keeps money, stock and even building, can go on, and survives saving", () => {
  const seen = new Set();
  fc.assert(
    fc.property(games, ({ seed, seats, options }) => {
      const random = seededRandom(seed);
      let state = opening(seats, { ...options }, random);
      for (let step = 0; step < 400 && !state.winners; step++) {
        const { action, legal } = nextAction(deepFreeze(state), random);
        const result = monopoly.apply(state, action, { random, now: step * 1000 });
        if (!result.ok) {
          assert.ok(!legal, `${JSON.stringify(action)}: ${result.error}`);
          assert.match(result.error, /^[A-Z].+\.$/);
          continue;
        }
        assert.deepEqual(parseWith(monopoly.actionSchema, action).value, action);
        assertSound(state, result.value);
        if (!monopoly.isSideMove(action)) {
          assert.notEqual(monopoly.decision(result.value.state), monopoly.decision(state));
        }
        seen.add(action.type);
        state = result.value.state;
      }
    }),
    { seed: 1, numRuns: Number(Deno.env.get("RANDOM_GAMES") ?? 60), endOnFailure: true },
  );
  assert.equal(seen.size, 25, `Only these were played: ${[...seen]}`);
});

Deno.test("a program that always sends the first listed action moves the game forward", () => {
  for (const seed of [1, 2, 3]) {
    const world = { random: seededRandom(seed), now: 0 };
    const options =
      parseWith(monopoly.optionsSchema, { auctions: seed > 1, dealDeeds: seed > 2, roundLimit: 60 }).value;
    let { state } = monopoly.setUp(4, options, world);
    for (let step = 0; !monopoly.outcome(state); step++) {
      assert.ok(step < 3000);
      state = monopoly.apply(state, monopoly.legalActions(state, monopoly.awaited(state)[0])[0], world).value.state;
    }
  }
});
