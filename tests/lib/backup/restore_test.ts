import fc from "fast-check";
import assert from "node:assert/strict";
import { BACKUP_FORMAT, listSaves, makeBackup } from "../../../lib/backup/file.ts";
import { parseStoredSave } from "../../../lib/backup/formats.ts";
import { planRestore } from "../../../lib/backup/restore.ts";
import { candyLand } from "../../../lib/candyland/mod.ts";
import { CANDY_LAND_FORMAT } from "../../../lib/candyland/saves.ts";
import { PROGRESS_FORMAT } from "../../../lib/cheese/saves.ts";
import { emptyMaze } from "../../../lib/maze/generate.ts";
import { MAZE_STARS } from "../../../lib/maze/levels.ts";
import { mazeOfWalk, resumeWalk, SAVED_WALK, saveWalk } from "../../../lib/maze/saves.ts";
import { Walk } from "../../../lib/maze/walk.ts";
import { english } from "../../../lib/messages/english.ts";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { MONOPOLY_FORMAT } from "../../../lib/monopoly/saves.ts";
import { parseWith } from "../../../lib/parse.ts";
import { newcomer, PROFILES_FORMAT } from "../../../lib/players/profiles.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { makeSave, originalId, parseSave } from "../../../lib/saves.ts";
import { advanceMatch, startMatch } from "../../../lib/turns/match.ts";

const sample = (path) => Deno.readTextFileSync(new URL(`../../fixtures/${path}`, import.meta.url));
const oldStorage = (...paths) => ({
  beforeProfiles: true,
  saves: Object.fromEntries(
    paths.flatMap((path) => Object.entries(JSON.parse(sample(path))))
      .map(([key, text]) => [key.replace("rainy-day:", ""), text]).filter(([key]) => !key.startsWith("under-way")),
  ),
});
const peopleSave = (...profiles) => makeSave(PROFILES_FORMAT, { profiles, lastChosen: profiles[0].id });
const EMPTY = { players: peopleSave(newcomer("new")) };
const dataOf = (stored, key) => parseStoredSave(key, stored[key]).value.value;
const fileOf = (stored) => parseSave(BACKUP_FORMAT, makeBackup(stored).text).value;

function restore(backup, stored = EMPTY) {
  const plan = planRestore(backup, stored, dataOf(stored, "players"), 1);
  const written = plan.changes.flatMap(({ key, text, setAside }) => [[key, text], ...setAside ? [setAside] : []]);
  return {
    ...plan,
    stored: { ...stored, ...Object.fromEntries(written), players: makeSave(PROFILES_FORMAT, plan.profiles) },
  };
}

/** Each of `luck` seeds one move, so two games with the same first numbers share their first moves. */
function played(game, format, luck) {
  const options = parseWith(game.optionsSchema, {}).value;
  const players = game.tokens(options).slice(0, 2).map((token) => ({ name: token, token, bot: null }));
  let match = startMatch(game, players, options, { random: seededRandom(1), now: 0 });
  for (const seed of luck) {
    const [[seat], random] = [game.awaited(match.state), seededRandom(seed)];
    if (seat === undefined) break;
    const action = game.botAction(game.view(match.state, seat), seat, { level: "easy" }, random);
    match = advanceMatch(game, match, action, { random, now: 0 }).value;
  }
  return makeSave(format, match);
}

const FIELD = emptyMaze({ columns: 9, rows: 9 });

function walked(luck) {
  const walk = new Walk(FIELD, Math.random);
  for (const step of [0, ...luck]) walk.move(["south", "east", "north"][step]);
  return makeSave(SAVED_WALK, saveWalk({ name: "", source: null, movedAt: 0, maze: mazeOfWalk(FIELD, false) }, walk));
}

const luck = fc.array(fc.nat(2), { maxLength: 5 });
const stars = fc.dictionary(fc.constantFrom("x", "y", "z"), fc.integer({ min: 1, max: 3 }));
const candyGame = luck.map((luck) => played(candyLand, CANDY_LAND_FORMAT, luck));
const device = fc.record({
  players: fc.uniqueArray(fc.constantFrom("a", "b", "c"), { minLength: 1 })
    .map((ids) => peopleSave(...ids.map((id) => ({ id, animal: "Fox", name: "Sam", age: null })))),
  "candyland/one": candyGame,
  "candyland/one~copy": candyGame,
  "monopoly/one": luck.map((luck) => played(monopoly, MONOPOLY_FORMAT, luck)),
  "maze-walk/a/field": luck.map(walked),
  "maze-stars/a": stars.map((stars) => makeSave(MAZE_STARS, stars)),
  "cheese-progress/b": stars.map((all) =>
    makeSave(PROGRESS_FORMAT, {
      scores: Object.fromEntries(Object.entries(all).map(([id, stars]) => [id, { stars, losses: 0 }])),
    })
  ),
}, { requiredKeys: ["players"] });

