import assert from "node:assert/strict";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import { readMaze, shortestRoute } from "../../../lib/maze/mod.ts";
import { makeRuleMaze } from "../../../lib/maze/rules/book.ts";
import {
  assertAccessible,
  assertNoScrolling,
  boxOf,
  browserTest,
  LAPTOP,
  PHONE,
  PHONE_WIDE,
} from "../../support/browser.ts";
import { answer, choose, keysAlong, pointAt, press, saveAs, seeMoves, walk } from "./board.ts";

/** The first of each rule, but for the cat's one that can't be won without waiting. */
const ONE_OF_EACH = ["keys-1", "arrows-1", "ice-1", "switches-1", "cat-3"];

async function tapCell(page, maze, cell) {
  const { x, y } = cellMiddle(maze, cell);
  await page.touchscreen.tap(...await pointAt(page, x, y, maze));
}

async function win(page, maze, byTouch) {
  const route = shortestRoute(maze);
  await seeMoves(page, 0);
  for (let move = 1; move < route.length; move++) {
    if (byTouch) await tapCell(page, maze, route[move]);
    else await page.keyboard.press(keysAlong(maze, route)[move - 1]);
  }
  await page.getByRole("dialog").getByText(`${route.length - 1} moves`).first().waitFor();
}

for (const byTouch of [true, false]) {
  browserTest(
    `a maze of each rule is won ${byTouch ? "by touch" : "by keyboard"}, for three stars`,
    async ({ open }) => {
      const page = await open("/maze", byTouch ? PHONE : {});
      for (const id of ONE_OF_EACH) {
        await page.goto(`/maze?puzzle=${id}`);
        await win(page, makeRuleMaze(id), byTouch);
        await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
      }
      await page.goto("/maze");
      await page.getByRole("button", { name: "Cat 3/24" }).click();
      await page.getByRole("link", { name: "3 Stand Still 3 of 3 stars" }).waitFor();
      await assertAccessible(page);
    },
  );
}

browserTest("being caught, undoing, a reload and a hint in steps all keep their place", async ({ open }) => {
  const page = await open("/maze?puzzle=cat-1", PHONE);
  await page.getByText("Par 6").waitFor();
  await assertNoScrolling(page);
  await assertAccessible(page);
  await page.getByText("Move west: you are caught.").waitFor({ state: "attached" });
  await walk(page, "Left");
  await page.locator("[aria-live]").getByText("Caught!").waitFor();
  await page.reload();
  await seeMoves(page, 1);
  for (const step of ["Hint", "Take it", "Undo 1 move", "Hint", "Show me"]) await press(page, step);
  await page.getByText("The next move is: east.").waitFor({ state: "attached" });
  for (const key of ["ArrowRight", "z", "h"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Show me" }).waitFor();
  await page.keyboard.press("h");
  await page.getByText("The next move is: east.").waitFor({ state: "attached" });
  await win(page, makeRuleMaze("cat-1"), true);
  await page.getByRole("img", { name: "2 of 3 stars" }).waitFor();
});

browserTest("a hint's note hides none of the board", async ({ open }) => {
  for (const screen of [PHONE_WIDE, LAPTOP]) {
    const page = await open("/maze?puzzle=ice-8", screen);
    await press(page, "Hint");
    const [board, note] = [
      await boxOf(page.locator("canvas")),
      await boxOf(page.getByRole("region", { name: "Hint" })),
    ];
    assert.ok(note.x >= board.x + board.width);
  }
});

browserTest("a maze with every rule is built, shared, and won in another browser", async ({ open }) => {
  const page = await open("/maze", { hasTouch: true });
  const size = { columns: 5, rows: 5 };
  await choose(page, "File", "New");
  await page.getByRole("radio", { name: "Blank" }).check();
  await page.getByRole("radio", { name: "Tiny" }).check();
  await press(page, "Make it");
  const tool = async (name) => {
    await press(page, "Rules");
    await answer(page, "Rules", name);
  };
  const tap = async (x, y) => page.touchscreen.tap(...await pointAt(page, x, y, size));
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };

  await tool("Circle door");
  await tap(4, 4.5);
  await tool("Arrow");
  await keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", ...Array(4).fill("ArrowRight"), "Shift+ArrowUp");
  await page.getByText("No way through").waitFor();
  await tool("Circle key");
  await keys(...Array(4).fill("ArrowUp"), "Enter");
  await page.getByText(/Solvable in 10 moves/).waitFor();
  for (const [name, x, y] of [["Ice", 1.5, 0.5], ["Switch", 2.5, 0.5], ["Shut gate", 3, 0.5], ["Chaser", 0.5, 4.5]]) {
    await tool(name);
    await tap(x, y);
  }
  await page.getByText("No way through").waitFor();
  await press(page, "Walls");
  for (const [x, y] of [[0.5, 4], [1, 4.5]]) await tap(x, y);
  await page.getByText(/Solvable in 9 moves/).waitFor();

  const { text } = await saveAs(page, "All five");
  assert.match(text, /circle-key 4\ncircle-door 23 24\narrow 24 19\nice 1\nswitch 2\nshut-gate 2 3\ncat 20\nend\n$/);
  await choose(page, "File", "Save As");
  await page.getByRole("dialog").getByRole("button", { name: /link/ }).click();
  await page.waitForURL(/\/maze\/\w+/);
  await win(await open(page.url(), PHONE), readMaze(new TextEncoder().encode(text)).value.maze, true);
});

browserTest("New makes a maze with the chosen rules, and its link gives it again", async ({ open }) => {
  const page = await open("/maze", PHONE);
  await choose(page, "File", "New");
  for (const name of ["Keys", "Ice"]) await page.getByRole("checkbox", { name }).check();
  await page.getByLabel("Seed").fill("7");
  await press(page, "Make it");
  await page.waitForURL("**/maze?v=2&rules=keys-ice&difficulty=medium&seed=7&end=1");
  await win(await open(page.url()), makeRuleMaze({ rules: ["keys", "ice"], difficulty: "medium", seed: 7 }), false);
});
