import assert from "node:assert/strict";
import { generateMaze, shortestRoute } from "../../../lib/maze/mod.ts";
import { MAZE_STARS, readMazeLevel } from "../../../lib/maze/levels.ts";
import { makeSave } from "../../../lib/saves.ts";
import { assertAccessible, browserTest, flick, PHONE } from "../../support/browser.ts";
import { putSaves } from "../../support/saves.ts";
import { answer, loadFile, openTab, pointAt, press, seeMoves, SPIRAL, textFile } from "./board.ts";

browserTest("at 16 × 16 on a phone, a tap on one's own square or behind a wall moves nobody", async ({ open }) => {
  const page = await open("/maze?columns=16&rows=16&seed=1", PHONE);
  const maze = generateMaze({ columns: 16, rows: 16, seed: 1 });
  const [start, next] = shortestRoute(maze);
  const tap = async (cell, across = 0.5, down = 0.5) =>
    page.touchscreen.tap(...await pointAt(page, cell % 16 + across, (cell >> 4) + down, maze));
  await seeMoves(page, 0);
  for (const across of [0.15, 0.85]) for (const down of [0.15, 0.85]) await tap(start, across, down);
  assert.equal(await page.getByRole("dialog").count(), 0);
  const walledOff = [start + 16, start + 1, start - 1].find((cell) =>
    shortestRoute({ ...maze, finish: cell }).length > 2
  );
  await tap(walledOff);
  await answer(page, "Move blocked by wall!", "OK");
  await seeMoves(page, 0);
  await tap(next);
  await seeMoves(page, 1);
});

browserTest("a button takes the tap that follows a quick swipe", async ({ open }) => {
  const page = await open(SPIRAL, PHONE);
  await seeMoves(page, 0);
  await flick(page, { x: 180, y: 150 }, { x: 180, y: 400 });
  await page.getByRole("button", { name: "More" }).tap();
  await page.getByRole("switch", { name: "Easy walking" }).waitFor();
});

browserTest("Easy walking is offered once, and then walks corridors and follows a finger", async ({ open }) => {
  const page = await open(SPIRAL, PHONE);
  await page.touchscreen.tap(...await pointAt(page, 0.5, 3.5));
  await answer(page, "Illegal move! Try again.", "Try Easy walking");
  await page.touchscreen.tap(...await pointAt(page, 0.5, 3.5));
  await seeMoves(page, 3);
  const touch = await page.context().newCDPSession(page);
  for (const [type, ...at] of [["touchStart", 0.5, 3.5], ["touchMove", 0.5, 4.5], ["touchMove", 3.5, 4.5]]) {
    const [x, y] = await pointAt(page, ...at);
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await seeMoves(page, 7);
  await press(page, "More");
  await page.getByRole("switch", { name: "Easy walking" }).uncheck();
  await assertAccessible(page);
  await page.reload();
  await page.touchscreen.tap(...await pointAt(page, 0.5, 0.5));
  await page.getByRole("dialog", { name: "Illegal move! Try again." }).waitFor();
  assert.equal(await page.getByText("Try Easy walking").count(), 0);
});

browserTest("a maze of the path earns its stars, keeps them, and leads to the next", async ({ open }) => {
  const page = await open("/maze?level=1", PHONE);
  const otherTab = await openTab(page, "/maze");
  await otherTab.getByRole("button", { name: "Daily maze", disabled: false }).waitFor();
  const maze = generateMaze(readMazeLevel({ level: "1" }).recipe);
  for (const cell of shortestRoute(maze).slice(1)) {
    await page.touchscreen.tap(...await pointAt(page, cell % 4 + 0.5, (cell >> 2) + 0.5, maze));
  }
  await page.getByRole("dialog").getByLabel("3 of 3 stars").waitFor();
  await otherTab.getByRole("link", { name: "1 3 of 3 stars" }).waitFor();
  await press(page, "Next maze");
  await page.getByRole("heading", { name: "Maze 2" }).waitFor();
  await page.goto("/maze");
  await page.getByRole("link", { name: "1 3 of 3 stars" }).waitFor();
  await press(page, "Daily maze");
  await page.waitForURL(/daily=\d{4}/);
  await page.goBack();
  await page.getByRole("heading", { name: "The path" }).waitFor();
});

browserTest("Easy walking goes through no junction, and says so", async ({ open }) => {
  const page = await open("/maze", PHONE);
  await loadFile(page, textFile("fork.txt", "4 2\n0 0 3 1\n01 00 01 10\n01 11 11 11"));
  await press(page, "More");
  await page.getByRole("switch", { name: "Easy walking" }).check();
  await answer(page, "More", "Close");
  const tap = async (x, y) => page.touchscreen.tap(...await pointAt(page, x, y, { columns: 4, rows: 2 }));
  await tap(3.5, 1.5);
  await page.getByText("as far as the next fork").waitFor();
  await press(page, "OK");
  await seeMoves(page, 0);
  await tap(1.5, 0.5);
  await tap(3.5, 1.5);
  await page.getByText("A perfect run!").waitFor();
});

browserTest("a finger that rests walks no farther, in a maze that is larger than the view", async ({ open }) => {
  const page = await open("/maze", PHONE);
  await loadFile(page, textFile("long.txt", `1 60\n0 0 0 59\n${"10\n".repeat(59)}11`));
  await press(page, "More");
  await page.getByRole("switch", { name: "Easy walking" }).check();
  await answer(page, "More", "Close");
  const [x, y] = await pointAt(page, 0.5, 0.5, { columns: 1, rows: 60 });
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (let tremble = 0; tremble < 12; tremble++) {
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x, y: y + 8 * 44 + tremble % 2 }],
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  assert.match(await page.locator("[data-moves]").textContent(), /^8 moves/);
});

browserTest(
  "a hint outlives a reload, the lone star says why, and it leaves the daily button at midnight",
  async ({ open }) => {
    const before = (page) => page.clock.install({ time: new Date(2027, 0, 15, 23, 50) });
    const page = await open("/maze?level=1", { ...PHONE, before });
    await press(page, "Hint");
    await page.reload();
    await seeMoves(page, 0);
    const maze = generateMaze(readMazeLevel({ level: "1" }).recipe);
    for (const cell of shortestRoute(maze).slice(1)) {
      await page.touchscreen.tap(...await pointAt(page, cell % 4 + 0.5, (cell >> 2) + 0.5, maze));
    }
    await page.getByRole("dialog").getByLabel("1 of 3 stars").waitFor();
    await page.getByText("You had a hint or saw the way.").waitFor();

    const stars = makeSave(MAZE_STARS, { "daily=2027-01-15": 2 });
    await putSaves(page, { "rainy-day:maze-stars": stars });
    await page.goto("/maze");
    await page.getByRole("button", { name: "Daily maze 2 of 3 stars" }).waitFor();
    await page.clock.fastForward("11:00");
    await page.getByRole("button", { name: "Daily maze", exact: true }).waitFor();
  },
);
