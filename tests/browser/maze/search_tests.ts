import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { generateMaze, writeMaze } from "../../../lib/maze/mod.ts";
import { assertAccessible, assertNoScrolling, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { savesOf, untilSaved } from "../../support/saves.ts";
import { clickAt, press, SPIRAL } from "./board.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const found = (page, name, moves, cost = moves) =>
  page.getByText(`${name} found a route. Moves: ${moves}. Cost: ${cost}.`).waitFor({ state: "attached" });

/** Too large for a link, so it is searched in the worker and saved in the browser. */
async function searchLargeFile(page) {
  const maze = { ...generateMaze({ columns: 500, rows: 500, seed: 1 }), start: 0, finish: 1 };
  maze.walls[0] = 1;
  await button(page, "Mazes").click();
  await page.locator("input[type=file]").setInputFiles({
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(writeMaze(maze)),
  });
}

browserTest("a phone paints mud, scrubs and asks for costs, and the link and a reload keep it", async ({ open }) => {
  const page = await open("/maze/search?ready=dfs&methods=bfs,astar", PHONE);
  await found(page, "A*", 3);
  await assertNoScrolling(page);
  await assertAccessible(page);
  // The ready maze is 17 by 11, and shown whole.
  const box = await boxOf(page.getByRole("application").first());
  const size = Math.floor(Math.min(box.width / 17.5, box.height / 11.5));
  const tap = (column, row) =>
    page.touchscreen.tap(box.x + box.width / 2 + (column - 8) * size, box.y + box.height / 2 + (row - 5) * size);
  await button(page, "Mud").tap();
  await tap(8, 0);
  await found(page, "Breadth-first", 3, 7);
  await found(page, "A*", 5);

  await page.getByRole("slider").fill("1");
  await button(page, "Costs").tap();
  await tap(8, 0);
  await page.getByText(/On the frontier.*Cost so far 5.*Guess for the rest 2.*Total 7/).waitFor();
  await page.reload();
  await button(page, "Mud").waitFor();
  await page.waitForFunction(() => document.querySelector("input[type=range]").value === "1");
  await button(page, "Play").tap();
  await found(page, "A*", 5);

  await found(await open(page.url()), "A*", 5);
  await (await open(page.url().slice(0, -5))).getByText("The link was cut short.").waitFor();
});

browserTest("keys change a wall and undo it, and any maze can be searched", async ({ open }) => {
  const page = await open("/maze/search?ready=astar");
  await found(page, "A*", 51);
  await page.getByRole("application").first().press("Shift+ArrowRight");
  await found(page, "A*", 1);
  await page.keyboard.press("Control+z");
  await found(page, "A*", 51);

  await searchLargeFile(page);
  await found(page, "Dijkstra", 1);
  await page.reload();
  await found(page, "Dijkstra", 1);
  await page.goBack();
  await found(page, "A*", 51);

  const uploaded = new FormData();
  uploaded.set("file", new File(["3 1\n0 0 2 0\n01 01 11\n"], "row.txt"));
  const { url, body } = await fetch(new URL("/mazes", page.url()), { method: "POST", body: uploaded });
  await body.cancel();
  await button(page, "Mazes").click();
  await page.getByRole("textbox").fill(url);
  await button(page, "Open").click();
  await found(page, "A*", 2);

  await page.goto("/maze?rules=keys&seed=2");
  await button(page, "More").click();
  await button(page, "Computing with mazes").click();
  await page.getByRole("link", { name: "Watch" }).click();
  await page.getByText("Only the walls are searched.").waitFor();
  assert.match(await page.title(), /^Keys · 2/);
});

browserTest("a search too large for a link outlives its tab, a second tab and another search", async ({ open }) => {
  const first = await open("/maze/search?ready=astar");
  await found(first, "A*", 51);
  await searchLargeFile(first);
  await found(first, "A*", 1);
  await untilSaved(first, "maze-search");
  const [address, second] = [first.url(), await first.context().newPage()];
  await second.goto(address);
  await found(second, "A*", 1);
  const wallsSaved = (count) =>
    until(async () => (await savesOf(second, "maze-search")).some(({ walls }) => walls.length === count));

  await first.getByRole("application").first().press("Shift+ArrowRight");
  await wallsSaved(1);
  await first.close();
  await second.getByText("A* found a route. Moves: 1.").waitFor({ state: "detached" });
  await second.getByRole("application").first().press("Shift+ArrowDown");
  await wallsSaved(2);

  await searchLargeFile(second);
  await untilSaved(second, "maze-search", 2);
  await wallsSaved(2);
  await second.goto("/");
  await second.getByRole("link", { name: /Search: .?big/ }).click();
  await second.waitForURL(address);
  await (await open(address)).getByText("only the browser in which it was made").waitFor();
});

browserTest("a step looks the same however the slider came to it, near and from afar", async ({ open }) => {
  for (const query of ["columns=16&rows=14&grid=weave", "columns=70&rows=60&grid=hexagon", "columns=300&rows=200"]) {
    const page = await open(`/maze/search?${query}&loops=40&seed=3&methods=bfs`);
    await page.getByText("Breadth-first found a route").waitFor({ state: "attached" });
    const differing = await page.evaluate(async () => {
      const [slider, canvas] = ["input[type=range]", "canvas"].map((selector) => document.querySelector(selector));
      const pictureAfter = async (...steps) => {
        for (const step of steps) {
          slider.value = Math.floor(step);
          slider.dispatchEvent(new Event("input"));
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        }
        return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      };
      const half = slider.max / 2;
      // Leaving the end takes the route away, which draws everything.
      const whole = await pictureAfter(slider.max, half);
      const stepped = await pictureAfter(1, half * 1.8, 1, half - 2, half - 1, half + 1, half);
      return whole.filter((byte, at) => Math.abs(byte - stepped[at]) > 90).length;
    });
    assert.equal(differing, 0, query);
  }
});

browserTest(
  "unsaved edits go along to a search and a level, and can still be recovered in the Maze",
  async ({ open }) => {
    const page = await open(SPIRAL);
    await press(page, "Edit");
    // This gap saves 16 of the spiral's 29 moves.
    await clickAt(page, 1, 0.5);
    for (const name of ["Play", "More", "Computing with mazes"]) await press(page, name);
    await page.getByRole("link", { name: "Make a level" }).click();
    await page.getByLabel("Arrows").check();
    assert.equal(await page.getByLabel("Par in blocks").inputValue(), "13");
    await page.goBack();
    await page.getByRole("link", { name: "Watch" }).click();
    await found(page, "A*", 13);
    await page.goto("/maze");
    await press(page, "Recover");
    await page.getByText("Not saved").waitFor();
  },
);
