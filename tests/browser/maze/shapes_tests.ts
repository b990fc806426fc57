import assert from "node:assert/strict";
import { ArrowKeys } from "../../../components/maze/board/arrow_keys.ts";
import { cellMiddle, geometryOf } from "../../../lib/maze/geometry.ts";
import { DIRECTIONS } from "../../../lib/maze/maze.ts";
import { generateMaze, shortestRoute } from "../../../lib/maze/mod.ts";
import { exitsOf } from "../../../lib/maze/topology.ts";
import { load } from "../../lib/maze/examples.ts";
import { browserTest, PHONE } from "../../support/browser.ts";
import { answer, choose, pointAt, press, saveAs, seeMoves, walk } from "./board.ts";

const KEYS = { north: "Up", east: "Right", south: "Down", west: "Left" };

/** The one or two keys that lead from `cell` to `next`. */
function keysTo(maze, cell, next) {
  const tries = [
    ...DIRECTIONS.map((way) => [way]),
    ...DIRECTIONS.flatMap((way) => DIRECTIONS.map((then) => [way, then])),
  ];
  return tries.find((ways) => {
    const arrows = new ArrowKeys();
    const chosen = ways.map((way) => arrows.choose(maze, cell, exitsOf(maze, cell), way));
    return chosen.pop() === next && chosen[0] === undefined;
  }).map((way) => KEYS[way]);
}

for (const grid of ["hexagon", "triangle", "circle", "weave"]) {
  browserTest(`a maze on the ${grid} grid is finished by touch and by keyboard`, async ({ open }) => {
    const recipe = { grid, columns: 6, rows: 5, algorithm: "kruskal", seed: 3 };
    const maze = generateMaze(recipe);
    const route = [...shortestRoute(maze)];
    const page = await open(`/maze?${new URLSearchParams(recipe)}`, PHONE);
    await seeMoves(page, 0);
    for (const cell of route.slice(1)) {
      const { x, y } = cellMiddle(maze, cell);
      await page.touchscreen.tap(...await pointAt(page, x, y, geometryOf(maze)));
    }
    await answer(page, "You found the treasure!", "Play again");
    await seeMoves(page, 0);
    await walk(page, ...route.slice(1).flatMap((next, step) => keysTo(maze, route[step], next)));
    await page.getByText("A perfect run!").waitFor();
  });
}

browserTest("a name is made into a maze of hexagons, edited, shared and printed whole", async ({ open }) => {
  const page = await open("/maze");
  await choose(page, "File", "New");
  await page.getByRole("radio", { name: "Hexagons" }).check();
  await page.getByLabel("Outline").selectOption("text");
  await page.getByLabel("Letters").fill("Al");
  await press(page, "Make it");
  await seeMoves(page, 0);
  const maze = generateMaze(Object.fromEntries(new URLSearchParams(await page.evaluate(() => location.search))));
  const [start, next] = [...shortestRoute(maze)].slice(0, 2).map((cell) => cellMiddle(maze, cell));
  await press(page, "Edit");
  await page.mouse.click(...await pointAt(page, (start.x + next.x) / 2, (start.y + next.y) / 2, geometryOf(maze)));
  await page.getByText("No way through").waitFor();
  await choose(page, "File", "Save As");
  await press(page, "Get a link");
  await press(page, "Done");
  await page.reload();
  const saved = load((await saveAs(page, "Al")).text);
  assert.deepEqual([saved.maze.grid, saved.moves], ["hexagon", null]);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const colours = await page.locator(".maze-printout svg").innerHTML().then((markup) => markup.match(/#\w+/g));
  assert.deepEqual(colours.filter((colour) => !/^#(\w)\1+$/.test(colour)), []);
  assert.equal(await page.getByRole("button").count(), 0);
});
