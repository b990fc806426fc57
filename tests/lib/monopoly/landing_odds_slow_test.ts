import assert from "node:assert/strict";
import { LANDING_ODDS } from "../../../lib/monopoly/board.ts";
import { perform, refusalOf } from "../../../lib/monopoly/engine.ts";
import { returnGetOutCard } from "../../../lib/monopoly/rules/movement.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { sharedData, sharedDataTest } from "../../support/environment.ts";
import { position } from "./positions.ts";

const THROWS = 1_500_000;
const read = (name) => JSON.parse(Deno.readTextFileSync(sharedData("monopoly", name)));

/** The percentage of one token's throws that end on each square, and then in jail. */
function landings(paysAtOnce) {
  const state = position({ seats: 2, cash: [1e9, 1e9] });
  const [token] = state.players;
  const play = { state, events: [], random: seededRandom(paysAtOnce ? 11 : 12) };
  const counts = Array(41).fill(0);
  for (let throws = 0; throws < THROWS;) {
    const { type: due, square } = state.tasks.at(-1);
    const type = { purchase: "decline", jail: paysAtOnce ? "payFine" : "throw" }[due] ?? due;
    // The turn comes straight back, as if the other seat had just ended its own.
    if (type === "endTurn") state.turn = 1;
    const action = { type, seat: 0, square };
    assert.equal(refusalOf(state, action), null);
    play.events = [];
    perform(play, action);
    for (const deck of token.getOutCards.splice(0)) returnGetOutCard(state, deck);
    if (type !== "throw") continue;
    counts[token.jailTries === null ? token.square : 40]++;
    throws++;
  }
  return counts.map((count) => 100 * count / THROWS);
}

for (const [policy, column] of [["pays out of jail at once", "collinsShort"], ["stays in jail", "exactLongJail"]]) {
  sharedDataTest(`a token that ${policy} lands within 0.1 points of the published odds`, () => {
    const found = landings(column === "collinsShort");
    const worst = Math.max(...read("landing.json").rows.map((row) => Math.abs(found[row.row] - row[column])));
    assert.ok(worst < 0.1, `out by ${worst}`);
  });
}

Deno.test("a token that stays in jail lands as often as the bots suppose", () => {
  const worst = Math.max(...landings(false).map((percent, square) => Math.abs(percent - 100 * LANDING_ODDS[square])));
  assert.ok(worst < 0.1, `out by ${worst}`);
});
