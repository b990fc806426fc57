import assert from "node:assert/strict";
import { levelCalled, LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { piecesInTray, throwItem } from "../../../lib/cheese/moves.ts";
import { nameProblem } from "../../../lib/cheese/names.ts";
import * as progress from "../../../lib/cheese/progress.ts";
import { Round } from "../../../lib/cheese/round.ts";
import { resumeRound, snapshotSchema, takeSnapshot } from "../../../lib/cheese/snapshot.ts";
import { parseWith } from "../../../lib/parse.ts";
import { parseSave } from "../../../lib/saves.ts";
import { place, run } from "./examples.ts";

const [house, apple, fish] = LEVELS;
const stored = (round) => parseWith(snapshotSchema, JSON.parse(JSON.stringify(takeSnapshot(round)))).value;

Deno.test("a snapshot brings back the pieces, creatures, charges and a bomb's hold, without the seed", () => {
  const level = levelCalled("cat");
  const round = new Round(level, 1);
  run(round, 3);
  place(round, 1);
  throwItem(round, "stun", { x: round.mice[0].x, y: round.mice[0].y });
  const resumed = resumeRound(level, 99, stored(round));
  assert.deepEqual(takeSnapshot(resumed), takeSnapshot(round));
  assert.deepEqual(resumed.grid, round.grid);
  run(resumed, 1);
  assert.deepEqual([resumed.mice[0].x, resumed.mice[0].y], [round.mice[0].x, round.mice[0].y]);
});

Deno.test("a snapshot of a level that has since been redrawn still opens", () => {
  const round = new Round(levelCalled("cat"), 1);
  run(round, 3);
  place(round, 1);
  const resumed = resumeRound(house, 1, stored(round));
  assert.equal(piecesInTray(resumed).length, 3);
  run(resumed, 60);
  assert.equal(resumed.outcome, "lost");
});

Deno.test("a win unlocks the next level, and a worse result never replaces a better", () => {
  let player = progress.newPlayer("Ada");
  assert.ok(!progress.isUnlocked(player, apple));
  for (const [stars, seconds] of [[3, 8], [1, 6], [0, 2]]) {
    player = progress.withResult(player, "house", stars, seconds);
  }
  assert.deepEqual(progress.scoreAt(player, "house"), { stars: 3, losses: 1, bestSeconds: 6 });
  assert.deepEqual([progress.upNext(player), progress.isUnlocked(player, fish)], [apple, false]);
});

Deno.test("three losses offer a skip, which unlocks the next level and earns nothing", () => {
  let player = progress.newPlayer("Ada");
  const offers = [1, 2, 3].map(() => progress.maySkip(player = progress.withResult(player, "house", 0, 9), house));
  assert.deepEqual(offers, [false, false, true]);
  player = progress.withSkip(player, "house");
  assert.deepEqual([progress.isUnlocked(player, apple), progress.starsEarned(player)], [true, 0]);
});

Deno.test("a name must be new, and from 1 to 24 letters in any script", () => {
  const problem = (name) => nameProblem(name, [progress.newPlayer("Ada")]);
  assert.deepEqual(["Şamil", "👩‍🚀".repeat(24)].map(problem), [undefined, undefined]);
  assert.ok(["", "Ada", "x".repeat(25)].every(problem));
});

Deno.test("version 1 of the players' save opens, and one with nobody playing does not", () => {
  const save = '{"format":"cheese-players","version":1,"data":{"players":[{"name":"Ada","difficulty":"gentle",' +
    '"scores":{"house":{"stars":2,"losses":1,"bestSeconds":9.5},"2026-03-14":{"stars":3,"losses":0}}}],"playing":0}}';
  assert.equal(progress.starsEarned(parseSave(progress.HOUSEHOLD_FORMAT, save).value.players[0]), 2);
  assert.match(parseSave(progress.HOUSEHOLD_FORMAT, save.replace('"playing":0', '"playing":1')).error, /Nobody/);
});

Deno.test("an easier game is offered after two losses, unless the puzzle has been won or there is none", () => {
  const offer = (difficulty, stars, losses) =>
    progress.easierFor({ name: "Ada", difficulty, scores: { house: { stars, losses } } }, "house");
  assert.deepEqual(
    [offer("hard", 0, 2), offer("normal", 0, 2), offer("gentle", 0, 9), offer("normal", 0, 1), offer("normal", 1, 9)],
    ["normal", "gentle", undefined, undefined, undefined],
  );
});
