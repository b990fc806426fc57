import { signal } from "@preact/signals";
import assert from "node:assert/strict";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { animateRace } from "../../../components/candyland/play/animation.ts";
import { CandyLandScreen } from "../../../components/candyland/play/GameScreen.tsx";
import { candyLand } from "../../../lib/candyland/mod.ts";
import { speak } from "../../support/language.ts";
import { readLastingFiles } from "../../../server/lasting_files.ts";

globalThis.lastingFiles = readLastingFiles();
speak("en");

const options = { board: "short", ending: "round", findSquare: false };
const players = [{ name: "Ada", token: "bow", bot: null }, { name: "Ben", token: "cap", bot: null }];
const { state } = candyLand.setUp(2, options);

/** A table as an onlooker's device has it, unless `changes` say otherwise. */
function tableSession(changes = {}) {
  const frame = { options, players, view: state, held: [], actions: [], awaited: [0], outcome: null, ...changes };
  return { frame: signal(frame), log: signal([]), busy: signal(false) };
}

const TWO_TURNS = [
  { type: "drew", seat: 0, card: { colour: "red", count: 1 } },
  { type: "moved", seat: 0, from: 0, to: 2, route: "ahead" },
  { type: "drew", seat: 1, card: { colour: "green", count: 1 } },
  { type: "moved", seat: 1, from: 0, to: 1, route: "ahead" },
];

Deno.test("turns that arrive together are acted out in order, each with its own card", () => {
  globalThis.matchMedia = () => ({ matches: false });
  const session = tableSession();
  const { race, animate } = animateRace(session);
  const seen = new Set();
  for (const _pause of animate(TWO_TURNS, session.frame.value, new AbortController().signal)) {
    const { headline, card, positions } = race.value;
    seen.add(`${headline} ${card.colour} ${positions}`);
  }
  assert.deepEqual([...seen], [
    "Ada’s turn red 0,0",
    "Ada’s turn red 1,0",
    "Ada’s turn red 2,0",
    "Ben’s turn green 2,0",
    "Ben’s turn green 2,1",
  ]);
});

Deno.test("Go is ready only on the device that holds the awaited seat", () => {
  const goIsReady = (changes) =>
    render(h(CandyLandScreen, { session: tableSession(changes) })).includes('class="candy-go" aria-disabled="false"');
  assert.equal(goIsReady({ held: [0], actions: [{ type: "draw", seat: 0 }] }), true);
  assert.equal(goIsReady({ held: [1] }), false);
  assert.equal(goIsReady({ held: [] }), false);
});

Deno.test("an onlooker sees who won, and is not offered another game", () => {
  const over = { view: { ...state, positions: [35, 3] }, awaited: [], outcome: { winners: [0] } };
  const screen = (held) => render(h(CandyLandScreen, { session: tableSession({ ...over, held }) }));
  assert.match(screen([]), /Ada wins!/);
  assert.doesNotMatch(screen([]), /Play again/);
  assert.match(screen([1]), /Play again/);
});
