import { monopoly, PRESETS } from "../../lib/monopoly/mod.ts";
import { emptyTally, playNextGame } from "../../lib/monopoly/simulation.ts";
import { seededRandom } from "../../lib/random/mod.ts";
import { percentile, report } from "./report.ts";

const GAMES = 2000;
const options = { theme: "standard", ...PRESETS.classic };

function play(levels) {
  const series = { levels, options, maxRounds: 300, random: seededRandom(2026) };
  const tally = emptyTally(levels.length);
  const start = performance.now();
  while (tally.games < GAMES) playNextGame(series, tally);
  return { ...tally, seconds: (performance.now() - start) / 1000 };
}

/** Plays as the page does, copying the state at each step, and times each choice. */
function decisionTimes(games) {
  const world = { random: seededRandom(2026), now: 0 };
  const times = [];
  for (let game = 0; game < games; game++) {
    let { state } = monopoly.setUp(8, { ...options, ...PRESETS.official, roundLimit: 300 }, world);
    while (!monopoly.outcome(state)) {
      const [seat] = monopoly.awaited(state);
      const start = performance.now();
      const action = monopoly.botAction(monopoly.view(state, seat), seat, { level: "hard" }, world.random);
      state = monopoly.apply(state, action, world).value.state;
      times.push(performance.now() - start);
    }
  }
  return times;
}

const percent = (count) => 100 * count / GAMES;
const equals = play(["normal", "normal", "normal", "normal"]);
report("Four normal bots, on one core", GAMES / equals.seconds, "games/s", { atLeast: 400 });
report("Their games that end within 300 rounds", percent(equals.finished), "%", { atLeast: 95 });
report("Wins of one hard bot among three normal", percent(play(["hard", "normal", "normal", "normal"]).wins[0]), "%", {
  atLeast: 35,
});
report("Wins of one normal bot among three easy", percent(play(["normal", "easy", "easy", "easy"]).wins[0]), "%", {
  atLeast: 40,
});

const times = decisionTimes(50);
report("A hard bot's move among eight, 99.9th percentile", percentile(times, 0.999), "ms");
report("The slowest such move", percentile(times, 1), "ms", { atMost: 50 });