const hasEvents = (kept, { log }) =>
  JSON.stringify(kept.log.slice(0, log.length)) === JSON.stringify(log) && (log.length > 0 || kept.log.length === 0);
const visited = (walk) => resumeWalk(walk, Math.random, FIELD).visited;

/** Whether `kept` has all the work of `save`. */
const HOLDS = {
  players: (kept, save) => save.profiles.every(({ id }) => kept.profiles.some((profile) => profile.id === id)),
  candyland: hasEvents,
  monopoly: hasEvents,
  "maze-walk": (kept, save) =>
    kept.moves >= save.moves && visited(save).every((was, cell) => was <= visited(kept)[cell]),
  "maze-stars": (kept, save) => Object.entries(save).every(([id, stars]) => kept[id] >= stars),
  "cheese-progress": (kept, save) =>
    Object.entries(save.scores).every(([id, { stars }]) => kept.scores[id]?.stars >= stars),
};

Deno.test("a restore keeps all the work of both sides, lists each change, and changes nothing a second time", () => {
  fc.assert(
    fc.property(device, device, (here, there) => {
      const { stored, changes } = restore(fileOf(there), here);
      const holds = (at, side, key) => HOLDS[key.split("/")[0]](dataOf(stored, at), dataOf(side, key));
      for (const key of Object.keys(here)) assert.ok(holds(key, here, key), `${key} was replaced`);
      for (const key of Object.keys(there)) {
        const copies = Object.keys(stored).filter((at) => originalId(at) === originalId(key));
        assert.ok(copies.some((at) => holds(at, there, key)), `${key} was dropped`);
      }
      for (const { key, text, outcome } of changes) {
        assert.notEqual(text, here[key]);
        assert.equal(outcome === "updated", key in here);
      }
      assert.deepEqual(restore(fileOf(there), stored).stored, stored);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("every released backup and browser restores whole, and only once", () => {
  for (
    const backup of [
      ...["2/backup.json", "3/backup.json"].map((path) => parseSave(BACKUP_FORMAT, sample(path)).value),
      oldStorage("1/browser-storage.json"),
      oldStorage(
        ...["cheese-storage", "maze-storage", "maze-settings", "monopoly-storage"].map((name) => `2/${name}.json`),
      ),
    ]
  ) {
    const { stored, unreadable } = restore(backup);
    assert.deepEqual([unreadable, makeBackup(stored).leftOut], [[], 0]);
    assert.ok(Object.keys(stored).length >= Object.keys(backup.saves).length);
    assert.deepEqual(restore(backup, stored).stored, stored);
  }
});

Deno.test("Cheese's players become the site's, the Maze's record goes to the first, and wins go by name", () => {
  const { stored, profiles } = restore(
    oldStorage("2/cheese-storage.json", "2/maze-settings.json", "2/monopoly-storage.json"),
  );
  const [zoe, ben] = profiles.profiles;
  assert.deepEqual(profiles.profiles.map(({ name, animal }) => [name, animal]), [["Zoë", "Fox"], ["Ben", "Panda"]]);
  assert.equal(dataOf(stored, `cheese-progress/${zoe.id}`).difficulty, "hard");
  assert.equal(dataOf(stored, `cheese-round/${zoe.id}/daily-2026-12-24`).settings, "normal");
  assert.equal(dataOf(stored, `maze-stars/${zoe.id}`)["level=1"], 3);
  const [seats] = Object.values(dataOf(stored, "monopoly-results"));
  assert.deepEqual(seats.slice(0, 2).map(({ profile }) => profile), [undefined, ben.id]);
});

Deno.test("two children who were both Player 1 stay two", () => {
  const other = oldStorage("1/browser-storage.json");
  other.saves["cheese-players"] = other.saves["cheese-players"].replace('"stars":3', '"stars":1');
  const { stored, profiles } = restore(other, restore(oldStorage("1/browser-storage.json")).stored);
  const starsOf = ({ id }) => dataOf(stored, `cheese-progress/${id}`).scores.house.stars;
  assert.deepEqual(profiles.profiles.map((one) => [one.animal, starsOf(one)]), [[null, 3], ["Fox", 1]]);
});

Deno.test("a save that cannot be read keeps out no other, and one that is here is set aside", () => {
  const [game, later] = [played(candyLand, CANDY_LAND_FORMAT, [1]), '{"format":"candyland","version":7,"data":1}'];
  const saves = { "candyland/one": game, "candyland/two": "{", flavour: "1" };
  const { stored, unreadable } = restore({ saves }, { ...EMPTY, "candyland/one": later });
  assert.match(unreadable.map(({ reason }) => english(reason)).join(), /cut short.*does not know/);
  assert.equal(stored["candyland/one"], game);
  assert.ok(Object.values(stored).includes(later));
  assert.equal(makeBackup(stored).leftOut, 1);
  assert.deepEqual(listSaves(stored).map(({ label }) => english(label)), ["bow, cap", "A save that cannot be read"]);
});
