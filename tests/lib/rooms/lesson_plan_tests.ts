import assert from "node:assert/strict";
import { parseStoredSave } from "../../../lib/backup/formats.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { generateRuleMaze } from "../../../lib/maze/rules/generate.ts";
import { english } from "../../../lib/messages/english.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { planTasks } from "../../../lib/rooms/lessons/lesson.ts";
import {
  makeLessonCode,
  makeLessonFile,
  OWN_LESSON_FORMAT,
  parseLessonCode,
  parseLessonFile,
} from "../../../lib/rooms/lessons/plan.ts";
import { READY_LESSONS } from "../../../lib/rooms/lessons/ready.ts";
import { KEPT_REQUEST_FORMAT, UNSENT_MOVES_FORMAT } from "../../../lib/rooms/stored.ts";
import { parseSave } from "../../../lib/saves.ts";
import file from "../../fixtures/3/lesson-file.json" with { type: "json" };
import sample from "../../fixtures/3/lessons.json" with { type: "json" };
import unsent from "../../fixtures/3/unsent-work.json" with { type: "json" };

Deno.test("the samples of a lesson's file, link and save open whole", () => {
  assert.equal(file.data.tasks.length, 7);
  assert.deepEqual(parseLessonFile(JSON.stringify(file, null, 2)).value, file.data);
  assert.deepEqual(parseLessonCode(`${sample.link}.`).value, file.data);
  assert.deepEqual(parseStoredSave("own-lesson/a", sample.save).value.value.plan, file.data);
});

Deno.test("the samples of a pupil's unsent work open whole", () => {
  const formats = { moves: UNSENT_MOVES_FORMAT, movesOnBoard: UNSENT_MOVES_FORMAT, hints: KEPT_REQUEST_FORMAT };
  for (const [name, text] of Object.entries(unsent)) {
    assert.deepEqual(parseSave(formats[name], text).value, JSON.parse(text).data);
  }
});

Deno.test("a restore keeps both copies of a lesson that went different ways", () => {
  const here = { plan: file.data, savedAt: 1 };
  assert.equal(OWN_LESSON_FORMAT.merge(here, { ...here, savedAt: 2 }), here);
  assert.equal(OWN_LESSON_FORMAT.merge(here, { plan: { ...file.data, tasks: [] }, savedAt: 2 }), undefined);
});

Deno.test("a lesson that could not be run is refused with its cause", () => {
  const reasonFor = (tasks) => english(parseLessonFile(makeLessonFile({ name: "", tasks })).error);
  assert.match(reasonFor(Array(21).fill(file.data.tasks[0])), /20 tasks at most/);
  assert.match(reasonFor([{ game: "maze", packed: "A".repeat(70_000) }]), /64 KiB/);
  assert.match(reasonFor([{ game: "chess" }]), /tasks\.0\.game/);
  assert.match(english(parseLessonCode(sample.link.slice(0, -9)).error), /cut/);
});

Deno.test("each of the six ready lessons can be made, and comes back from a link", async () => {
  assert.equal(READY_LESSONS.length, 6);
  const makeMaze = (recipe) => "rules" in recipe ? generateRuleMaze(recipe) : generateMaze(recipe);
  for (const { id, tasks } of READY_LESSONS) {
    const planned = await planTasks(tasks, { random: seededRandom(1), makeMaze });
    assert.deepEqual(planned.value?.map(({ boards }) => boards.none.game), tasks.map(({ game }) => game), id);
    assert.deepEqual(parseLessonCode(makeLessonCode({ name: id, tasks })).value.tasks, tasks);
  }
});
