import assert from "node:assert/strict";
import { phrasesOf, sentenceFor } from "../../../components/monopoly/narration.ts";
import { LANGUAGE_IDS } from "../../../lib/messages/languages.ts";
import { viewAfter } from "../../../lib/monopoly/replay.ts";
import { promptFor } from "../../../components/monopoly/play/prompt.ts";
import { ALL_THEMES } from "../../../lib/monopoly/themes/all_themes.ts";
import { monopoly, PRESETS, THEME_IDS } from "../../../lib/monopoly/mod.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { speak } from "../../support/language.ts";

speak("en");

/** Every step of a game between bots in each theme. */
function* steps() {
  for (const [seed, theme] of THEME_IDS.entries()) {
    const world = { random: seededRandom(seed), now: 0 };
    let { state } = monopoly.setUp(4, { theme, ...PRESETS.official, parkingPot: true, roundLimit: 60 }, world);
    while (!state.winners) {
      const before = state;
      const step =
        monopoly.apply(state, monopoly.botAction(state, monopoly.awaited(state)[0], { level: "hard" }), world).value;
      state = step.state;
      yield { theme: ALL_THEMES[theme], before, ...step };
    }
  }
}

function frameOf(view, held) {
  const actions = held.flatMap((seat) => monopoly.legalActions(view, seat));
  return { view, held, actions, awaited: monopoly.awaited(view), outcome: monopoly.outcome(view) };
}

Deno.test("showing an action's events one by one arrives at the board that the rules give", () => {
  const drawn = (
    { players, owners, levels, mortgaged, pot, dice },
  ) => [
    players.map(({ cash, square, jailTries }) => [cash, square, jailTries !== null]),
    owners,
    levels,
    mortgaged,
    pot,
    dice,
  ];
  for (const { before, events, state } of steps()) {
    assert.deepEqual(drawn(events.reduce(viewAfter, before)), drawn(state));
  }
});

Deno.test("every event is told in whole words, in every language", () => {
  for (const { theme, state, events } of steps()) {
    for (const language of LANGUAGE_IDS) {
      speak(language);
      for (const line of events.map((event) => sentenceFor(theme, state.options, event) ?? "")) {
        assert.doesNotMatch(
          line,
          language === "en" ? /undefined|null|NaN|[#{}]/ : /undefined|NaN|[#{}]|\b(bank|pot)\b/,
        );
      }
    }
  }
});

Deno.test("players and squares keep their places in a sentence, wherever the language puts them", () => {
  const bought = { type: "bought", seat: 2, square: 39, amount: 1400 };
  const phrasesIn = (language) => {
    speak(language);
    return phrasesOf(sentenceFor(ALL_THEMES.standard, PRESETS.classic, bought));
  };
  assert.deepEqual(phrasesIn("tr"), [{ seat: 2 }, ", $1.400 ödeyip ", { square: 39 }, " tapusunu aldı."]);
  assert.deepEqual(phrasesIn("en"), [{ seat: 2 }, " buys ", { square: 39 }, " for $1,400."]);
});

Deno.test("an awaited seat is always given a main answer, and an onlooker is never given an action", () => {
  for (const { theme, state } of steps()) {
    for (const seat of monopoly.awaited(state)) assert.ok(promptFor(theme, frameOf(state, [seat])).main);
    const { main, others } = promptFor(theme, frameOf(state, []));
    assert.deepEqual([main?.action, others], [undefined, []]);
  }
});
