import { DAY, NIGHT } from "../../../components/maze/art/palette.ts";
import { EXAMPLE } from "../../lib/maze/examples.ts";
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { untilSaved } from "../../support/saves.ts";
import {
  answer,
  choose,
  clickAt,
  cutAWall,
  loadFile,
  pointAt,
  press,
  seeColour,
  seeMoves,
  SPIRAL,
  textFile,
} from "./board.ts";

async function checkDialog(page, title, words = title) {
  const dialog = page.getByRole("dialog", { name: title });
  await dialog.getByText(words).first().waitFor();
  await assertAccessible(page);
  await press(dialog, "Close");
}

browserTest("the menus and the dialogs of play pass axe", async ({ open }) => {
  const page = await open(SPIRAL, PHONE);
  await press(page, "File");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await choose(page, "Help", "Help");
  await checkDialog(page, "How to play", "Finding the treasure");
  await choose(page, "Help", "About");
  await checkDialog(page, "About");
  await clickAt(page, 4.5, 3.5);
  await checkDialog(page, "Illegal move! Try again.");
  await page.keyboard.press("ArrowDown");
  await seeMoves(page, 1);
  await press(page, "More");
  await answer(page, "More", "Start again");
  await checkDialog(page, "Start again?");
  await loadFile(page, textFile("empty.txt", ""));
  await checkDialog(page, "That file can't be loaded");
});

browserTest("the dialogs of saving, and the offer of unsaved edits, pass axe", async ({ open }) => {
  const page = await open(SPIRAL);
  await press(page, "Edit");
  await page.getByRole("group", { name: "Tool" }).waitFor();
  await clickAt(page, 1, 0.5);
  await choose(page, "File", "Exit");
  await checkDialog(page, "You have unsaved edits");

  await untilSaved(page, "maze-draft");
  const other = await page.context().newPage();
  await other.goto("/maze");
  await other.getByText("in another tab").waitFor();
  await assertAccessible(other);
  await other.close();

  await choose(page, "File", "Save As");
  await page.getByLabel("Name").waitFor();
  await assertAccessible(page);
  await press(page, "Get a link");
  await page.getByLabel("Link", { exact: true }).waitFor();
  await assertAccessible(page);
});

browserTest("the library passes axe with a refused file, an upload and its Delete", async ({ open }) => {
  const page = await open("/mazes", PHONE);
  const upload = async (text) => {
    await page.getByLabel("Choose a file").setInputFiles(textFile("Mine.txt", text));
    await press(page, "Upload");
  };
  await upload(EXAMPLE);
  await seeMoves(page, 0);
  await page.goto("/mazes");
  await upload("6 5");
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Delete Mine").click();
  await assertAccessible(page);
});

browserTest("the board follows a change of theme that comes in the middle of a move", async ({ open }) => {
  const page = await open(SPIRAL, { colorScheme: "light" });
  await seeColour(page, DAY.paving);
  // Bumping a wall without pause keeps the board being drawn as the theme changes.
  await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const keepMoving = () => {
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
      setTimeout(keepMoving);
    };
    keepMoving();
  });
  for (const [colorScheme, { paving }] of [["dark", NIGHT], ["light", DAY], ["dark", NIGHT]]) {
    await page.emulateMedia({ colorScheme });
    await seeColour(page, paving, await pointAt(page, 5.25, 4.25));
  }
});

browserTest("a maze that is growing passes axe, and Skip finishes it", async ({ open }) => {
  const page = await open("/maze", { ...PHONE, reducedMotion: "no-preference" });
  await choose(page, "File", "New");
  // Growth goes by this clock, so it now waits for Skip.
  await page.evaluate(() => void (performance.now = () => 0));
  await press(page, "Make it");
  await page.getByRole("progressbar").waitFor();
  await assertAccessible(page);
  await press(page, "Skip");
  await seeMoves(page, 0);
});

browserTest("pasted text and a dropped picture open as Load would, asking first about edits", async ({ open }) => {
  const page = await open(SPIRAL);
  await cutAWall(page);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "#####\n#S.E#\n#####");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await answer(page, "You have unsaved edits", "Load without saving");
  await page.getByRole("heading", { name: "Pasted maze" }).waitFor();
  await page.getByText("5 × 3").waitFor();

  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(4, 3);
    for (const y of [0, 2]) canvas.getContext("2d").fillRect(0, y, 4, 1);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await canvas.convertToBlob()], "Corridor.png"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await page.getByRole("heading", { name: "Corridor" }).waitFor();
  await page.getByText("4 × 3").waitFor();
});
