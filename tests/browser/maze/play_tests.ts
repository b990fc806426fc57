import assert from "node:assert/strict";
import { EXPLORER, RATS } from "../../../components/maze/art/figures.ts";
import { DAY } from "../../../components/maze/art/palette.ts";
import { shortestRoute } from "../../../lib/maze/mod.ts";
import { EXAMPLE, load } from "../../lib/maze/examples.ts";
import {
  assertAccessible,
  assertNoScrolling,
  browserTest,
  LAPTOP,
  PHONE,
  PHONE_WIDE,
  TABLET,
} from "../../support/browser.ts";
import {
  answer,
  choose,
  clickAt,
  loadFile,
  pointAt,
  press,
  saveAs,
  seeColour,
  seeMoves,
  SPIRAL,
  textFile,
} from "./board.ts";

const RAINCOAT = EXPLORER[5].fill;

browserTest("the example is uploaded, walked past both warnings, edited, saved and loaded again", async ({ open }) => {
  const page = await open("/mazes");
  await page.getByLabel("Choose a file").setInputFiles(textFile("example.txt", EXAMPLE));
  await press(page, "Upload");
  await seeMoves(page, 0);

  await clickAt(page, 1.5, 1.5);
  await answer(page, "Illegal move! Try again.", "OK");
  await clickAt(page, 1.5, 0.5);
  await answer(page, "Move blocked by wall!", "OK");
  for (const cell of shortestRoute(load(EXAMPLE).maze).slice(1)) {
    await clickAt(page, cell % 6 + 0.5, Math.floor(cell / 6) + 0.5);
  }
  await page.getByRole("dialog").getByText(/29 moves.*fewest possible/).waitFor();
  await answer(page, "You found the treasure!", "Close");

  await choose(page, "File", "Edit");
  await clickAt(page, 1, 0.5);
  await choose(page, "File", "Exit");
  await answer(page, "You have unsaved edits", "Cancel");
  const saved = await saveAs(page, "short cut");
  assert.deepEqual(saved, { name: "short cut.txt", text: EXAMPLE.replace("2\n10", "2\n00") });
  await choose(page, "File", "Exit");
  await page.waitForURL("/");

  await page.goto("/maze");
  assert.equal(await page.locator("canvas").count(), 0);
  await loadFile(page, textFile(saved.name, saved.text));
  await clickAt(page, 1.5, 0.5);
  await seeMoves(page, 1);
});

browserTest(
  "a maze is finished by keyboard alone, bumping quietly, and compared with the fewest moves",
  async ({ open }) => {
    const page = await open("/maze");
    await assertAccessible(page);
    await loadFile(page, textFile("tiny.txt", "3 1\n0 0 2 0\n01 01 11"));
    await seeMoves(page, 0);
    await page.keyboard.press("ArrowUp");
    await page.getByRole("status").getByText("Move blocked by wall!").waitFor();
    await assertAccessible(page);
    for (const key of ["Right", "Left", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
    await page.getByRole("dialog").getByText(/4 moves.*fewest possible is 2/).waitFor();
    await assertAccessible(page);
  },
);

browserTest("the trail, the rats and the walk survive a reload, and scale to every screen", async ({ open }) => {
  const page = await open(SPIRAL, { seed: 1 });
  await choose(page, "Options", "Two rats");
  await seeColour(page, DAY.paving, await pointAt(page, 0.25, 1.25));
  for (let move = 0; move < 3; move++) await page.keyboard.press("ArrowDown");
  await page.reload();
  await seeMoves(page, 3);
  for (const rat of RATS) await seeColour(page, rat[4].fill);
  await choose(page, "Options", "No rats");
  for (const { viewport } of [PHONE, PHONE_WIDE, TABLET, LAPTOP]) {
    await page.setViewportSize(viewport);
    await seeColour(page, DAY.visited, await pointAt(page, 0.3, 1.25));
    await assertNoScrolling(page);
  }
  await press(page, "Start again");
  await answer(page, "Start again?", "Start again");
  await seeColour(page, DAY.paving, await pointAt(page, 0.25, 1.25));
});

browserTest(
  "on a phone a swipe moves, a near miss snaps, and the view follows through a long maze",
  async ({ open }) => {
    const page = await open("/maze", PHONE);
    const corridor = (columns) =>
      textFile("corridor.txt", `${columns} 1\n0 0 ${columns - 1} 0\n${"01 ".repeat(columns)}`);
    await loadFile(page, corridor(16));
    await page.touchscreen.tap(...await pointAt(page, 2.3, 0.5, { columns: 16, rows: 1 }));
    await seeMoves(page, 1);

    const touch = await page.context().newCDPSession(page);
    for (const [type, x] of [["touchStart", 100], ["touchMove", 130], ["touchMove", 180], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 300 }] : [] });
    }
    await seeMoves(page, 3);

    await loadFile(page, corridor(100_000));
    await seeMoves(page, 0);
    for (let move = 0; move < 20; move++) await page.keyboard.press("ArrowRight");
    await seeMoves(page, 20);
    await seeColour(page, RAINCOAT);
  },
);

browserTest("a double click is one move, with no warning", async ({ open }) => {
  const page = await open(SPIRAL);
  await page.mouse.dblclick(...await pointAt(page, 0.5, 1.5));
  await clickAt(page, 0.5, 2.5);
  await seeMoves(page, 2);
});

browserTest("a hint and the solution show the way, and only an unaided walk sets a best", async ({ open }) => {
  const page = await open("/maze", { before: (page) => page.clock.install() });
  const file = textFile("tiny.txt", "3 1\n0 0 2 0\n01 01 11");
  const finishSaying = async (words, ...keys) => {
    for (const key of keys) await page.keyboard.press(`Arrow${key}`);
    await page.getByRole("dialog").getByText(words).waitFor();
    await press(page, "Play again");
  };
  await loadFile(page, file);
  await press(page, "Hint");
  await page.getByText("Hint: go east.").waitFor();
  await seeColour(page, DAY.route);
  await finishSaying("Try it without help", "Right", "Right");
  await press(page, "Solution");
  await seeColour(page, DAY.route, await pointAt(page, 1.5, 0.5, { columns: 3, rows: 1 }));
  await finishSaying("Try it without help", "Right", "Right");

  await page.keyboard.press("ArrowRight");
  await page.clock.fastForward("05:00");
  await page.getByRole("timer").getByText(/5:\d\d/).waitFor();
  await finishSaying("Your best yet!", "Right");
  await finishSaying(/Your best is 2 moves in 5:/, "Right", "Left", "Right", "Right");
  await page.reload();
  await loadFile(page, { ...file, name: "renamed.txt" });
  await page.getByText(/Best 2 in 5:/).waitFor();
});

browserTest("Help shows its text file, and About the name, author and version", async ({ open }) => {
  const page = await open("/maze");
  await choose(page, "Help", "Help");
  await page.getByRole("dialog").getByText((await (await page.request.get("/maze-help.txt")).text()).split("\n")[1])
    .waitFor();
  await page.keyboard.press("Escape");
  await choose(page, "Help", "About");
  assert.match(await page.getByRole("dialog").innerText(), /Rainy Day Maze\s+Author: .+\s+Version \d+\.\d+/);
});
