import assert from "node:assert/strict";
import { browserTest } from "../../support/browser.ts";
import { savesOf } from "../../support/saves.ts";
import { answer, choose, loadFile, press, seeMoves, textFile, walk } from "./board.ts";

const CORRIDOR = "/maze?columns=3&rows=1&seed=1";

async function finishSaying(page, words, ...ways) {
  await seeMoves(page, 0);
  await walk(page, ...ways);
  await page.getByRole("dialog").getByText(words).waitFor();
  await press(page, "Play again");
}

browserTest("a route seen in Edit mode or Export rules out a best until the maze is finished", async ({ open }) => {
  const page = await open(CORRIDOR);
  const edit = () => press(page, "Edit");
  const play = () => press(page, "Play");
  const reload = () => page.reload();
  async function exportSolved() {
    await choose(page, "File", "Export");
    await page.getByLabel("With the solution").check();
    await answer(page, "Export", "Close");
  }
  async function startAgain() {
    await walk(page, "Right");
    await press(page, "Start again");
    await answer(page, "Start again?", "Start again");
  }
  for (const steps of [[edit, play], [edit, reload], [exportSolved], [() => press(page, "Solution"), startAgain]]) {
    for (const step of steps) await step();
    await finishSaying(page, "Try it without help", "Right", "Right");
  }
  await finishSaying(page, "Your best yet!", "Right", "Right");
});

browserTest("a maze that starts on its finish has no best", async ({ open }) => {
  const page = await open("/maze");
  await loadFile(page, textFile("here.txt", "2 1\n0 0 0 0\n01 11"));
  await finishSaying(page, "This maze has no best.", "Right", "Left");
  assert.deepEqual(await savesOf(page, "maze-bests"), []);
});
