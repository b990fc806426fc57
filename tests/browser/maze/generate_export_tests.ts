import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { DAY } from "../../../components/maze/art/palette.ts";
import { generateMaze, writeMaze } from "../../../lib/maze/mod.ts";
import { EXAMPLE, load } from "../../lib/maze/examples.ts";
import { assertAccessible, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { answer, choose, clickAt, loadFile, press, saveAs, seeColour, seeMoves, SPIRAL, textFile } from "./board.ts";

async function fillNew(page, style, fields) {
  await choose(page, "File", "New");
  await page.getByRole("radio", { name: style }).check();
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
}

async function exported(page, format, solved = false) {
  await choose(page, "File", "Export");
  await page.getByRole("radio", { name: format }).check();
  if (solved) await page.getByLabel("With the solution").check();
  const [download] = await Promise.all([page.waitForEvent("download"), answer(page, "Export", "Download")]);
  return { name: download.suggestedFilename(), bytes: await Deno.readFile(await download.path()) };
}

/** Whether the browser, opening the picture, finds the solution's red in the middle of the example's second row. */
function showsRoute(page, { bytes }, type) {
  return page.evaluate(async (address) => {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const context = new OffscreenCanvas(800, 700).getContext("2d");
    context.drawImage(image, 0, 0, 800, 700);
    const [red, green] = context.getImageData(150, 250, 1, 1).data;
    return red - green > 100;
  }, `data:${type};base64,${Buffer.from(bytes).toString("base64")}`);
}

browserTest(
  "a new maze is watched as it grows, and its link grows the same one and resumes the walk",
  async ({ open }) => {
    const page = await open("/maze", PHONE);
    await fillNew(page, "Tangled", { Across: "0" });
    await page.getByRole("alert").getByText("from 1 to").waitFor();
    await assertAccessible(page);
    await page.getByLabel("Across").fill("6");
    await page.getByLabel("Down").fill("1");
    await page.getByLabel("Seed number").fill("42");
    await page.getByLabel("Watch it grow").check();
    await press(page, "Make it");
    await page.waitForURL("/maze?v=2&columns=6&rows=1&algorithm=wilson&loops=0&seed=42&end=1");
    await seeMoves(page, 0);
    await page.keyboard.press("ArrowRight");
    await page.reload();
    await seeMoves(page, 1);

    await page.goto("/maze?columns=9&rows=7&algorithm=kruskal&loops=25&seed=3");
    await seeMoves(page, 0);
    const expected = generateMaze({ columns: 9, rows: 7, algorithm: "kruskal", loops: 25, seed: 3 });
    assert.deepEqual(load((await saveAs(page, "seeded")).text).maze, expected);
    await page.goto("/maze?columns=9&rows=7&see");
    await answer(page, "That link makes no maze", "OK");
    await page.getByText("Pick a maze").waitFor();
  },
);

browserTest("a blank maze reports its route, dead ends and sealed cells at each edit", async ({ open }) => {
  const page = await open("/maze");
  const report = (words) => page.getByRole("status").filter({ hasText: words }).waitFor();
  await fillNew(page, "Blank", { Across: "6", Down: "5" });
  await press(page, "Make it");
  await report("Solvable in 9 moves 0 dead ends 0 sealed off");
  await clickAt(page, 5, 0.5);
  await report("9 moves 1 dead end 0 sealed off");
  await clickAt(page, 5.5, 1);
  await report("9 moves 0 dead ends 1 sealed off");
  await clickAt(page, 1, 0.5);
  await clickAt(page, 0.5, 1);
  await report("No way through 0 dead ends 29 sealed off");
  await assertAccessible(page);
});

browserTest(
  "a maze is exported as pictures, with and without its solution, and as a drawing that loads",
  async ({ open }) => {
    const page = await open(SPIRAL);
    for (const [format, type] of [["PNG", "image/png"], ["SVG", "image/svg+xml"]]) {
      for (const solved of [false, true]) {
        const file = await exported(page, format, solved);
        assert.equal(file.name, `The Long Way Round${solved ? " solved" : ""}.${format.toLowerCase()}`);
        assert.equal(await showsRoute(page, file, type), solved);
      }
    }
    await loadFile(page, textFile("drawn.txt", (await exported(page, "Drawing")).bytes));
    await page.getByRole("heading", { name: "drawn" }).waitFor();
    assert.equal((await saveAs(page, "native")).text, EXAMPLE);
    await choose(page, "File", "Export");
    await page.getByLabel("With the solution").waitFor();
    await assertAccessible(page);
  },
);

/** The worker is never handed its job, which so never ends, however fast the machine is. */
function holdWorkers() {
  Worker.prototype.postMessage = () => {};
}

browserTest("long work shows its progress, and cancelling leaves the open maze as it was", async ({ open }) => {
  const page = await open(SPIRAL);
  await page.keyboard.press("ArrowDown");
  await fillNew(page, "Twiggy", { Across: "2000", Down: "2000" });
  await page.evaluate(holdWorkers);
  const started = page.waitForEvent("worker");
  await press(page, "Make it");
  await page.getByRole("dialog", { name: "Growing your maze" }).getByRole("progressbar").waitFor();
  await assertAccessible(page);
  const ended = (await started).waitForEvent("close");
  await page.keyboard.press("Escape");
  await ended;
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("ArrowDown");
  await seeMoves(page, 2);
});

browserTest("a large maze is generated, analysed, exported and read again by one worker", async ({ open }) => {
  const page = await open("/maze");
  let started = 0;
  page.on("worker", () => started++);
  const ready = () => page.getByRole("button", { name: "Hint", disabled: false }).waitFor();
  await page.goto("/maze?columns=150&rows=150&seed=1");
  await ready();
  assert.equal(Buffer.from((await exported(page, "PNG")).bytes).toString("latin1", 1, 4), "PNG");
  await loadFile(page, textFile("drawn.txt", (await exported(page, "Drawing")).bytes));
  await page.getByRole("heading", { name: "drawn" }).waitFor();
  await ready();
  assert.deepEqual(load((await saveAs(page, "again")).text).maze, generateMaze({ columns: 150, rows: 150, seed: 1 }));
  // A worker that fails is ended, and the next job starts another.
  assert.deepEqual([started, page.workers().length], [1, 1]);
});

browserTest("a large maze is zoomed by pinch and wheel, and panned by keys and its overview map", async ({ open }) => {
  const page = await open("/maze", PHONE);
  await loadFile(
    page,
    textFile("large.txt", writeMaze({ ...generateMaze({ columns: 40, rows: 40, seed: 1 }), start: 0, finish: 1599 })),
  );
  await seeMoves(page, 0);
  const box = await boxOf(page.locator("canvas"));
  const seeExplorer = () => seeColour(page, DAY.visited);
  const loseExplorer = () => seeColour(page, DAY.visited, undefined, false);

  await seeExplorer();
  await page.keyboard.press("Shift+ArrowDown");
  await loseExplorer();
  await page.keyboard.press("PageUp");
  await seeExplorer();
  await page.touchscreen.tap(box.x + box.width - 30, box.y + 70);
  await loseExplorer();
  await press(page, "More");
  await answer(page, "More", "Edit");
  await page.touchscreen.tap(box.x + box.width - 30, box.y + 70);
  await page.keyboard.press("ArrowRight");
  await page.getByText(/Cursor at column [23]\d, row [23]\d/).waitFor();
  await press(page, "Play");

  const zoomOut = (disabled) => page.getByRole("button", { name: "Zoom out", disabled, includeHidden: true });
  const touch = await page.context().newCDPSession(page);
  for (const [type, apart] of [["touchStart", 150], ["touchMove", 60], ["touchMove", 10], ["touchEnd"]]) {
    const touchPoints = apart ? [{ id: 0, x: 180 - apart, y: 300 }, { id: 1, x: 180 + apart, y: 300 }] : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await zoomOut(true).waitFor({ state: "attached" });
  await page.mouse.move(180, 300);
  await page.mouse.wheel(0, -400);
  await zoomOut(false).waitFor({ state: "attached" });
  await seeMoves(page, 0);
});
