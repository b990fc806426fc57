import assert from "node:assert/strict";
import { levelCalled, LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { USUAL_FREE_PLAY } from "../../../lib/cheese/levels/free_play.ts";
import { piecesInTray, throwItem } from "../../../lib/cheese/moves.ts";
import * as progress from "../../../lib/cheese/players.ts";
import { Round } from "../../../lib/cheese/round.ts";
import { PLAYER_LIST_FORMAT, PROGRESS_FORMAT, ROUND_FORMAT } from "../../../lib/cheese/saves.ts";
import { resumeRound, snapshotSchema, takeSnapshot } from "../../../lib/cheese/snapshot.ts";
import { english } from "../../../lib/messages/english.ts";
import { parseWith } from "../../../lib/parse.ts";
import { parseSave } from "../../../lib/saves.ts";
import sample from "../../fixtures/3/cheese-players.json" with { type: "json" };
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
  let player = progress.cheesePlayer({ id: "a" });
  assert.ok(!progress.isUnlocked(player, apple));
  for (const [stars, seconds] of [[3, 8], [1, 6], [0, 2]]) {
    player = progress.withResult(player, "house", { stars, seconds, difficulty: "normal" });
  }
  assert.deepEqual(progress.scoreAt(player, "house"), { stars: 3, losses: 1, bestSeconds: { normal: 6 } });
  assert.deepEqual([progress.upNext(player), progress.isUnlocked(player, fish)], [apple, false]);
});

Deno.test("three losses offer a skip, which unlocks the next level and earns nothing", () => {
  let player = progress.cheesePlayer({ id: "a" });
  const offers = [1, 2, 3].map(() =>
    progress.maySkip(player = progress.withResult(player, "house", { stars: 0, seconds: 9 }), house)
  );
  assert.deepEqual(offers, [false, false, true]);
  player = progress.withSkip(player, "house");
  assert.deepEqual([progress.isUnlocked(player, apple), progress.starsEarned(player)], [true, 0]);
});

Deno.test("the youngest start at Gentle, until they choose", () => {
  const difficulty = (age, stored) => progress.cheesePlayer({ id: "a", age }, stored).difficulty;
  assert.deepEqual([difficulty("3-5"), difficulty("6-8"), difficulty("3-5", { difficulty: "hard" })], [
    "gentle",
    "normal",
    "hard",
  ]);
});

Deno.test("version 1 of the players' save opens, and one with nobody playing does not", () => {
  const save = '{"format":"cheese-players","version":1,"data":{"players":[{"name":"Ada","difficulty":"gentle",' +
    '"scores":{"house":{"stars":2,"losses":1,"bestSeconds":9.5},"2026-03-14":{"stars":3,"losses":0}}}],"playing":0}}';
  assert.equal(progress.starsEarned(parseSave(PLAYER_LIST_FORMAT, save).value.players[0]), 2);
  assert.match(
    english(parseSave(PLAYER_LIST_FORMAT, save.replace('"playing":0', '"playing":1')).error),
    /do not fit together/,
  );
});

Deno.test("an easier game is offered after two losses, unless the puzzle has been won or there is none", () => {
  const offer = (difficulty, stars, losses) =>
    progress.easierFor({ name: "Ada", difficulty, scores: { house: { stars, losses } } }, "house");
  assert.deepEqual(
    [offer("hard", 0, 2), offer("normal", 0, 2), offer("gentle", 0, 9), offer("normal", 0, 1), offer("normal", 1, 9)],
    ["normal", "gentle", undefined, undefined, undefined],
  );
});

const fromVersion1 = (format, data) =>
  parseSave(format, JSON.stringify({ format: format.name, version: 1, data })).value;

Deno.test("a player of version 1 gets the same id each time, and another device's Player 1 gets another", () => {
  const idOf = (bestSeconds) =>
    fromVersion1(PLAYER_LIST_FORMAT, {
      players: [{ name: "Player 1", difficulty: "normal", scores: { house: { stars: 1, losses: 0, bestSeconds } } }],
      playing: 0,
    }).lastChosen;
  assert.equal(idOf(9.5), idOf(9.5));
  assert.notEqual(idOf(9.5), idOf(9.6));
});

Deno.test("version 1's round keeps its player, its date and its settings", () => {
  const snapshot = stored(new Round(house, 1));
  const opened = (puzzle, setup) => fromVersion1(ROUND_FORMAT, { puzzle, setup: JSON.stringify(setup), snapshot });
  assert.deepEqual(opened("daily", ["2026-03-14", "Ada", "hard"]), {
    puzzle: "daily-2026-03-14",
    settings: "hard",
    savedAt: 0,
    snapshot,
    playerName: "Ada",
  });
  assert.deepEqual(opened("free", USUAL_FREE_PLAY), {
    puzzle: "free",
    settings: USUAL_FREE_PLAY,
    savedAt: 0,
    snapshot,
  });
});

Deno.test("restoring keeps the copy of a round that goes on from the other, or else both", () => {
  const round = (savedAt, ...filledBy) => ({ savedAt, settings: "normal", snapshot: { steps: savedAt, filledBy } });
  const [earlier, later] = [round(1, 0, null), round(2, 0, 1)];
  assert.deepEqual([ROUND_FORMAT.merge(earlier, later), ROUND_FORMAT.merge(later, earlier)], [later, later]);
  assert.equal(ROUND_FORMAT.merge(earlier, round(2, null, 1)), undefined);
});

const person = (id, name, scores) => ({ id, otherIds: [], name, difficulty: "normal", scores });

Deno.test("restoring keeps the better of each score", () => {
  const here = { house: { stars: 3, losses: 0, bestSeconds: { normal: 9, hard: 12 } }, fish: { stars: 1, losses: 0 } };
  const backup = {
    house: { stars: 1, losses: 2, bestSeconds: { normal: 7 } },
    apple: { stars: 0, losses: 3, skipped: true },
  };
  assert.deepEqual(PROGRESS_FORMAT.merge({ scores: here }, { scores: backup }).scores, {
    house: { stars: 3, losses: 2, bestSeconds: { normal: 7, hard: 12 } },
    apple: { stars: 0, losses: 3, skipped: true },
    fish: { stars: 1, losses: 0 },
  });
});

Deno.test("each difficulty has its own best time, and an older save's is kept without being given to any", () => {
  const older = {
    players: [person("a", "Zoë", { house: { stars: 2, losses: 0, bestSeconds: 5.5 } })],
    lastChosen: "a",
  };
  let [player] =
    parseSave(PLAYER_LIST_FORMAT, JSON.stringify({ format: "cheese-players", version: 2, data: older })).value.players;
  for (const [difficulty, seconds] of [["gentle", 6], ["hard", 9], ["hard", 11]]) {
    player = progress.withResult(player, "house", { stars: 3, seconds, difficulty });
  }
  assert.deepEqual(player.scores.house.bestSeconds, { gentle: 6, hard: 9, unknown: 5.5 });
  assert.deepEqual(parseSave(PLAYER_LIST_FORMAT, JSON.stringify(sample)).value.players, [player]);
});
