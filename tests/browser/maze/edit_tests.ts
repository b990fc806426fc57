import assert from "node:assert/strict";
import { EXAMPLE, ROWS } from "../../lib/maze/examples.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import {
  answer,
  choose,
  clickAt,
  cutAWall,
  loadFile,
  pointAt,
  press,
  saveAs,
  seeMoves,
  SPIRAL,
  textFile,
} from "./board.ts";

const SHORT_CUT = EXAMPLE.replace("2\n10", "2\n00");

async function drag(page, from, to) {
  await page.mouse.move(...await pointAt(page, ...from));
  await page.mouse.down();
  await page.mouse.move(...await pointAt(page, ...to), { steps: 2 });
  await page.mouse.up();
}

browserTest("walls and markers are edited by drag and by keyboard, with undo and redo", async ({ open }) => {
  const page = await open(SPIRAL);
  await press(page, "Edit");
  await drag(page, [1, 0.4], [1, 2.6]);
  await drag(page, [3.5, 2.5], [5.5, 4.5]);
  const opened = ROWS.map((row, index) => index < 3 ? row.replace("10", "00") : row);
  const dragged = `6 5\n0 0 5 4\n${opened.join("\n")}\n`;
  assert.equal((await saveAs(page, "dragged")).text, dragged);

  for (
    const key of ["Control+z", "Control+z", "Control+z", "Shift+ArrowRight", "ArrowDown", "s", "Control+z", "Control+y"]
  ) {
    await page.keyboard.press(key);
  }
  await assertAccessible(page);
  assert.equal((await saveAs(page, "typed")).text, SHORT_CUT.replace("0 0 3", "0 1 3"));
});

browserTest(
  "closing the tab asks first, and the edits are offered again until they are discarded",
  async ({ open }) => {
    const first = await open(SPIRAL);
    await cutAWall(first);
    const [prompt] = await Promise.all([first.waitForEvent("dialog"), first.close({ runBeforeUnload: true })]);
    assert.equal(prompt.type(), "beforeunload");
    await Promise.all([first.waitForEvent("close"), prompt.accept()]);

    const page = await first.context().newPage();
    await page.goto("/maze");
    assert.equal(await page.locator("canvas").count(), 0);
    await press(page, "Recover");
    await press(page, "Play");
    await clickAt(page, 1.5, 0.5);
    await seeMoves(page, 1);
    await choose(page, "File", "Exit");
    await answer(page, "You have unsaved edits", "Exit without saving");
    await page.waitForURL("/");
    await page.goto("/maze");
    await choose(page, "Options", "No rats");
    assert.equal(await page.getByRole("button", { name: "Recover" }).count(), 0);
  },
);

browserTest("a refused file leaves the edits, which download with no network and then get a link", async ({ open }) => {
  const page = await open(SPIRAL);
  await loadFile(page, textFile("mine.txt", EXAMPLE));
  await page.getByRole("heading", { name: "mine" }).waitFor();
  await cutAWall(page);
  await page.context().setOffline(true);
  await choose(page, "File", "Load");
  const typo = textFile("typo.txt", EXAMPLE.replace("11 10 10", "1O 10 10"));
  await loadFile(page, typo, () => answer(page, "You have unsaved edits", "Load without saving"));
  await page.getByText('Line 5: "1O" is not a pair').waitFor();
  await answer(page, "That file can't be loaded", "OK");
  assert.equal((await saveAs(page, "a=b; c")).text, SHORT_CUT);

  await choose(page, "File", "Save As");
  await press(page, "Get a link");
  await page.getByText("The site can't be reached").waitFor();
  await page.context().setOffline(false);
  await press(page, "Get a link");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  assert.equal(await (await page.request.get(`${link.replace("/maze/", "/mazes/")}.txt`)).text(), SHORT_CUT);
  await page.goto(link);
  await page.getByRole("heading", { name: "a=b; c" }).waitFor();
});

browserTest("with scripts off, a maze is uploaded, downloaded and deleted", async ({ open }) => {
  const page = await open("/mazes", { javaScriptEnabled: false });
  await page.getByLabel("Choose a file").setInputFiles(textFile("Mine.TXT", EXAMPLE.replaceAll("\n", " ")));
  await press(page, "Upload");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  assert.equal(await Deno.readTextFile(await download.path()), EXAMPLE);
  await page.goto("/mazes");
  await page.getByLabel("Delete Mine").click();
  await press(page, "Delete for good");
  await page.getByText("Uploaded from this browser").waitFor({ state: "detached" });
});

browserTest("in a small window, the panels of Play and Edit fit without scrolling", async ({ open }) => {
  const page = await open("/maze?level=16", { viewport: { width: 760, height: 620 } });
  for (const button of ["Edit", "Play"]) {
    await press(page, button);
    const panel = page.locator(".maze-board + div");
    assert.equal(await panel.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight), 0);
  }
});
