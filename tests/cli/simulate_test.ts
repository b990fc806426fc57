import assert from "node:assert/strict";
import { runScript } from "../support/environment.ts";

const simulate = (commandLine) => runScript("cli/simulate.ts", commandLine.split(" "));

Deno.test("one player on the classic board gives Dave Rusin's published figures", async () => {
  const { stdout } = await simulate("candyland --board classic --players 1 --games 100000 --json");
  const { meanCards, ...rest } = JSON.parse(stdout);
  // A game's length has a standard deviation of about 27 cards, so this is three standard errors.
  assert.ok(Math.abs(meanCards - 39.2) < 0.26, `${meanCards}`);
  assert.deepEqual(rest, { games: 100000, medianCards: 32, minCards: 4, winsBySeat: [100000] });
});

Deno.test("a seed repeats its games, in readable form by default", async () => {
  const [first, again, other] = await Promise.all(
    [5, 5, 6].map((seed) => simulate(`candyland --games 50 --seed ${seed}`)),
  );
  assert.match(first.stdout, /Cards drawn: mean \d+\.\d\d/);
  assert.equal(first.stdout, again.stdout);
  assert.notEqual(first.stdout, other.stdout);
});

Deno.test("help lists the games, and a game's options", async () => {
  assert.match((await simulate("--help")).stdout, /candyland/);
  assert.match((await simulate("candyland --help")).stdout, /--board short\|classic/);
});

Deno.test("a mistake on the command line is named, without a stack trace", async () => {
  const mistakes = {
    "chess": /no game "chess"/,
    "candyland --players 7": /--players must be a whole number from 1 to 6/,
    "candyland --games 1e3": /--games must be/,
    "candyland --board long": /--board must be one of short, classic/,
    "candyland --colour red": /--colour/,
  };
  for (const [commandLine, cause] of Object.entries(mistakes)) {
    const { code, stderr } = await simulate(commandLine);
    assert.equal(code, 2);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /\n\s+at /);
  }
});
